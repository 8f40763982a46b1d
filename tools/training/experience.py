"""What the learner's own moves in a round were worth, by generalised advantage estimation."""

from typing import NamedTuple

import jax
import jax.numpy as jnp

from engine.computer.geister.model.games import Games, Results
from engine.computer.geister.model.geometry import Floats, Integers
from engine.computer.geister.model.policy import DRAW
from tools.training.rollout import Moves, Seating

_MOVE_COST = 0.001
"""Each move costs this, so that a won game is finished."""
_LAMBDA = 0.8


class Experience(NamedTuple):
    games: Games
    moves: Integers
    log_chances: Floats
    advantages: Floats
    returns: Floats


def _experience_of(turns: Moves, seating: Seating) -> Experience:
    """The last turn of each side is left out, and only lends its value to those before it."""

    def own(array: Floats) -> Floats:
        parts = array[:-2:2], array[1:-2:2, : seating.itself]
        joined: Floats = jnp.concatenate([part.reshape(-1, *array.shape[2:]) for part in parts])
        return joined

    values = turns.values
    _, advantages = jax.lax.scan(
        _step_back, (values[-1], values[-2]), (values, turns.results), reverse=True
    )
    every = Experience(turns.games, turns.moves, turns.log_chances, advantages, advantages + values)
    experience: Experience = jax.tree.map(own, every)
    return experience


experience_of = jax.jit(_experience_of, static_argnums=1)


def _step_back(
    prospects: tuple[Floats, Floats], turn: tuple[Floats, Results]
) -> tuple[tuple[Floats, Floats], Floats]:
    """`prospects` say what follows the turn is worth, to its mover and to the other side."""
    (mover, other), (value, (over, score)) = prospects, turn
    mover = jnp.where(over, jnp.where(score, score, DRAW), mover)
    other = jnp.where(over, jnp.where(score, -score, DRAW), other)
    advantage = mover - _MOVE_COST - value
    return (other, value + _LAMBDA * advantage), advantage
