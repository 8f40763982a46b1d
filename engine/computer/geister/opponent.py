"""What `hard` believes of its opponent's ghosts, from what the opponent has done in this game."""

import numpy as np

from engine.computer.geister.model import styles
from engine.computer.geister.model.games import MOVER, Games
from engine.computer.geister.model.geometry import START, Integers
from engine.computer.geister.model.reading import Reading, both_suspecting, possible, read
from engine.computer.geister.model.weights import Model

REMEMBERED = 40
"""The styles judge the opponent's latest so many moves. Older ones count only as tells."""


def reading_of(model: Model, game: Games, turns: Games, moves: Integers) -> Reading:
    """Reads the enemy of the mover in one game. On its `turns` so far, it has made `moves`."""
    by_tells, fits = read(model.reading, game), possible(game)
    if not len(turns):
        return by_tells
    earlier = np.concatenate([START[None], turns.cells[:-1, MOVER]])[-REMEMBERED:]
    turns, moves = both_suspecting(model.reading, turns[-REMEMBERED:]), moves[-REMEMBERED:]
    seen = styles.Turns.of(model.policy, turns, earlier, moves)
    chances = styles.prior(model.styles)[None]
    for likelihood, loss in zip(styles.likelihoods(model.styles, seen), seen.loss, strict=True):
        chances = styles.updated(model.styles, chances, likelihood, loss[None])
        chances = styles.normalised(chances, fits)
    return styles.concluded(model.styles, chances, fits, by_tells)
