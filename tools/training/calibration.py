"""Tempers the belief, and finds how far the policy has to be blurred for each lower level."""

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
from tools.training.rollout import Networks

_TRUST = 0.75
"""This scales the belief's log-odds. Feints fool it at 1, and other habits do at 0.5."""
_EASY_AGAINST_RUSHING = 0.52
_NORMAL_AGAINST_POLICY = 0.17
_HALVINGS = 7
_RULES = ExitRule.CLASSIC, ExitRule.ARROW
"""The exit rules, in the order in which `Games.arrow` numbers them."""


def untempered(model: Model) -> Networks:
    """Returns the networks as they were before `calibrated`."""
    return Networks(model.policy, model.reading | {"odds": model.reading["odds"] / _TRUST})


def calibrated(networks: Networks, games: int) -> Model:
    """Returns a model that has no styles yet."""
    policy, reading = networks
    rng, rushing = np.random.default_rng(0), habit_of("rushing", "rushing", 1)
    reading = reading | {"odds": _TRUST * reading["odds"]}

    def blur(opponent: Policy, wanted: float) -> Floats:
        def score(rule: ExitRule, sharpness: float) -> float:
            def blurred(games: Games, _: Integers) -> Floats:
                return casual(policy, games, sharpness)

            set_ups = any_set_ups(games, rng)
            return float(duel(blurred, opponent, set_ups, reading, rule, rng).mean())

        return np.array([_bisected(partial(score, rule), wanted) for rule in _RULES], np.float32)

    sharpness: Weights = {
        Level.EASY: blur(in_bulk(rushing.repeat(games, 0)), _EASY_AGAINST_RUSHING),
        Level.NORMAL: blur(sampling(policy), _NORMAL_AGAINST_POLICY),
    }
    return Model(policy, reading, {}, sharpness)


def _bisected(score: Callable[[float], float], wanted: float) -> float:
    sharpness = 0.5
    for halving in range(2, _HALVINGS + 2):
        sharpness += 0.5**halving * (1 if score(sharpness) < wanted else -1)
    return sharpness
