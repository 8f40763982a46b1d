"""Runs the search on a game that is held in arrays."""

import numpy as np

from engine.budget import Budget
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import (
    BIT,
    GHOSTS,
    GONE,
    TARGETS,
    TURNED,
    WAYS,
    Floats,
    Integers,
)
from engine.computer.geister.model.reading import SET_UPS
from engine.computer.geister.search.alpha_beta import Search
from engine.computer.geister.search.belief import Belief
from engine.computer.geister.search.formation import formed
from engine.computer.geister.search.worth import Worths, terrain_of

_SET_UPS = (SET_UPS @ (1 << np.arange(GHOSTS))).tolist()


def searched(
    game: Games, own: Floats, enemy: Floats, likings: Floats,
    worths: tuple[Worths, Worths], budget: Budget,
) -> int:  # fmt: skip
    """Returns the move whose value plus its liking is highest, in the one game of `game`.

    `own` and `enemy` give each side's set-ups a chance. Only moves with a finite liking are tried.
    If there are several, none may be a step off the board.
    """
    moves = np.flatnonzero(np.isfinite(likings)).tolist()
    if len(moves) == 1:
        return int(moves[0])
    arrow, cells, others = int(game.arrow[0]), game.cells[0, MOVER], TURNED[game.cells[0, WAITER]]
    targets = BIT[TARGETS[cells]].ravel().tolist()
    numbers = {(move // len(WAYS), targets[move]): move for move in moves}
    search = Search(arrow, int(game.limit[0] - game.played[0]), budget)
    with (
        formed(cells.tolist(), _belief(cells, own), terrain_of(0, arrow), worths[0]) as mover,
        formed(others.tolist(), _belief(others, enemy), terrain_of(1, arrow), worths[1]) as other,
    ):
        steps = {step: numbers[step[1:3]] for step in mover.steps() if step[1:3] in numbers}
        liking = {step: float(likings[move]) for step, move in steps.items()}
        return int(steps[search.best(mover, other, liking)])


def _belief(cells: Integers, chances: Floats) -> Belief:
    present = np.flatnonzero(cells != GONE).tolist()
    return Belief(dict(zip(_SET_UPS, chances.tolist(), strict=True)), present)
