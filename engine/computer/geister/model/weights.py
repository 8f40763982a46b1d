"""Loads the trained weights, which `python -m tools.training` makes."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.computer.geister.model.layers import Weights

SHIPPED = Path(__file__).with_name("weights.npz")


class Model(NamedTuple):
    policy: Weights
    """This small policy plays the lower levels, and judges the opponent's moves for the styles."""
    deep: Weights
    reading: Weights
    styles: Weights
    sharpness: Weights
    """How closely each lower level follows the policy, under the classic and the arrow rule."""


@cache
def load(path: Path = SHIPPED) -> Model:
    model = Model({}, {}, {}, {}, {})
    with np.load(path) as arrays:
        for key, matrix in arrays.items():
            part, name = key.split(".")
            getattr(model, part)[name] = matrix.astype(np.float32)
    return model
