"""Trains a best response: a copy of the networks that learns to beat them, and nobody else."""

import numpy as np

from tools.training.league import League
from tools.training.learner import Learner
from tools.training.rollout import Networks, Seating

_RATE = 5e-4


def best_response(
    target: Networks, boards: int, rounds: int, rng: np.random.Generator
) -> tuple[Networks, float]:
    """Returns the response, and its score against the target in the last quarter of the rounds."""
    league, learner = League(Seating(frozen=boards), rng), Learner(target, boards, rng)
    for number in range(rounds):
        if number == rounds * 3 // 4:
            league.scores()
        learner.learn(league.play(learner.networks, [target]), _RATE, price=0.0)
    score, _ = league.scores()["frozen"]
    return learner.networks, score
