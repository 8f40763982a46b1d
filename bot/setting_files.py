"""Reads settings from files, allowing for the encodings and quotes that editors leave."""

import re
from collections.abc import Callable
from pathlib import Path

import webencodings

UNREADABLE = "\N{REPLACEMENT CHARACTER}"


class SettingFileError(ValueError):
    """Says what is wrong and what to do. It leaves out the path, which may be a pasted secret."""


def read_text(file: Path) -> str:
    """Reads UTF-8, or what a byte-order mark announces. A wrong byte becomes `UNREADABLE`."""
    return webencodings.decode(file.read_bytes(), "utf-8")[0]


def tidy(value: str) -> str:
    """Drops the spaces and quotes that `docker run --env-file` or a word processor leaves."""
    return value.strip().strip("\"'“”„‘’").strip()


def read_setting(name: str, path: str, check: Callable[[str], str]) -> str:
    """Reads the setting `name` from the file at `path`, and returns what `check` makes of it."""
    file = f"file that {name}_FILE names"
    try:
        text = read_text(Path(path).expanduser())
    except (OSError, RuntimeError, ValueError) as error:
        why = getattr(error, "strerror", "not a path")
        raise SettingFileError(
            f"Cannot read the {file} ({why}): give the path of a file that the bot's user may read."
        ) from None
    lines = [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]
    # The line may have been copied whole from .env.
    value = tidy(re.sub(rf"(?i)^(export\s+)?{name}\s*=", "", lines[0])) if lines else ""
    if not value or len(lines) > 1:
        fault = "has several lines" if len(lines) > 1 else "is empty"
        raise SettingFileError(f"The {file} {fault}: put the value in it, alone on one line.")
    if UNREADABLE in value:
        raise SettingFileError(f"Cannot read the {file} as text: save it as UTF-8.")
    try:
        return check(value)
    except ValueError as error:
        raise SettingFileError(f"{name} {error}: correct it in the {file}.") from None
