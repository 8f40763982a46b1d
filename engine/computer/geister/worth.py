"""What ghosts and cells are worth to a formation."""

from functools import cache
from typing import NamedTuple

from engine.computer.geister.grid import (
    CELLS,
    EXITS,
    FAR,
    GUARD_TIMES,
    LAST_STEP,
    TO_EXIT,
    distance,
    mask_of,
)
from engine.games.game import Seat
from engine.games.geister.state import ExitRule

# Each by a distance; the last entry stands for all greater ones.
_ADVANCE = (0.09, 0.085, 0.075, 0.06, 0.045, 0.03, 0.015, 0.0)
_PRESSURE = (1.0, 1.0, 0.85, 0.6, 0.35, 0.15, 0.05, 0.0)
_COVER = (1.0, 1.0, 0.8, 0.35, 0.05, 0.0)
_UNGUARDED = (0.0, 0.0, 0.005, 0.02, 0.04, 0.07, 0.1, 0.12, 0.14)


class Weights(NamedTuple):
    """How a formation is judged. The proof takes only the order of its moves from this."""

    good_left: tuple[float, ...]
    """By the number of good ghosts on the board."""
    bad_left: tuple[float, ...]
    """Fewer are better: with one left, every capture is a gamble for the other side."""
    good_drive: float
    """Multiplies what a good ghost gains by advancing."""
    bad_drive: float
    bad_pressure: float
    """How hard a bad ghost presses on an exit; a good one counts 1."""
    last_bad_pressure: float
    """The share by which all pressure grows when one bad ghost is left."""
    weakness: float
    """What pressure on a corner costs this side when nobody covers it."""
    bait: float = 0.0
    """For a bad ghost on offer. The search never takes it, but real players do."""
    flank: float = 0.0
    """What a ghost on the a-file or the f-file costs: it leaves the centre to the enemy."""
    lead: float = 0.0
    """A head start, so that an even gamble looks worse than playing on."""
    escape_odds: float = 1.0
    """Multiplies the odds that a ghost is good when it gets through: its owner chose it."""
    trap_odds: float = 1.0
    """Multiplies the odds that a captured ghost is the last bad one: its owner allowed it."""


OWN = Weights(
    good_left=(0.0, -0.7, -0.41, -0.17, 0.0),
    bad_left=(0.0, 0.35, 0.14, 0.04, 0.0),
    good_drive=1.35,
    bad_drive=0.65,
    bad_pressure=0.3,
    last_bad_pressure=0.35,
    weakness=0.15,
    bait=0.07,
    flank=0.015,
    lead=0.05,
)


class Terrain:
    """One seat's tables under one exit rule. Pairs are for the a-file and the f-file."""

    def __init__(self, seat: Seat, rule: ExitRule) -> None:
        cells, corners = CELLS.values(), EXITS[1 - seat]
        guard_times = [GUARD_TIMES[corner, rule] for corner in corners]
        self.exits = mask_of(EXITS[seat])
        self.to_exit = TO_EXIT[seat]
        self.advance = [_by(steps, _ADVANCE) for steps in self.to_exit]
        self.posts = [
            (
                *(_by(distance(cell, goal), _PRESSURE) for goal in EXITS[seat]),
                *(_by(times[cell] - LAST_STEP[rule], _COVER) for times in guard_times),
            )
            for cell in cells
        ]
        """For each cell, how it presses on both exits, and how it covers both home corners."""
        self.guard_times = list(zip(*guard_times, strict=True))
        self.unguarded = [_by(time, _UNGUARDED) for time in range(FAR + 1)]
        """The cost of a home corner, by its best guard's time."""
        self.gaps = [
            [
                mask_of(cell for cell in cells if distance(cell, corner) < time)
                for time in range(FAR + 1)
            ]
            for corner in corners
        ]
        """By the same time, the cells from which an enemy on turn gets there first."""


@cache
def terrain_of(seat: Seat, rule: ExitRule) -> Terrain:
    return Terrain(seat, rule)


def _by(steps: int, table: tuple[float, ...]) -> float:
    return table[min(steps, len(table) - 1)]
