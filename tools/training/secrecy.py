"""Measures how much the policy gives away, and sets the price of a tell accordingly."""

import jax
import jax.numpy as jnp
import numpy as np

from engine.computer.geister.model.games import WAITER, Games
from engine.computer.geister.model.geometry import GONE, Floats
from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.reading import read
from tools.training.belief import surprise
from tools.training.descent import Descent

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
        self.price = 0.01

    def reprice(self, games: Games) -> None:
        """Takes in positions in which the policy is on turn."""
        games, right = _guessed(self._reader.weights, games, self._batch)
        self._reader.step(surprise, _RATE, games)
        self.accuracy += 0.1 * (float(right) - self.accuracy)
        change = np.exp(0.3 * (float(right) - _READABLE))
        self.price = float(np.clip(self.price * change, 0.003, 0.1))


def _guess(reader: Weights, games: Games, count: int) -> tuple[Games, Floats]:
    """Returns the games nearest to `_MOVE` as the enemy sees them, and the reader's accuracy."""
    games = games[jnp.argsort(abs(games.played - _MOVE))[:count]].turned()
    right = (read(reader, games).good > 0.5) == games.good[:, WAITER]
    return games, right.mean(where=games.cells[:, WAITER] != GONE)


_guessed = jax.jit(_guess, static_argnums=2)
