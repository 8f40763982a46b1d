"""What ghosts and cells are worth. A lead of 1 is taken to win about five games in six."""

from functools import cache
from typing import NamedTuple

from engine.computer.geister.model.geometry import GONE, GUARD_TIMES
from engine.games.game import Seat
from engine.solver.grid import EXITS, FAR, TO_EXIT, distance, mask_of

# Each of these is looked up by a distance. Its last entry stands for all greater ones.
_ADVANCE = (0.09, 0.085, 0.075, 0.06, 0.045, 0.03, 0.015, 0.0)
_PRESSURE = (1.0, 1.0, 0.85, 0.6, 0.35, 0.15, 0.05, 0.0)
_COVER = (1.0, 1.0, 0.8, 0.35, 0.05, 0.0)
_UNGUARDED = (0.0, 0.0, 0.005, 0.02, 0.04, 0.07, 0.1, 0.12, 0.14)


class Worths(NamedTuple):
    """How one side is judged. The enemy's threats count for more than the computer's own."""

    good_left: tuple[float, ...]
    """This is looked up by the number of good ghosts on the board."""
    bad_left: tuple[float, ...]
    """Fewer are better: with one left, every capture is a gamble for the other side."""
    good_drive: float
    """This multiplies what a good ghost gains by advancing."""
    bad_drive: float
    bad_pressure: float
    """A bad ghost presses this hard on an exit, where a good one counts 1."""
    last_bad_pressure: float
    """All pressure grows by this share when one bad ghost is left."""
    weakness: float
    """Pressure on a corner that nobody covers costs this side so much."""
    bait: float = 0.0
    """A bad ghost on offer is worth this. The search never takes it, but real players do."""
    flank: float = 0.0
    """A ghost on the a-file or the f-file costs this, as it leaves the centre to the enemy."""
    lead: float = 0.0
    """This head start makes an even gamble look worse than playing on."""
    escape_odds: float = 1.0
    """This multiplies the odds that a ghost is good when it gets through: its owner chose it."""
    trap_odds: float = 1.0
    """This multiplies the odds that a captured ghost is the last bad one: its owner offered it."""


OWN = Worths(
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
ENEMY = Worths(
    good_left=(0.0, -1.0, -0.58, -0.25, 0.0),
    bad_left=(0.0, 0.87, 0.4, 0.02, 0.0),
    good_drive=1.25,
    bad_drive=1.5,
    bad_pressure=0.44,
    last_bad_pressure=0.6,
    weakness=0.42,
    escape_odds=1.2,
    trap_odds=5.0,
)


class Terrain:
    """One seat's tables under one exit rule. Pairs are for the a-file and the f-file."""

    def __init__(self, seat: Seat, arrow: int) -> None:
        cells, corners = range(GONE), EXITS[1 - seat]
        # That table counts a guard's cell as its owner does, and the wings as the runner does.
        times = GUARD_TIMES[arrow, :GONE]
        guard_times = (times[::-1] if seat else times[:, ::-1]).T.tolist()
        self.exits = mask_of(EXITS[seat])
        self.to_exit = TO_EXIT[seat]
        self.advance = [_by(steps, _ADVANCE) for steps in self.to_exit]
        self.posts = [
            (
                *(_by(distance(cell, goal), _PRESSURE) for goal in EXITS[seat]),
                *(_by(times[cell] - arrow, _COVER) for times in guard_times),
            )
            for cell in cells
        ]
        """For each cell, this says how it presses on both exits and covers both home corners."""
        self.guard_times = list(zip(*guard_times, strict=True))
        self.unguarded = [_by(time, _UNGUARDED) for time in range(FAR + 1)]
        """A home corner costs this, by the time that its best guard needs."""
        self.gaps = [
            [
                mask_of(cell for cell in cells if distance(cell, corner) < time)
                for time in range(FAR + 1)
            ]
            for corner in corners
        ]
        """By the same time, these are the cells from which an enemy on turn gets there first."""


@cache
def terrain_of(seat: Seat, arrow: int) -> Terrain:
    return Terrain(seat, arrow)


def _by(steps: int, table: tuple[float, ...]) -> float:
    return table[min(steps, len(table) - 1)]
