"""The path through the wood and the die, and how far a roll carries a child."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from engine.games.game import Value

TOWER = 0
GHOST: Literal["ghost"] = "ghost"
Face = int | Literal["ghost"]


class Track(Value):
    """The board's figures. The rulebook lacks them, so docs/geisterwaeldchen.md names sources."""

    die: tuple[Face, ...]
    dwarf_start: int
    far_bank: int
    """The first space beyond the tree trunk, which is not a space itself."""
    sun: int
    goal: int


TRACK = Track(die=(1, 2, 3, 3, GHOST, GHOST), dwarf_start=1, far_bank=10, sun=14, goal=28)


class Way(Enum):
    ALONE = auto()
    WITH_DWARF = auto()
    RIVER = auto()
    SUN = auto()
    GOAL = auto()


class Landing(NamedTuple):
    way: Way
    space: int
    """Where the walk ends. At the river only the dwarf gets there."""


def landing(track: Track, dwarf: int, child: int, pips: int) -> Landing:
    """Works out where `pips` lead a child from the space `child`, given the dwarf's space."""
    reach = child + pips
    if reach < dwarf:
        return Landing(Way.ALONE, reach)
    if dwarf < track.far_bank <= reach:
        return Landing(Way.RIVER, track.far_bank)
    if dwarf < track.sun <= reach:
        return Landing(Way.SUN, track.sun)
    if track.goal <= reach:
        return Landing(Way.GOAL, track.goal)
    return Landing(Way.WITH_DWARF, reach)
