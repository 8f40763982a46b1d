"""What is kept about a person and about a server."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from engine.games.game import Pace, Value


class Person(NamedTuple):
    id: int
    locale: str
    """What their client last reported."""
    language: str | None = None
    """Their own choice, which overrides the locale."""
    alerts: bool = True
    text_board: bool = False
    dm_channel_id: int | None = None


class HouseRules(Value):
    format: Literal[1] = 1
    paces: Mapping[str, Pace] = {}
    """By game, where it differs from the game's own."""
    channels: tuple[int, ...] = ()
    """Where games may be opened. None listed means everywhere."""


class Server(NamedTuple):
    id: int
    locale: str
    language: str | None = None
    house_rules: HouseRules = HouseRules()
