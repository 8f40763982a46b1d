"""What every command starts with: its settings, with a sentence for each mistake, and its loop."""

import asyncio
import io
import re
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar

from dotenv import dotenv_values
from dotenv.parser import parse_stream  # Undocumented; the public API skips a bad line.
from pydantic import ValidationError
from pydantic_settings import EnvSettingsSource

from bot.admin.problem import Problem, cause
from bot.setting_files import UNREADABLE, SettingFileError, read_text
from bot.settings import Settings

ENV_FILE = Path(".env")
WHERE = "in .env or the environment"
_NOT_TEXT = "Cannot read .env as text: save it as UTF-8."


def load_settings() -> Settings:
    given = _read_env_file() | EnvSettingsSource(Settings)()
    try:
        return Settings(_env_file=None, **given)
    except ValidationError as error:
        raise Problem(_first_mistake(error)) from None


def require_token(settings: Settings) -> str:
    if settings.discord_token is None:
        raise Problem(
            "DISCORD_TOKEN is not set: copy the token from your application's Bot page at "
            f"https://discord.com/developers/applications and set it {WHERE}."
        )
    return settings.discord_token.get_secret_value()


def _read_env_file() -> dict[str, Any]:
    """Returns the settings in `.env`. It refuses a line that dotenv would skip in silence."""
    try:
        text = read_text(ENV_FILE) if ENV_FILE.exists() and not ENV_FILE.is_dir() else ""
    except OSError as error:
        raise Problem(f"Cannot read .env ({cause(error)}): let this user read it.") from None
    if "\0" in text:
        raise Problem(_NOT_TEXT)
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.error or (line.key and (line.value is None or not line.key.isascii())):
            written = line.original.string
            number = line.original.line + written.removesuffix(written.lstrip()).count("\n")
            raise Problem(f"Line {number} of .env is not a setting: write it as NAME=value.")
    values = dotenv_values(stream=io.StringIO(text, newline=None)).items()
    ours = {name.lower(): one for name, one in values if name.lower() in Settings.model_fields}
    if any(UNREADABLE in str(one) for one in ours.values()):
        raise Problem(_NOT_TEXT)
    return ours


def _first_mistake(error: ValidationError) -> str:
    mistake = error.errors()[0]
    if isinstance(explained := mistake.get("ctx", {}).get("error"), SettingFileError):
        return str(explained)
    name = str(mistake["loc"][0]).upper() if mistake["loc"] else ""
    rule = re.sub(r"^(Input|String) should", "must", mistake["msg"].removeprefix("Value error, "))
    if mistake["type"] == "int_parsing":
        rule = "must be a whole number"
    elif mistake["type"] == "bool_parsing":
        rule = "must be on or off"
    return f"{name} {rule}: correct it {WHERE}.".strip()


T = TypeVar("T")


def run_loop(
    main: Coroutine[Any, Any, T],
    new_loop: Callable[[], asyncio.AbstractEventLoop] = asyncio.SelectorEventLoop,
) -> T:
    """Works like `asyncio.run`, whose default loop on Windows is one that psycopg cannot use."""
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(main)
