"""Fits the belief network to the true set-ups of the league's opponents."""

import jax
import numpy as np

from engine.computer.geister.model.games import WAITER, Games
from engine.computer.geister.model.geometry import Floats
from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.reading import SET_UPS, read
from engine.computer.geister.model.weights import Model
from tools.training.descent import Descent
from tools.training.league import League

_TRUST = 0.75
"""This scales the belief's log-odds. Feints fool it at 1, and other habits do at 0.5."""
_ROUNDS, _BATCHES = 100, 16
_RATE = 0.002


def refitted(model: Model, league: League, rng: np.random.Generator) -> Weights:
    """Returns the belief network, after it has watched the league play the small policy."""
    descent = Descent(model.reading | {"odds": model.reading["odds"] / _TRUST})
    for rate in np.linspace(_RATE, 0, _ROUNDS, endpoint=False):
        games = jax.device_get(league.play(model.policy, model.policy).games)
        for rows in rng.permutation(len(games)).reshape(_BATCHES, -1):
            descent.step(surprise, rate, games[rows])
    reading: Weights = jax.device_get(descent.weights)
    return reading | {"odds": _TRUST * reading["odds"]}


def surprise(reading: Weights, games: Games) -> Floats:
    """The cross-entropy of the mover's belief about its enemy's set-up."""
    truth = (games.good[:, WAITER, None] == SET_UPS).all(2)
    loss: Floats = -(read(reading, games).set_ups * truth).sum(1).mean()
    return loss
