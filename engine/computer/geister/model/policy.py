"""The policy and value network: a chance for each move, and how the game stands.

The same small layers judge each ghost from its surroundings, and a trunk judges the whole board.
Together they also decide how much each tactical fact counts for that ghost's moves. The deep
policy, which `hard` follows, is the same network with a tower of convolutions added.
"""

from typing import NamedTuple

import numpy as np

from engine.computer.geister.model.features import features
from engine.computer.geister.model.games import MOVER, Games
from engine.computer.geister.model.geometry import GONE, MOVES, Flags, Floats, namespace
from engine.computer.geister.model.layers import Weights, linear, pooled, relu
from engine.computer.geister.model.tactics import tactics
from engine.computer.geister.model.tower import has_tower, refinement

DRAW = -0.3
"""The value of a draw to both sides, so that the model would rather finish its games."""
NEVER = -1000
"""The logit of a move that must not be made."""


class Judgement(NamedTuple):
    logits: Floats
    """There is one for each move, whether it is legal or not."""
    value: Floats
    """The mover's chance to win less its chance to lose."""

    def among(self, allowed: Flags) -> Floats:
        logits: Floats = namespace(allowed).where(allowed, self.logits, NEVER)
        return logits


def judge(weights: Weights, games: Games) -> Judgement:
    xp, facts = namespace(games.cells), tactics(games)
    ghost_inputs, board_inputs = features(games)
    ghosts = relu(linear(ghost_inputs, weights["ghost"]))
    board_inputs = xp.concatenate([board_inputs, pooled(ghosts) / 4], 1)
    board = relu(board_inputs @ weights["board"] + facts.outlook @ weights["outlook"])
    refined, summary = refinement(weights, games, ghosts, board) if has_tower(weights) else (0, 0)
    trunk = relu(board @ weights["trunk"] + summary)
    plans = relu(linear(ghosts, weights["plan"]) + (trunk @ weights["context"])[:, None])
    by_cell = (trunk @ weights["cell_moves"]).reshape(len(games), GONE + 1, -1)
    logits = linear(plans, weights["ghost_moves"]) + refined
    logits += by_cell[np.arange(len(games))[:, None], games.cells[:, MOVER]]
    motives = linear(plans, weights["motives"]).T.copy()
    logits += (facts.moves * motives[:, None]).sum(0).T
    return Judgement(logits.reshape(-1, MOVES), xp.tanh(trunk @ weights["value"])[:, 0])


def candidates(games: Games) -> Flags:
    """The legal moves, or only the escapes if there are any."""
    legal, escapes = (flags.reshape(-1, MOVES) for flags in games.moves())
    return escapes | legal & ~escapes.any(1, keepdims=True)
