"""Trains the computer's Geister model with JAX, which the `training` dependency group installs."""

import jax

from engine.computer.geister.model.games import Games

jax.config.update("jax_enable_x64", True)  # A set of cells takes 36 bits.
jax.tree_util.register_dataclass(Games)
