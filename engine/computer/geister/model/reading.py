"""The belief network: the chance of each of the 70 set-ups, from public conduct alone.

It sees how the captured ghosts behaved and what they turned out to be. How far that says anything
about the others, it has learned from opponents of whom many change their style.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.computer.geister.model import layers
from engine.computer.geister.model.games import WAITER, Games, Tell
from engine.computer.geister.model.geometry import GHOSTS, GONE, START, Floats
from engine.games.geister.state import GHOSTS_OF_A_KIND

SET_UPS = np.array(
    [np.isin(range(GHOSTS), good) for good in combinations(range(GHOSTS), GHOSTS_OF_A_KIND)]
)
_SET_UPS = SET_UPS.astype(np.float32)
_ORIGINS = layers.PLACES[START][:, layers.PLACES[START].any(0)]
_CONDUCT = len(Tell) + _ORIGINS.shape[1]
GHOST_INPUTS = 2 * _CONDUCT + layers.PLACES.shape[1]
SIDE_INPUTS = _CONDUCT + len(Tell) + 2 * (GHOSTS_OF_A_KIND + 1) + 2
_CERTAIN = 60
"""A ghost of known kind gets these log-odds, which no behaviour can outweigh."""


class Reading(NamedTuple):
    set_ups: Floats
    """The logarithm of each set-up's chance."""
    good: Floats
    """For each ghost, the chance that it is good."""
    ghost_inputs: Floats
    side_inputs: Floats
    hidden: Floats


def read(weights: layers.Weights, games: Games) -> Reading:
    """What the mover can believe of its enemy's ghosts."""
    cells, tells = games.cells[:, WAITER], games.tells[:, WAITER]
    gone = cells == GONE
    shown = np.where(games.good[:, WAITER], 1, -1).astype(np.float32) * gone
    conduct = np.concatenate([layers.squashed(tells), np.tile(_ORIGINS, (len(games), 1, 1))], 2)
    precedent = np.einsum("ng,ngf->nf", shown, conduct)
    ghost_inputs = np.concatenate(
        [conduct, conduct * precedent[:, None], layers.PLACES.take(cells, 0)], 2
    )
    side_inputs: Floats = np.concatenate(
        [
            precedent,
            layers.pooled(conduct)[:, : len(Tell)] / 2,
            *(layers.one_hot(lost, GHOSTS_OF_A_KIND + 1) for lost in games.lost(WAITER)),
            layers.one_hot(games.arrow, 2),
        ],
        1,
    )
    hidden = layers.relu(
        layers.linear(ghost_inputs, weights["ghost"]) + (side_inputs @ weights["side"])[:, None]
    )
    known = np.where(gone, shown, -np.sign(tells[..., Tell.UNMASKED]))
    odds = np.where(known, _CERTAIN * known, layers.linear(hidden, weights["odds"])[..., 0])
    set_ups = layers.log_softmax(odds @ _SET_UPS.T)
    good = (np.exp(set_ups) @ _SET_UPS).round(4)
    return Reading(set_ups, good, ghost_inputs, side_inputs, hidden)
