"""Measures how much the policy gives away, and sets the price of a tell accordingly."""

import jax
import numpy as np

from engine.computer.geister.model.games import WAITER, Games
from engine.computer.geister.model.geometry import GONE
from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.reading import read
from tools.training.descent import Descent
from tools.training.learner import reading_loss

_READABLE = 0.625
"""The price adapts until the reader is right about this share of the ghosts around `_MOVE`."""
_MOVE = 20
_RATE = 0.005


class Secrecy:
    def __init__(self, reading: Weights, batch: int) -> None:
        self._reader = Descent(reading)
        """This belief network learns from the policy's own conduct alone."""
        self._batch = batch
        self.accuracy = _READABLE
        self.price = 0.02

    def reprice(self, games: Games) -> None:
        """Takes in positions in which the policy is on turn."""
        nearest = np.argsort(abs(games.played - _MOVE), kind="stable")[: self._batch]
        games = games[nearest].turned()
        guesses = read(jax.device_get(self._reader.weights), games).good > 0.5
        right = (guesses == games.good[:, WAITER])[games.cells[:, WAITER] != GONE].mean()
        self._reader.step(reading_loss, _RATE, games)
        self.accuracy += 0.1 * (float(right) - self.accuracy)
        self.price = float(np.clip(self.price * np.exp(0.3 * (right - _READABLE)), 0.003, 0.1))
