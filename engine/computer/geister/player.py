"""Chooses a set-up or a move in Geister: a sure win if there is one, otherwise by the model."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.budget import Budget
from engine.computer.geister.model.caution import casual, serious
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import TO_EXIT, Flags
from engine.computer.geister.model.layers import sample
from engine.computer.geister.model.lookahead import improved
from engine.computer.geister.model.position import move_of, position
from engine.computer.geister.model.reading import read
from engine.computer.geister.model.weights import load
from engine.computer.geister.sure_win import sure_win
from engine.computer.level import Level
from engine.games.game import Action, Seat
from engine.games.geister.arranging import setup_action
from engine.games.geister.board import STARTING_SQUARES
from engine.games.geister.state import GHOSTS_OF_A_KIND
from engine.games.geister.view import View
from engine.solver.position import Position

_LONGEST_PROOF = {Level.EASY: 1, Level.NORMAL: 3, Level.HARD: 5}
"""Each level looks for sure wins of up to this many of its own moves."""
_OPENING = 20
"""Looking ahead can give ghosts away, so until this single move it is done only when urgent."""
_NEAR = 2
"""An enemy is near an exit if it is at most this many steps away."""


def choose(
    view: View, history: Sequence[Action], seat: Seat, level: Level, rng: Random, budget: Budget
) -> Action:
    if view.arranging:
        # Any preference among the 70 set-ups could be learned.
        return setup_action(rng.sample(STARTING_SQUARES[seat], GHOSTS_OF_A_KIND))
    if win := sure_win(Position(view, tuple(history)), _LONGEST_PROOF[level], budget):
        return str(win)
    game = position(view, history, seat)
    chance = np.random.default_rng(rng.getrandbits(64))
    return str(move_of(game, sampled(game, level, chance, budget), seat))


def sampled(
    game: Games,
    level: Level,
    rng: np.random.Generator,
    budget: Budget,
    allowed: Flags | None = None,
) -> int:
    """Draws a move by the model. `hard` keeps to the `allowed` ones, if they are given."""
    model = load()
    game.suspicion[:, WAITER] = read(model.reading, game).good
    game.suspicion[:, MOVER] = read(model.reading, game.turned()).good
    if level is not Level.HARD:
        logits = casual(model.policy, game, float(model.sharpness[level][game.arrow[0]]))
    else:
        logits = serious(model.policy, game)
        if allowed is not None:
            liked = np.isfinite(logits[allowed]).any()
            logits = np.where(allowed, logits if liked else 0, -np.inf)
        if game.played[0] >= _OPENING or _urgent(game):
            logits = improved(model, game, logits, rng, budget)
    return int(sample(logits, rng)[0])


def _urgent(game: Games) -> bool:
    """Whether a side has lost half of a kind, or an enemy is near an exit."""
    lost = np.max([game.lost(MOVER), game.lost(WAITER)])
    return bool(2 * lost >= GHOSTS_OF_A_KIND or TO_EXIT[game.cells[0, WAITER]].min() <= _NEAR)
