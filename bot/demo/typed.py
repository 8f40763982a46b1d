"""Reads a command that was typed on one line, as in `/setup b6 c6 d5 e5`."""

import re
from collections.abc import Mapping, Sequence


def read_command(
    line: str, known: Mapping[str, Sequence[str]]
) -> tuple[str, dict[str, str]] | None:
    """Gives the command and its options, or None if the command is unknown.

    `known` has each command's option names. Text before any `name:` goes to the first option.
    """
    words = line.strip().removeprefix("/").split()
    for length in (2, 1):
        if (command := " ".join(words[:length]).lower()) in known:
            return command, _options(" ".join(words[length:]), known[command])
    return None


def option_value(text: str, kind: str, ids: Mapping[str, int]) -> str | bool:
    """Gives what Discord's app would send for the text, or else the text, which is then refused.

    `ids` are those of the members, roles or channels that the option takes, by name.
    """
    word = text.casefold().lstrip("@#")
    if kind == "boolean":
        return {"true": True, "false": False}.get(word, text)
    return next((str(id) for name, id in ids.items() if name.casefold() == word), text)


def _options(text: str, names: Sequence[str]) -> dict[str, str]:
    if not names:
        return {}
    unnamed, *named = re.split(rf"\b({'|'.join(map(re.escape, names))}):", text)
    options = {names[0]: unnamed} | dict(zip(named[::2], named[1::2], strict=True))
    return {name: value.strip() for name, value in options.items() if value.strip()}
