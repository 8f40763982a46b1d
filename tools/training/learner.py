"""Improves both networks from their games: the belief by cross-entropy, and the policy by PPO.

PPO has two regularisers. One keeps the policy mixed. The other draws it towards what it would do
if its own kinds were shuffled, so that good and bad ghosts behave alike unless the difference is
worth much.
"""

from dataclasses import replace

import jax
import jax.numpy as jnp
import numpy as np

from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import GONE, Flags, Floats, Integers
from engine.computer.geister.model.layers import Weights, log_softmax
from engine.computer.geister.model.policy import candidates, judge
from engine.computer.geister.model.reading import SET_UPS, read
from tools.training.descent import Descent
from tools.training.experience import Experience
from tools.training.rollout import Networks

_CLIP = 0.2
_VALUE_WEIGHT = 0.25
_TEMPERATURE = 0.005
_SHUFFLED = 4
"""One position in so many is also judged with shuffled kinds."""
_SECRECY = np.array([[0, 20, 60], [1, 1, 0.1]], np.float32)
"""By the number of the move, this is the share of a tell's price that is charged."""
_READING_SPEED = 5
"""The belief network learns this many times as fast as the policy."""


class Learner:
    def __init__(self, networks: Networks, batch: int, rng: np.random.Generator) -> None:
        self._policy, self._reading = map(Descent, networks)
        self._batch, self._rng = batch, rng

    @property
    def networks(self) -> Networks:
        return Networks(self._policy.weights, self._reading.weights)

    def learn(self, experience: Experience, rate: float, price: float) -> None:
        """Learns from one round of games, in which a tell has this price."""
        order = self._rng.permutation(len(experience.moves))
        for number in range(len(order) // self._batch):
            rows = order[number * self._batch : (number + 1) * self._batch]
            batch = Experience._make(field[rows] for field in experience)
            shuffled = _shuffled(batch.games[: self._batch // _SHUFFLED], self._rng)
            self._policy.step(policy_loss, rate, batch, shuffled, price)
            if number % 3 == 0:
                self._reading.step(reading_loss, _READING_SPEED * rate, batch.games)


def reading_loss(weights: Weights, games: Games) -> Floats:
    truth = (games.good[:, WAITER, None] == SET_UPS).all(2)
    loss: Floats = -(read(weights, games).set_ups * truth).sum(1).mean()
    return loss


def policy_loss(weights: Weights, batch: Experience, shuffled: Games, price: float) -> Floats:
    """`shuffled` has the first games of the batch again, with the mover's kinds shuffled."""
    allowed, judgement = candidates(batch.games), judge(weights, batch.games)
    logs = log_softmax(judgement.among(allowed))
    ratios = jnp.exp(logs[np.arange(len(logs)), batch.moves] - batch.log_chances)
    gains = jnp.minimum(
        batch.advantages * ratios.clip(max=2), batch.advantages * ratios.clip(1 - _CLIP, 1 + _CLIP)
    )
    some, chances = slice(len(shuffled)), jnp.exp(logs)
    tells = jax.lax.stop_gradient(_tells(weights, shuffled, allowed[some], logs[some]))
    loss: Floats = (
        -gains.mean()
        + _VALUE_WEIGHT * ((judgement.value - batch.returns) ** 2).mean()
        + _TEMPERATURE * (chances * logs).sum(1).mean()
        + price * (chances[some] * tells).sum(1).mean()
    )
    return loss


def _tells(weights: Weights, shuffled: Games, allowed: Flags, logs: Floats) -> Floats:
    """How much likelier each move is with the true kinds, as far as that is charged."""
    blind = log_softmax(judge(weights, shuffled).among(allowed))
    shares = jnp.interp(shuffled.played.astype(np.float32), *_SECRECY)
    tells: Floats = shares[:, None] * (logs - blind).clip(-4, 4)
    return tells


def _shuffled(games: Games, rng: np.random.Generator) -> Games:
    good, gone = games.good.copy(), games.cells[:, MOVER] == GONE
    places: Integers = gone.argsort(1, kind="stable")
    others = np.where(gone, 1, rng.random(gone.shape)).argsort(1, kind="stable")
    np.put_along_axis(good[:, MOVER], places, np.take_along_axis(good[:, MOVER], others, 1), 1)
    return replace(games, good=good)
