"""Finds how far the policy has to be blurred for each lower level."""

from collections.abc import Callable
from functools import partial

import numpy as np

from engine.computer.geister.model.caution import casual
from engine.computer.geister.model.games import Games
from engine.computer.geister.model.geometry import Floats, Integers
from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.weights import Model
from engine.computer.level import Level
from engine.games.geister.state import ExitRule
from tools.exploiter.breeding import habit_of
from tools.exploiter.trials import in_bulk
from tools.play.bulk import Policy, any_set_ups, duel, sampling

_EASY_AGAINST_RUSHING = 0.52
_NORMAL_AGAINST_POLICY = 0.17
_HALVINGS = 7
_RULES = ExitRule.CLASSIC, ExitRule.ARROW
"""The exit rules, in the order in which `Games.arrow` numbers them."""


def calibrated(model: Model, games: int) -> Weights:
    """Returns each level's sharpness under each exit rule."""
    policy, reading = model.policy, model.reading
    rng, rushing = np.random.default_rng(0), habit_of("rushing", "rushing", 1)

    def blur(opponent: Policy, wanted: float) -> Floats:
        def score(rule: ExitRule, sharpness: float) -> float:
            def blurred(games: Games, _: Integers) -> Floats:
                return casual(policy, games, sharpness)

            set_ups = any_set_ups(games, rng)
            return float(duel(blurred, opponent, set_ups, reading, rule, rng).mean())

        return np.array([_bisected(partial(score, rule), wanted) for rule in _RULES], np.float32)

    return {
        Level.EASY: blur(in_bulk(rushing.repeat(games, 0)), _EASY_AGAINST_RUSHING),
        Level.NORMAL: blur(sampling(policy), _NORMAL_AGAINST_POLICY),
    }


def _bisected(score: Callable[[float], float], wanted: float) -> float:
    sharpness = 0.5
    for halving in range(2, _HALVINGS + 2):
        sharpness += 0.5**halving * (1 if score(sharpness) < wanted else -1)
    return sharpness
