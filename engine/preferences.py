"""What is kept about a person and about a server."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, tzinfo
from enum import StrEnum
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from engine.games.game import Pace, Value

NAMELESS = ""
"""The name of someone who is about to be forgotten."""


class Confirm(StrEnum):
    """Which moves take one more tap."""

    NEVER = "never"
    CAPTURES = "captures"
    ALWAYS = "always"

    def applies(self, *, captures: bool) -> bool:
        return self is Confirm.ALWAYS or (self is Confirm.CAPTURES and captures)


@dataclass(frozen=True, kw_only=True)
class Preferences:
    """What a member has chosen. They are stored as JSON, so a new one needs no migration."""

    language: str | None = None
    """Overrides the locale."""
    alerts: bool = True
    text_board: bool = False
    confirm: Confirm = Confirm.NEVER
    challenges: bool = True
    setup: str | None = None
    """A saved set-up, in a form that fits either side."""
    guests: tuple[str, ...] = ()
    """The names that they have given their guests, the latest first."""
    timezone: str | None = None
    """An IANA name, such as `Europe/Berlin`."""

    @property
    def zone(self) -> tzinfo:
        """Gives the zone in which their days begin and their typed times are read."""
        return ZoneInfo(self.timezone) if self.timezone else UTC


@dataclass(frozen=True)
class Person(Preferences):
    id: int
    locale: str
    """What their client last reported."""
    dm_channel_id: int | None = None
    name: str | None = None
    """This is None if they have not acted since names are kept."""
    nickname: str | None = None
    """Their nickname in the server for which they were loaded."""

    @property
    def shown_name(self) -> str | None:
        return self.nickname or self.name

    @property
    def has_used_the_bot(self) -> bool:
        """Tells whether they may get a DM. Someone who has only been challenged may not."""
        return bool(self.locale)


class Notes(Value):
    """What a member has noted at one table. It is no part of the game, and goes with them."""

    format: Literal[1] = 1
    marks: Mapping[str, str] = {}
    """Their private guess for each piece."""
    guests: Mapping[int, str] = {}
    """Their guests' names, by player number."""


class HouseRules(Value):
    format: Literal[1] = 1
    paces: Mapping[str, Pace] = {}
    """The pace of a new lobby for each game in which it differs from the game's own."""
    channels: tuple[int, ...] = ()
    """The channels where games may be opened. If none is listed, they may be opened anywhere."""
    role: int | None = None
    """Whom an open seat may notify."""
    puzzle_channel: int | None = None


class Server(NamedTuple):
    id: int
    locale: str
    language: str | None = None
    house_rules: HouseRules = HouseRules()
