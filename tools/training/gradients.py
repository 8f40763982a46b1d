"""Both networks' first weights, and backpropagation through them."""

import numpy as np

from engine.computer.geister.model.features import features
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import GHOSTS, GONE, WAYS, Floats
from engine.computer.geister.model.layers import Weights, linear, pooled
from engine.computer.geister.model.policy import Judgement
from engine.computer.geister.model.reading import GHOST_INPUTS, SIDE_INPUTS, Reading
from engine.computer.geister.model.tactics import Fact

HEADS = frozenset({"odds", "ghost_moves", "cell_moves", "value", "motives"})
_READING, _GHOST, _BOARD, _TRUNK = 32, 64, 192, 128


def new_reading(rng: np.random.Generator) -> Weights:
    shapes = {
        "ghost": (GHOST_INPUTS, _READING),
        "side": (SIDE_INPUTS, _READING),
        "odds": (_READING, 1),
    }
    return _drawn(shapes, rng)


def new_policy(example: Games, rng: np.random.Generator) -> Weights:
    ghost_inputs, board_inputs = (inputs.shape[-1] for inputs in features(example))
    shapes = {
        "ghost": (ghost_inputs, _GHOST),
        "board": (board_inputs + _GHOST, _BOARD),
        "trunk": (_BOARD, _TRUNK),
        "plan": (_GHOST, _GHOST),
        "context": (_TRUNK, _GHOST),
        "ghost_moves": (_GHOST, len(WAYS)),
        "cell_moves": (_TRUNK, (GONE + 1) * len(WAYS)),
        "value": (_TRUNK, 1),
        "outlook": (2 * len(Fact), _BOARD),
        "motives": (_GHOST, len(Fact)),
    }
    return _drawn(shapes, rng)


def reading_gradients(weights: Weights, games: Games, reading: Reading) -> Weights:
    """The gradients of the belief's loss, which is the cross-entropy with the true set-ups."""
    odds = (reading.good - games.good[:, WAITER]).astype(np.float32)[..., None]
    odds /= len(games)
    hidden = odds * weights["odds"][:, 0] * (reading.hidden > 0)
    return {
        "ghost": _outer(reading.ghost_inputs, hidden),
        "side": _outer(reading.side_inputs, pooled(hidden)),
        "odds": _outer(reading.hidden, odds),
    }


def policy_gradients(
    weights: Weights, games: Games, seen: Judgement, logits: Floats, value: Floats
) -> Weights:
    """The gradients of a loss, given its derivatives by the logits and by the value."""
    moves = logits.reshape(len(games), GHOSTS, len(WAYS))
    by_cell = np.zeros((len(games), GONE + 1, len(WAYS)), np.float32)
    by_cell[np.arange(len(games))[:, None], games.cells[:, MOVER]] = moves
    cells = by_cell.reshape(len(games), -1)
    worth = (value * (1 - seen.value**2))[:, None]
    plans = linear(moves, weights["ghost_moves"].T)
    by_move = np.ascontiguousarray(moves.T)
    motives = np.ascontiguousarray(np.einsum("fwgn,wgn->fgn", seen.tactics.moves, by_move).T)
    plans += linear(motives, weights["motives"].T)
    plans *= seen.plans > 0
    context = pooled(plans)
    trunk = context @ weights["context"].T + cells @ weights["cell_moves"].T
    trunk += worth * weights["value"].T
    trunk *= seen.trunk > 0
    board = trunk @ weights["trunk"].T
    board *= seen.board > 0
    ghosts = linear(plans, weights["plan"].T)
    ghosts += (board @ weights["board"][-_GHOST:].T / 4)[:, None]
    ghosts *= seen.ghosts > 0
    return {
        "ghost": _outer(seen.ghost_inputs, ghosts),
        "board": _outer(seen.board_inputs, board),
        "trunk": _outer(seen.board, trunk),
        "plan": _outer(seen.ghosts, plans),
        "context": _outer(seen.trunk, context),
        "ghost_moves": _outer(seen.plans, moves),
        "cell_moves": _outer(seen.trunk, cells),
        "value": _outer(seen.trunk, worth),
        "outlook": _outer(seen.tactics.outlook, board),
        "motives": _outer(seen.plans, motives),
    }


def _drawn(shapes: dict[str, tuple[int, int]], rng: np.random.Generator) -> Weights:
    return {
        name: rng.normal(0, (0.05 if name in HEADS else 1.4) / shape[0] ** 0.5, shape).astype("f4")
        for name, shape in shapes.items()
    }


def _outer(inputs: Floats, outputs: Floats) -> Floats:
    return inputs.reshape(-1, inputs.shape[-1]).T @ outputs.reshape(-1, outputs.shape[-1])
