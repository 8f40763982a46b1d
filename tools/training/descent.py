"""Gradient descent on any loss."""

from collections.abc import Callable
from typing import Any

import jax
import optax

from engine.computer.geister.model.geometry import Floats
from engine.computer.geister.model.layers import Weights

Loss = Callable[..., Floats]
"""Takes the weights, and then whatever else it needs."""

_ADAM = optax.chain(optax.clip_by_global_norm(0.5), optax.scale_by_adam(b2=0.99))


class Descent:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._moments = _ADAM.init(weights)

    def step(self, loss: Loss, rate: float, *arguments: object) -> Floats:
        """Takes one step of Adam, and returns the loss before it."""
        value: Floats
        self.weights, self._moments, value = _step(
            loss, self.weights, self._moments, float(rate), arguments
        )
        return value


def _stepped(
    loss: Loss, weights: Weights, moments: Any, rate: float, arguments: tuple[object, ...]
) -> tuple[Weights, Any, Floats]:
    value, gradients = jax.value_and_grad(loss)(weights, *arguments)
    changes, moments = _ADAM.update(gradients, moments)
    return optax.apply_updates(weights, optax.tree.scale(-rate, changes)), moments, value


_step = jax.jit(_stepped, static_argnums=0)
