"""The policy and value network: a chance for each move, and how the game stands.

The same small layers judge each ghost from its surroundings, and a trunk judges the whole board.
Together they also decide how much each tactical fact counts for that ghost's moves.
"""

from typing import NamedTuple

import numpy as np

from engine.computer.geister.model.features import features
from engine.computer.geister.model.games import MOVER, Games
from engine.computer.geister.model.geometry import GONE, MOVES, Flags, Floats
from engine.computer.geister.model.layers import Weights, linear, pooled, relu
from engine.computer.geister.model.tactics import Tactics, tactics

DRAW = -0.3
"""The value of a draw to both sides, so that the model would rather finish its games."""
_NEVER = -1000


class Judgement(NamedTuple):
    logits: Floats
    """There is one for each move, whether it is legal or not."""
    value: Floats
    """The mover's chance to win less its chance to lose."""
    ghost_inputs: Floats
    ghosts: Floats
    board_inputs: Floats
    board: Floats
    trunk: Floats
    plans: Floats
    tactics: Tactics

    def among(self, allowed: Flags) -> Floats:
        return np.where(allowed, self.logits, _NEVER)


def judge(weights: Weights, games: Games) -> Judgement:
    ghost_inputs, board_inputs = features(games)
    ghosts = relu(linear(ghost_inputs, weights["ghost"]))
    board_inputs = np.concatenate([board_inputs, pooled(ghosts) / 4], 1)
    facts = tactics(games)
    board = relu(board_inputs @ weights["board"] + facts.outlook @ weights["outlook"])
    trunk = relu(board @ weights["trunk"])
    plans = relu(linear(ghosts, weights["plan"]) + (trunk @ weights["context"])[:, None])
    by_cell = (trunk @ weights["cell_moves"]).reshape(len(games), GONE + 1, -1)
    logits = linear(plans, weights["ghost_moves"])
    logits += by_cell[np.arange(len(games))[:, None], games.cells[:, MOVER]]
    motives = weights["motives"].T @ plans.transpose(1, 2, 0)
    logits += np.einsum("fwgn,gfn->wgn", facts.moves, motives).T
    value = np.tanh(trunk @ weights["value"])[:, 0]
    return Judgement(
        logits.reshape(-1, MOVES),
        value,
        ghost_inputs,
        ghosts,
        board_inputs,
        board,
        trunk,
        plans,
        facts,
    )


def candidates(games: Games) -> Flags:
    """The legal moves, or only the escapes if there are any."""
    legal, escapes = (flags.reshape(-1, MOVES) for flags in games.moves())
    return np.where(escapes.any(1, keepdims=True), escapes, legal)
