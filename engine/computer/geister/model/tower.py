"""A residual tower of convolutions, which refines the policy's judgement by the whole board."""

from functools import singledispatch
from typing import NamedTuple

import numpy as np

from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import (
    GHOSTS,
    GONE,
    TURNED,
    WAYS,
    WING,
    Floats,
    at,
    namespace,
)
from engine.computer.geister.model.layers import ON_BOARD, Weights, linear, relu, squashed

_PADDED = np.pad(np.arange(GONE).reshape(6, 6), 1, constant_values=GONE)
_WINDOWS = np.lib.stride_tricks.sliding_window_view(_PADDED, (3, 3)).reshape(GONE, -1)
"""For each cell, the three by three cells around it, with `GONE` for those off the board."""


class Refinement(NamedTuple):
    logits: Floats
    """These are added to the policy's, by game, ghost and way."""
    summary: Floats
    """This is added to the policy's trunk."""


def has_tower(weights: Weights) -> bool:
    return "kernels" in weights


def refinement(weights: Weights, games: Games, ghosts: Floats, board: Floats) -> Refinement:
    """`ghosts` and `board` are what the policy's first layers make of the games."""
    xp, cells = namespace(ghosts), games.cells[:, MOVER]
    own = linear(_described(games, MOVER, games.good[:, MOVER].astype(np.float32)), weights["own"])
    own += linear(ghosts, weights["surroundings"])
    enemy = linear(_described(games, WAITER, games.suspicion[:, WAITER]), weights["enemy"])
    places = at(ON_BOARD[:, :GONE], xp.concatenate([cells, at(TURNED, games.cells[:, WAITER])], 1))
    planes = places.mT @ xp.concatenate([own, enemy], 1)
    planes += weights["places"] + (board @ weights["situation"])[:, None]
    for first, second in weights["kernels"]:
        planes += convolved(relu(convolved(relu(planes), first)), second)
    planes = relu(planes)
    # A sideways move is numbered as outward or inward, so each wing has its own outputs.
    by_wing = places[:, :GHOSTS] @ linear(planes, weights["ways"])
    logits = xp.where(
        at(WING, cells)[..., None], by_wing[..., len(WAYS) :], by_wing[..., : len(WAYS)]
    )
    narrowed = relu(linear(planes, weights["narrow"])).reshape(len(games), -1)
    return Refinement(logits, narrowed @ weights["summary"] / 4)


@singledispatch
def convolved(planes: Floats, kernel: Floats) -> Floats:
    """Applies a three by three kernel to planes, which are indexed by game, cell and channel.

    Training registers JAX's own convolution, which is much faster on a GPU.
    """
    windows = np.pad(planes, ((0, 0), (0, 1), (0, 0))).take(_WINDOWS, axis=1)
    return linear(windows.reshape(len(planes), GONE, -1), kernel.reshape(-1, kernel.shape[-1]))


def _described(games: Games, side: int, good: Floats) -> Floats:
    xp = namespace(good)
    kinds = xp.stack([good, 1 - good, 2 * games.suspicion[:, side] - 1], 2)
    described: Floats = xp.concatenate([kinds, squashed(games.tells[:, side])], 2)
    return described
