"""How the lower levels play: by a blurred policy, but without the blunders that anyone sees."""

import numpy as np

from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import (
    AROUND,
    BIT,
    GONE,
    MOVES,
    TARGETS,
    TO_EXIT,
    TURNED,
    Flags,
    Floats,
)
from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.policy import candidates, judge
from engine.games.geister.state import GHOSTS_OF_A_KIND

_DOUBT = 0.2
"""A chance that is too large to ignore."""


def casual(weights: Weights, games: Games, sharpness: float) -> Floats:
    """Logits: the policy's own at a `sharpness` of 1, and all alike at 0."""
    risks = 4 * ~_stops_escape(games) + 2 * _exposes_last_good(games) + _gambles(games)
    risks = np.where(candidates(games), risks.reshape(-1, MOVES), np.inf)
    safest = risks == risks.min(1, keepdims=True)
    return np.where(safest, sharpness * judge(weights, games).logits, -np.inf)


def _stops_escape(games: Games) -> Flags:
    leaving = TO_EXIT[games.cells[:, WAITER]] == games.arrow[:, None]
    return _captures(games, leaving & (games.suspicion[:, WAITER] > _DOUBT))


def _gambles(games: Games) -> Flags:
    last_bad = games.lost(WAITER)[1][:, None] == GHOSTS_OF_A_KIND - 1
    return _captures(games, last_bad & (games.suspicion[:, WAITER] < 1 - _DOUBT))


def _exposes_last_good(games: Games) -> Flags:
    cells, good = games.cells[:, MOVER], games.good[:, MOVER]
    targets, enemy = TARGETS[cells], games.masks()[1][:, None, None]
    last = np.where(good, cells, GONE).min(1)[:, None, None]
    attackers = AROUND[np.where(good[..., None], targets, last)] & enemy & ~BIT[targets]
    exposes: Flags = (attackers != 0) & (games.lost(MOVER)[0] == GHOSTS_OF_A_KIND - 1)[
        :, None, None
    ]
    return exposes


def _captures(games: Games, enemies: Flags) -> Flags:
    mask = (BIT[TURNED[games.cells[:, WAITER]]] * enemies).sum(1)
    captures: Flags = BIT[TARGETS[games.cells[:, MOVER]]] & mask[:, None, None] != 0
    return captures
