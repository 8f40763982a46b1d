"""Makes the network from which the deep policy's training starts."""

import numpy as np

from engine.computer.geister.model.games import Tell
from engine.computer.geister.model.geometry import GONE, WAYS, Floats
from engine.computer.geister.model.layers import Weights

_BLOCKS, _CHANNELS, _NARROW = 4, 64, 16


def deepened(policy: Weights, rng: np.random.Generator) -> Weights:
    """Adds a random tower to the small policy. Its outputs are 0, so the play is unchanged."""

    def random(*shape: int, gain: float = 1) -> Floats:
        spread = gain * np.sqrt(2 / np.prod(shape[:-1]))
        return rng.normal(0, spread, shape).astype(np.float32)

    def block() -> list[Floats]:
        return [random(3, 3, _CHANNELS, _CHANNELS, gain=gain) for gain in (1, 0.1)]

    board, trunk = policy["trunk"].shape
    return policy | {
        "own": random(3 + len(Tell), _CHANNELS, gain=2),
        "enemy": random(3 + len(Tell), _CHANNELS, gain=2),
        "surroundings": random(len(policy["plan"]), _CHANNELS, gain=0.5),
        "situation": random(board, _CHANNELS, gain=0.3),
        "places": random(GONE, _CHANNELS),
        "kernels": np.array([block() for _ in range(_BLOCKS)]),
        "ways": random(_CHANNELS, 2 * len(WAYS), gain=0),
        "narrow": random(_CHANNELS, _NARROW),
        "summary": random(GONE * _NARROW, trunk, gain=0),
    }
