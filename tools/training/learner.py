"""Improves a policy from its games, by PPO with three regularisers.

One keeps the policy mixed. One draws it towards the running average of its own weights, so that
self-play does not go in cycles. One draws it towards what it would do if its own kinds were
shuffled, so that good and bad ghosts behave alike unless the difference is worth much.
"""

from dataclasses import replace
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import GONE, Floats, Integers
from engine.computer.geister.model.layers import Weights, log_softmax
from engine.computer.geister.model.policy import candidates, judge
from tools.training.descent import Descent
from tools.training.experience import Experience

_CLIP = 0.2
_VALUE_WEIGHT = 0.25
_FOLLOWING = 0.03
"""After each round, the average moves this share of the way to the latest weights."""
COMPARED = 4
"""One position in so many is also judged by the average, and with shuffled kinds."""
_SECRECY = np.array([[0, 20, 60], [1, 1, 0.1]], np.float32)
"""By the number of the move, this is the share of a tell's price that is charged."""


class Prices(NamedTuple):
    """How much each regulariser weighs, where a won game counts 1."""

    certainty: float
    straying: float = 0.0
    tells: float = 0.0


class Learner:
    def __init__(self, policy: Weights, batch: int, rng: np.random.Generator) -> None:
        self.average = policy
        self._descent, self._batch, self._rng = Descent(policy), batch, rng

    @property
    def policy(self) -> Weights:
        return self._descent.weights

    def learn(self, experience: Experience, rate: float, prices: Prices) -> None:
        """Learns from one round of games."""
        for rows in self._rng.permutation(len(experience.moves)).reshape(-1, self._batch):
            batch = _batch(experience, rows)
            self._descent.step(_loss, rate, batch, self.average, prices, self._rng.integers(2**31))
        self.average = _averaged(self.policy, self.average, _FOLLOWING)


_averaged = jax.jit(optax.incremental_update)
_batch = jax.jit(lambda experience, rows: jax.tree.map(lambda array: array[rows], experience))


def _loss(
    policy: Weights, batch: Experience, average: Weights, prices: Prices, seed: int
) -> Floats:
    allowed, judgement = candidates(batch.games), judge(policy, batch.games)
    logs = log_softmax(judgement.among(allowed))
    ratios = jnp.exp(logs[np.arange(len(logs)), batch.moves] - batch.log_chances)
    gains = jnp.minimum(
        batch.advantages * ratios.clip(max=2), batch.advantages * ratios.clip(1 - _CLIP, 1 + _CLIP)
    )
    some = slice(len(logs) // COMPARED)

    def excess(weights: Weights, games: Games) -> Floats:
        """How much likelier each move is than these weights make it in these games."""
        others = log_softmax(judge(weights, games).among(allowed[some]))
        difference: Floats = jax.lax.stop_gradient(logs[some] - others).clip(-4, 4)
        return difference

    games, chances = batch.games[some], jnp.exp(logs)
    charged = jnp.interp(games.played.astype(np.float32), *_SECRECY)[:, None]
    costs = prices.straying * excess(average, games)
    costs += prices.tells * charged * excess(policy, _shuffled(games, seed))
    loss: Floats = (
        -gains.mean()
        + _VALUE_WEIGHT * ((judgement.value - batch.returns) ** 2).mean()
        + prices.certainty * (chances * logs).sum(1).mean()
        + (chances[some] * costs).sum(1).mean()
    )
    return loss


def _shuffled(games: Games, seed: int) -> Games:
    """The same games, with the kinds of the mover's ghosts on the board dealt anew."""
    good, gone = games.good[:, MOVER], games.cells[:, MOVER] == GONE
    lots = jnp.where(gone, 1, jax.random.uniform(jax.random.key(seed), gone.shape, "f4"))
    ranks: Integers = (lots[:, None] < lots[..., None]).sum(2)
    dealt = jnp.where(gone, good, ranks < (good & ~gone).sum(1, keepdims=True))
    return replace(games, good=jnp.stack([dealt, games.good[:, WAITER]], 1))
