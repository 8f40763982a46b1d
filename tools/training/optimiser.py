"""Gradient descent: Muon for the hidden layers and Adam for the heads."""

import numpy as np

from engine.computer.geister.model.geometry import Floats
from engine.computer.geister.model.layers import Weights
from tools.training.gradients import HEADS

_MOMENTUM = 0.9
_MEMORY = 0.99
_DECAY = 0.02


class Optimiser:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._means = {name: np.zeros_like(matrix) for name, matrix in weights.items()}
        self._squares = {name: np.zeros_like(weights[name]) for name in HEADS & weights.keys()}
        self._steps = 0

    def step(self, gradients: Weights, rate: float) -> None:
        self._steps += 1
        for name, gradient in gradients.items():
            mean = self._means[name]
            # The tiny term keeps the mean for an unused input out of the slow subnormal range.
            mean += (1 - _MOMENTUM) * (gradient - mean) + 1e-15
            if name in HEADS:
                square = self._squares[name]
                square += (1 - _MEMORY) * (gradient**2 + 1e-16 - square)
                change = mean / np.sqrt(square / (1 - _MEMORY**self._steps))
            else:
                change = _orthogonal(mean) * (0.2 * max(mean.shape) ** 0.5)
            self.weights[name] -= rate * (change + _DECAY * self.weights[name])


def _orthogonal(matrix: Floats) -> Floats:
    """Brings every singular value close to 1, by Muon's Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / np.linalg.norm(matrix)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
