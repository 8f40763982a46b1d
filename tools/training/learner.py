"""Improves the model from its games, by PPO with two regularisers.

One keeps the policy mixed. The other draws it towards what it would do if its own kinds were
shuffled, so that good and bad ghosts behave alike unless the difference is worth much.
"""

from dataclasses import replace

import numpy as np

from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import GONE, MOVES, Flags, Floats, Integers
from engine.computer.geister.model.layers import log_softmax, one_hot
from engine.computer.geister.model.policy import candidates, judge
from engine.computer.geister.model.reading import read
from tools.training.gradients import (
    new_policy,
    new_reading,
    policy_gradients,
    reading_gradients,
)
from tools.training.league import Experience
from tools.training.optimiser import Optimiser

_BATCH = 1024
_CLIP = 0.2
_VALUE_WEIGHT = 0.5
_SHUFFLED = 4
"""One position in so many is also judged with shuffled kinds."""
_SECRECY = ([0, 20, 60], [1, 1, 0.1])
"""By the number of the move, the share of a tell's price which is charged."""


class Learner:
    def __init__(self, example: Games, rng: np.random.Generator) -> None:
        self._rng = rng
        self.policy = Optimiser(new_policy(example, rng))
        self.reading = Optimiser(new_reading(rng))
        self._reader = Optimiser(new_reading(rng))
        """A second belief network, trained on the model alone to measure what it gives away."""
        self.accuracy = 0.5
        self.price = 0.01
        self.entropy = 0.0

    def learn(
        self, experience: Experience, rate: float, temperature: float, readable: float
    ) -> None:
        """Learns from one round of games.

        The price of a tell adapts until a reader's accuracy around move 20 is `readable`.
        """
        order = self._rng.permutation(len(experience.moves))
        for number, rows in enumerate(np.array_split(order, len(order) // _BATCH)):
            batch = Experience._make(field[rows] for field in experience)
            self._improve_policy(batch, rate, temperature)
            if number % 3 == 0:
                _improve_reading(self.reading, batch.games, 2 * rate)
        self._reprice(experience.games[abs(experience.games.played - 20) <= 2].turned(), readable)

    def _improve_policy(self, batch: Experience, rate: float, temperature: float) -> None:
        games, allowed = batch.games, candidates(batch.games)
        seen = judge(self.policy.weights, games)
        logs = log_softmax(seen.among(allowed))
        chances = np.exp(logs) * (logs > -20)
        ratio = np.exp(logs[np.arange(len(games)), batch.moves] - batch.log_chances)
        unclipped = (ratio - 1) * np.sign(batch.advantages) < _CLIP
        push = (batch.advantages * np.minimum(ratio, 2) * unclipped)[:, None]
        costs = temperature * logs
        some = slice(len(games) // _SHUFFLED)
        costs[some] += _SHUFFLED * self._tell_costs(games[some], allowed[some], logs[some])
        logits = push * (chances - one_hot(batch.moves, MOVES))
        logits += chances * (costs - (chances * costs).sum(1, keepdims=True))
        value = _VALUE_WEIGHT * (seen.value - batch.returns)
        self.policy.step(policy_gradients(self.policy.weights, games, seen, logits, value), rate)
        self.entropy = float(-(chances * logs).sum(1).mean())

    def _tell_costs(self, games: Games, allowed: Flags, logs: Floats) -> Floats:
        """Each move's price for being likelier with the true kinds than with shuffled ones."""
        good = games.good.copy()
        gone = games.cells[:, MOVER] == GONE
        places: Integers = gone.argsort(1, kind="stable")
        shuffled = np.where(gone, 1, self._rng.random(gone.shape)).argsort(1, kind="stable")
        np.put_along_axis(
            good[:, MOVER], places, np.take_along_axis(good[:, MOVER], shuffled, 1), 1
        )
        blind = log_softmax(judge(self.policy.weights, replace(games, good=good)).among(allowed))
        price = self.price * np.interp(games.played, *_SECRECY)[:, None]
        costs: Floats = (price * np.clip(logs - blind, -4, 4)).astype(np.float32)
        return costs

    def _reprice(self, games: Games, readable: float) -> None:
        guesses = _improve_reading(self._reader, games, 0.01) > 0.5
        right = (guesses == games.good[:, WAITER])[games.cells[:, WAITER] != GONE].mean()
        self.accuracy += 0.1 * (float(right) - self.accuracy)
        self.price = float(np.clip(self.price * np.exp(0.3 * (right - readable)), 0.003, 0.1))


def _improve_reading(optimiser: Optimiser, games: Games, rate: float) -> Floats:
    """Takes one training step for a belief network, and returns what it believed before."""
    reading = read(optimiser.weights, games)
    optimiser.step(reading_gradients(optimiser.weights, games, reading), rate)
    return reading.good
