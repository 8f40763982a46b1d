"""Trains the computer's Geister model with JAX, which the `training` dependency group installs."""

from typing import Any

import jax

from engine.computer.geister.model.games import Games
from engine.computer.geister.model.tower import convolved

jax.config.update("jax_enable_x64", True)  # A set of cells takes 36 bits.
jax.tree_util.register_dataclass(Games)


@convolved.register(jax.core.Tracer)
def _convolved(planes: Any, kernel: Any) -> Any:
    precision = "bfloat16" if jax.default_backend() == "gpu" else planes.dtype
    boards = planes.reshape(len(planes), 6, 6, -1).astype(precision)
    layout = "NHWC", "HWIO", "NHWC"
    result = jax.lax.conv_general_dilated(
        boards, kernel.astype(precision), (1, 1), "SAME", dimension_numbers=layout
    )
    return result.reshape(planes.shape).astype(planes.dtype)
