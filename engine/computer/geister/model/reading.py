"""The belief network: the chance of each of the 70 set-ups, from public conduct alone.

It sees how the captured ghosts behaved and what they turned out to be. How far that says anything
about the others, it has learned from opponents of whom many change their style.
"""

from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.computer.geister.model import layers
from engine.computer.geister.model.games import MOVER, WAITER, Games, Tell
from engine.computer.geister.model.geometry import GHOSTS, GONE, START, Flags, Floats, at, namespace
from engine.games.geister.state import GHOSTS_OF_A_KIND

SET_UPS = np.array(
    [np.isin(range(GHOSTS), good) for good in combinations(range(GHOSTS), GHOSTS_OF_A_KIND)]
)
_SET_UPS = SET_UPS.astype(np.float32)
_ORIGINS = layers.PLACES[START][:, layers.PLACES[START].any(0)]
_CERTAIN = 60
"""A ghost of known kind gets these log-odds, which no behaviour can outweigh."""


class Reading(NamedTuple):
    set_ups: Floats
    """The logarithm of each set-up's chance."""
    good: Floats
    """For each ghost, the chance that it is good."""

    @classmethod
    def of(cls, logits: Floats) -> "Reading":
        set_ups = layers.log_softmax(logits)
        return cls(set_ups, (namespace(logits).exp(set_ups) @ _SET_UPS).round(4))


def read(weights: layers.Weights, games: Games) -> Reading:
    """What the mover can believe of its enemy's ghosts."""
    cells, tells = games.cells[:, WAITER], games.tells[:, WAITER]
    xp, known = namespace(cells), _known(games)
    origins = np.broadcast_to(_ORIGINS, (len(games), *_ORIGINS.shape))
    conduct = xp.concatenate([layers.squashed(tells), origins], 2)
    precedent = xp.einsum("ng,ngf->nf", known * (cells == GONE), conduct)
    ghost_inputs = [conduct, conduct * precedent[:, None], at(layers.PLACES, cells)]
    side_inputs = [
        precedent,
        layers.pooled(conduct)[:, : len(Tell)] / 2,
        *(layers.one_hot(lost, GHOSTS_OF_A_KIND + 1) for lost in games.lost(WAITER)),
        layers.one_hot(games.arrow, 2),
    ]
    hidden = layers.relu(
        layers.linear(xp.concatenate(ghost_inputs, 2), weights["ghost"])
        + (xp.concatenate(side_inputs, 1) @ weights["side"])[:, None]
    )
    odds = xp.where(known != 0, _CERTAIN * known, layers.linear(hidden, weights["odds"])[..., 0])
    return Reading.of(odds @ _SET_UPS.T)


def suspecting(weights: layers.Weights, games: Games) -> Games:
    """The same games, once the mover has read its enemy's ghosts."""
    return believing(read(weights, games), games)


def believing(reading: Reading, games: Games) -> Games:
    """The same games, with this as the mover's reading of its enemy's ghosts."""
    suspicion = namespace(games.cells).stack([games.suspicion[:, MOVER], reading.good], 1)
    return replace(games, suspicion=suspicion)


def both_suspecting(weights: layers.Weights, games: Games) -> Games:
    """The same games, once each side has read the other's ghosts."""
    return suspecting(weights, suspecting(weights, games.turned()).turned())


def possible(games: Games) -> Flags:
    """Which set-ups the mover's enemy may have, given its captured and its unmasked ghosts."""
    known = _known(games)
    fits: Flags = known @ _SET_UPS.T == (known > 0).sum(1, keepdims=True)
    return fits


def _known(games: Games) -> Floats:
    """For each of the enemy's ghosts, 1 if the mover knows it to be good, and -1 if to be bad."""
    xp, gone = namespace(games.cells), games.cells[:, WAITER] == GONE
    unmasked = xp.sign(games.tells[:, WAITER, :, Tell.UNMASKED])
    known: Floats = xp.where(gone, 2 * games.good[:, WAITER].astype(np.float32) - 1, -unmasked)
    return known
