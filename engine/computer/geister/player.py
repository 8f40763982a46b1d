"""Chooses a set-up or a move in Geister: a sure win if there is one, otherwise by the model."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.budget import Budget
from engine.computer.geister.hard import hard_move
from engine.computer.geister.model.caution import casual
from engine.computer.geister.model.layers import sample
from engine.computer.geister.model.policy import candidates
from engine.computer.geister.model.position import move_of, past, position
from engine.computer.geister.model.reading import both_suspecting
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


def choose(
    view: View, history: Sequence[Action], seat: Seat, level: Level, rng: Random, budget: Budget
) -> Action:
    if view.arranging:
        # Any preference among the 70 set-ups could be learned.
        return setup_action(rng.sample(STARTING_SQUARES[seat], GHOSTS_OF_A_KIND))
    if win := sure_win(Position(view, tuple(history)), _LONGEST_PROOF[level], budget):
        return str(win)
    game, chance = position(view, history, seat), np.random.default_rng(rng.getrandbits(64))
    if level is Level.HARD:
        move = hard_move(game, *past(view, history, seat), candidates(game), chance, budget)
    else:
        model = load()
        sharpness = float(model.sharpness[level][game.arrow[0]])
        logits = casual(model.policy, both_suspecting(model.reading, game), sharpness)
        move = int(sample(logits, chance)[0])
    return str(move_of(game, move, seat))
