"""Seeded positions for the miner to examine. The solver has seat 0, and is on turn."""

from random import Random

from engine.games.geister.state import ExitRule
from engine.solver.grid import CELLS, EXITS, TO_EXIT, Cell, distance
from engine.solver.side import SideMasks, cells, steps_of

Sides = tuple[SideMasks, SideMasks]

_NEAR = 3
"""A ghost within this many steps of the solver's exits is likely to matter."""
_LIKELIHOOD = [
    [(1, 9, 9, 7, 4, 2, 1, 1, 1, 1, 0)[distance(cell, corner)] for cell in CELLS.values()]
    for corner in EXITS[0]
]
"""For each exit and cell, how likely a ghost is to be put there."""


def scattered(rng: Random) -> Sides:
    """An endgame, with most of its ghosts around one exit. It has few enough for a phone."""
    good, bad = rng.choice((1, 2, 2, 2, 3, 3)), rng.choice((1, 1, 1, 2, 2, 3))
    enemy_good, enemy_bad = rng.choice((1, 1, 2, 2, 3)), rng.choice((1, 2, 2, 3))
    likelihood = list(rng.choice(_LIKELIHOOD))

    def put(count: int, barred: list[Cell]) -> int:
        mask = 0
        while mask.bit_count() < count:
            (cell,) = rng.choices(range(len(CELLS)), likelihood)
            if cell not in barred:
                mask |= 1 << cell
                likelihood[cell] = 0
        return mask

    # No ghost that may be good stands on its exit: the game would be over.
    own = SideMasks(0, put(good, EXITS[0]), put(bad, []))
    guards = put(2, EXITS[1])
    likelihood = [min(1, weight) for weight in likelihood]
    return own, SideMasks(1, guards | put(enemy_good + enemy_bad - 2, EXITS[1]), 0, enemy_bad)


def played_on(sides: Sides, rng: Random) -> Sides:
    """The position a few quiet moves later. Most of them are made near the solver's exits."""
    for _ in range(2 * rng.randint(1, 2)):
        mover, other = sides
        steps = [
            step
            for step in steps_of(mover, ExitRule.ARROW)
            if not (step.escapes or step.target & other.ghosts)
        ]
        likings = [3 if TO_EXIT[0][CELLS[step.move.target]] <= _NEAR else 1 for step in steps]
        sides = other, rng.choices(steps, likings)[0].moved if steps else mover
    return sides


def promising(own: SideMasks) -> bool:
    """Whether a good ghost is near an exit."""
    return any(TO_EXIT[0][cell] <= _NEAR for cell in cells(own.runners))
