"""What one message shows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from hashlib import blake2b
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

LONGEST_TEXT = 2000


class Style(Enum):
    """The values are Discord's."""

    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Button(NamedTuple):
    label: str
    custom_id: str
    emoji: str | None = None
    style: Style = Style.GREY
    enabled: bool = True
    icon: str | None = None
    """The name of a picture of our own, which takes the place of `emoji` once Discord has it."""


class MenuEntry(NamedTuple):
    """Choosing it does what a button with this id would."""

    label: str
    custom_id: str
    chosen: bool = False


class Menu(NamedTuple):
    placeholder: str
    entries: tuple[MenuEntry, ...]


class Form(NamedTuple):
    """Asks for one line of text."""

    title: str
    custom_id: str
    label: str
    longest: int


Rows = Sequence[Sequence[Button]]


class Attachment(NamedTuple):
    """A file that is made only when it is sent, since most screens are only compared."""

    make: Callable[[Any], bytes]
    subject: object
    alt: str
    name: str = "board.png"


@dataclass(frozen=True)
class Screen:
    text: str
    rows: Rows = ()
    attachment: Attachment | None = None
    pings: tuple[int, ...] = ()
    """The only people whom the message may notify."""
    role_pings: tuple[int, ...] = ()
    menu: Menu | None = None
    """It takes the first of the five rows."""

    @cached_property
    def digest(self) -> str:
        """Gives a hash that is equal for screens that look the same, in any process."""
        buttons = [[(*one[:3], one.style.value, one.enabled) for one in row] for row in self.rows]
        shown = self.text, buttons, self.attachment and self.attachment[1:], self.menu
        return blake2b(repr(shown).encode(), digest_size=12).hexdigest()

    def headed(self, notice: str) -> "Screen":
        return replace(self, text=lines(notice, self.text))

    def with_rows(self, rows: Rows) -> "Screen":
        return replace(self, rows=rows)


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def small(text: str) -> str:
    return f"-# {text}"


def rows_of(size: int, items: Iterable[T]) -> list[list[T]]:
    items = list(items)
    return [items[start : start + size] for start in range(0, len(items), size)]


def fitting(entries: Sequence[str], room: int) -> list[str]:
    """Keeps as many of the first entries as fit into `room` characters, each on a line."""
    ends = accumulate(len(entry) + 1 for entry in entries)
    return [entry for entry, end in zip(entries, ends, strict=True) if end <= room]


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"


def server_url(server_id: int) -> str:
    return f"https://discord.com/channels/{server_id}"


def channel_url(server_id: int | str, channel_id: int) -> str:
    return f"https://discord.com/channels/{server_id}/{channel_id}"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel_link(channel_id: int) -> str:
    return f"<#{channel_id}>"


def percent(chance: float) -> str:
    """Writes a percentage. Only what is certain is rounded to 0% or 100%."""
    return f"{chance if chance in {0, 1} else min(max(chance, 0.01), 0.99):.0%}"


def relative_time(time: float) -> str:
    """Writes a time that Discord shows as "in 5 minutes" in any language, and keeps current."""
    return f"<t:{int(time)}:R>"


def date_and_time(time: float) -> str:
    """Writes a time that Discord shows with its weekday, in the reader's language and zone."""
    return f"<t:{int(time)}:F>"
