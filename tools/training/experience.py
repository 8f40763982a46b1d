"""What the learner's own moves in a round were worth, by generalised advantage estimation."""

from typing import NamedTuple

import jax
import numpy as np

from engine.computer.geister.model.games import Games
from engine.computer.geister.model.geometry import Floats, Integers
from engine.computer.geister.model.policy import DRAW
from tools.training.rollout import Moves, Seating

_MOVE_COST = 0.001
"""Each move costs this, so that a won game is finished."""
_LAMBDA = 0.8


class Experience(NamedTuple):
    games: Games
    moves: Integers
    log_chances: Floats
    advantages: Floats
    returns: Floats


def experience_of(turns: Moves, seating: Seating) -> Experience:
    """The last turn of each side is left out, and only lends its value to those before it."""
    values = turns.values
    advantages, targets = np.zeros_like(values), values[-2:].copy()
    for number in reversed(range(len(values))):
        side, over, score = number % 2, turns.results.over[number], turns.results.score[number]
        targets[side, over] = np.where(score, score, DRAW)[over]
        targets[1 - side, over] = np.where(score, -score, DRAW)[over]
        advantages[number] = targets[side] - _MOVE_COST - values[number]
        targets[side] = values[number] + _LAMBDA * advantages[number]
    own = np.zeros(values.shape, bool)
    own[:-2:2] = own[:-2, : seating.itself] = True
    every = Experience(turns.games, turns.moves, turns.log_chances, advantages, advantages + values)
    experience: Experience = jax.tree.map(lambda array: array[own], every)
    return experience
