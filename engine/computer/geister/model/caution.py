"""The policy's logits, without the blunders that anybody would see."""

from dataclasses import replace

import numpy as np

from engine.computer.geister.model import geometry
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.policy import candidates, judge
from engine.games.geister.state import GHOSTS_OF_A_KIND

_DOUBT = 0.2
"""A risk is taken seriously if its chance is above this."""


def serious(weights: Weights, games: Games, allowed: geometry.Flags) -> geometry.Floats:
    """The logits for `hard`, which offers its last good ghost only as a bluff.

    The bluff works when it has one bad ghost left, which the enemy must not capture.
    """
    bluffing = games.lost(MOVER)[1][:, None, None] == GHOSTS_OF_A_KIND - 1
    risks = _exposes_last_good(games) & ~bluffing & ~_stops_escape(games)
    # The network's errors on a board and on its mirror image differ, and partly cancel.
    both = judge(
        weights, Games.joined([games, replace(games, cells=geometry.MIRRORED[games.cells])])
    )
    logits = both.logits.reshape(2, -1, geometry.MOVES).mean(0)
    return np.where(_safest(allowed, risks), logits, -np.inf)


def casual(weights: Weights, games: Games, sharpness: float) -> geometry.Floats:
    """The logits for the lower levels. At `sharpness` 0, the safest moves are equally likely."""
    risks = 4 * ~_stops_escape(games) + 2 * _exposes_last_good(games) + _gambles(games)
    safest = _safest(candidates(games), risks)
    return np.where(safest, sharpness * judge(weights, games).logits, -np.inf)


def _safest(allowed: geometry.Flags, risks: geometry.Flags | geometry.Integers) -> geometry.Flags:
    ranks = np.where(allowed, risks.reshape(-1, geometry.MOVES), np.inf)
    safest: geometry.Flags = ranks == ranks.min(1, keepdims=True)
    return safest


def _stops_escape(games: Games) -> geometry.Flags:
    leaving = geometry.TO_EXIT[games.cells[:, WAITER]] == games.arrow[:, None]
    return _captures(games, leaving & (games.suspicion[:, WAITER] > _DOUBT))


def _gambles(games: Games) -> geometry.Flags:
    last_bad = games.lost(WAITER)[1][:, None] == GHOSTS_OF_A_KIND - 1
    return _captures(games, last_bad & (games.suspicion[:, WAITER] < 1 - _DOUBT))


def _exposes_last_good(games: Games) -> geometry.Flags:
    cells, good = games.cells[:, MOVER], games.good[:, MOVER]
    targets, enemy = geometry.TARGETS[cells], games.masks()[1][:, None, None]
    last = np.where(good, cells, geometry.GONE).min(1)[:, None, None]
    attackers = (
        geometry.AROUND[np.where(good[..., None], targets, last)] & enemy & ~geometry.BIT[targets]
    )
    exposes: geometry.Flags = (attackers != 0) & (games.lost(MOVER)[0] == GHOSTS_OF_A_KIND - 1)[
        :, None, None
    ]
    return exposes


def _captures(games: Games, enemies: geometry.Flags) -> geometry.Flags:
    mask = (geometry.BIT[geometry.TURNED[games.cells[:, WAITER]]] * enemies).sum(1)
    captures: geometry.Flags = (
        geometry.BIT[geometry.TARGETS[games.cells[:, MOVER]]] & mask[:, None, None] != 0
    )
    return captures
