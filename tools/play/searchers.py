"""Players that only search, each with its own idea of what things are worth."""

from typing import Any

import numpy as np

from engine.budget import Budget
from engine.computer.geister.model.games import MOVER, Games
from engine.computer.geister.model.geometry import MOVES, Floats, Integers
from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.policy import candidates
from engine.computer.geister.model.reading import SET_UPS, possible, read
from engine.computer.geister.search.root import searched
from engine.computer.geister.search.worth import ENEMY, OWN, Worths
from tools.play.bulk import Policy

_NODES = 0, 200, 600
_SPREAD = 0.6
"""Each worth is multiplied by a factor whose logarithm has this standard deviation."""


def searchers(reading: Weights, count: int, rng: np.random.Generator) -> Policy:
    """Draws one player for each of so many games. About half of them never bluff."""
    worths = [(_varied(OWN, rng), _varied(ENEMY, rng)) for _ in range(count)]
    bluffs, nodes = rng.uniform(-0.4, 0.5, count).clip(0), rng.choice(_NODES, count)
    whims = 10 ** rng.uniform(-2.7, -1.3, count)

    def logits(games: Games, rows: Integers) -> Floats:
        beliefs = np.exp(read(reading, games).set_ups) * possible(games)
        unknown, bluff = possible(games.turned()), bluffs[rows, None]
        truth = (games.good[:, MOVER, None] == SET_UPS).all(2)
        own = (1 - bluff) * truth + bluff * unknown / unknown.sum(1, keepdims=True)
        noise = whims[rows, None] * rng.random((len(games), MOVES))
        likings = np.where(candidates(games), noise, -np.inf)
        escapes = games.moves()[1].any((1, 2))
        chosen = likings.argmax(1)
        for one in np.flatnonzero(~escapes).tolist():
            game, budget = games[one : one + 1], Budget(0, nodes[rows[one]])
            chosen[one] = searched(
                game, own[one], beliefs[one], likings[one], worths[rows[one]], budget
            )
        return np.where(chosen[:, None] == np.arange(MOVES), 0, -np.inf).astype(np.float32)

    return logits


def _varied(worths: Worths, rng: np.random.Generator) -> Worths:
    changed: dict[str, Any] = {
        name: (worth * rng.lognormal(0, _SPREAD, np.shape(worth))).tolist()
        for name, worth in zip(worths._fields, map(np.array, worths), strict=True)
    }
    changed["bait"] *= int(rng.integers(2))
    return worths._replace(**changed)
