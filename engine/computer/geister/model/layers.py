"""What the networks are made of."""

import numpy as np

from engine.computer.geister.model.geometry import GONE, INSET, ROW, Floats, Integers, at, namespace

Weights = dict[str, Floats]

PLACES = np.eye(18, dtype=np.float32)[3 * ROW + INSET]
"""A one-hot code for each cell. There are only 18 codes, as mirrored cells share one."""
PLACES[GONE] = 0
ON_BOARD = np.eye(GONE + 1, dtype=np.float32)
"""A one-hot code for each cell, which is all 0 for a captured ghost."""
ON_BOARD[GONE] = 0


def one_hot(values: Integers, size: int) -> Floats:
    return at(np.eye(size, dtype=np.float32), values)


def squashed(counts: Floats) -> Floats:
    """Maps counts to between 0 and 1, since a behaviour tells less each time it is repeated."""
    return counts / (counts + 2)


def linear(inputs: Floats, matrix: Floats) -> Floats:
    """`inputs @ matrix`, as one product and not as one for each game."""
    return (inputs.reshape(-1, len(matrix)) @ matrix).reshape(*inputs.shape[:-1], matrix.shape[1])


def relu(values: Floats) -> Floats:
    positive: Floats = namespace(values).maximum(values, 0)
    return positive


def pooled(ghosts: Floats) -> Floats:
    """The sum over each game's ghosts."""
    total: Floats = namespace(ghosts).einsum("ngf->nf", ghosts)
    return total


def log_softmax(logits: Floats) -> Floats:
    xp = namespace(logits)
    # The floor keeps chances out of the subnormal range, where arithmetic is very slow.
    shifted = xp.maximum(logits - logits.max(-1, keepdims=True), -40)
    logs: Floats = shifted - xp.log(xp.exp(shifted).sum(-1, keepdims=True))
    return logs


def sample(logits: Floats, rng: np.random.Generator) -> Integers:
    """One column of each row, with a chance in proportion to the exponential of its logit."""
    chosen: Integers = (logits + rng.gumbel(size=logits.shape)).argmax(1)
    return chosen
