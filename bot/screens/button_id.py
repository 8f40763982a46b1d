"""What a button asks for. All of it is in its `custom_id`, so buttons outlive the process.

The format is `g1:<table>:<step>:<b or p>:<verb>:<argument>`. Each verb is declared beside its
handler, in `bot.interactions`.
"""

import re
from enum import StrEnum
from typing import NamedTuple

LONGEST_ARGUMENT = 50

_CUSTOM_ID = re.compile(r"g1:([^:]*):([0-9]{1,6}):([bp]):([a-z]+):(.*)", re.DOTALL)


class Tag(StrEnum):
    """As the argument of a message's last button, it tells the table's messages apart."""

    ANCHOR = "anchor"
    RESULT = "result"
    CALL = "call"
    NOTICE = "notice"
    MENTION = "mention"


YES, NO = "yes", "no"
BY_LOT, NUMBERED = "lot", "#"
"""The argument of `first` is a user's id, `BY_LOT`, or `NUMBERED` and a player's number."""
SHOWING = "@"
"""In the argument of `act`, between the action and the secret choices that its board showed."""


class ButtonId(NamedTuple):
    table_id: int
    verb: str
    argument: str = ""
    step: int = 0
    on_board: bool = False
    """Whether the button is on a board, rather than on a private question or reply."""

    def __str__(self) -> str:
        where = "b" if self.on_board else "p"
        return f"{self.prefix}{self.step}:{where}:{self.verb}:{self.argument}"

    @property
    def prefix(self) -> str:
        """What all the buttons of its table begin with."""
        return f"g1:{self.table_id}:"

    @classmethod
    def read(cls, custom_id: str) -> "ButtonId | None":
        """Reads a `custom_id`, or gives None. Anyone can forge one, so it proves nothing."""
        match = _CUSTOM_ID.fullmatch(custom_id)
        if not match or (table_id := read_id(match[1])) is None:
            return None
        _, step, where, verb, argument = match.groups()
        return cls(table_id, verb, argument, int(step), where == "b")


def read_id(text: str) -> int | None:
    """Reads an id, or gives None if the database could not hold it."""
    return int(text) if re.fullmatch("[0-9]{1,19}", text) and int(text) < 2**63 else None


def on_board(table_id: int, verb: str, argument: str = "", step: int = 0) -> str:
    return str(ButtonId(table_id, verb, argument, step, on_board=True))


def in_reply(table_id: int, verb: str, argument: str = "", step: int = 0) -> str:
    return str(ButtonId(table_id, verb, argument, step))
