"""Trains a best response to the deep policy, to measure how far that can be exploited."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.weights import SHIPPED, Model, load
from tools.training.league import League
from tools.training.learner import COMPARED, Learner, Prices
from tools.training.rollout import Seating

_RATE = 5e-4
_PRICES = Prices(certainty=0.005)
_SCORED = 0.1
"""The score comes from this last share of the games."""


def best_response(
    model: Model, target: Weights, boards: int, games: int, rng: np.random.Generator
) -> tuple[Weights, float]:
    """Returns a copy of the target that has learned to beat it in so many games, and its score."""
    league, learner = League(model, Seating(frozen=boards), rng), Learner(target, boards, rng)
    for stage in (1 - _SCORED) * games, _SCORED * games:
        league.forget_scores()
        while league.games < stage:
            learner.learn(league.play(learner.policy, target), _RATE, _PRICES)
    return learner.policy, league.scores()["frozen"]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.response", description=__doc__)
    parser.add_argument("--games", type=int, default=2_000_000)
    parser.add_argument("--boards", type=int, default=768, help="more suit a GPU")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=Path, default=SHIPPED)
    arguments = parser.parse_args(argv)
    if arguments.games < 1 or arguments.boards < COMPARED:
        parser.error(f"--games must be at least 1, and --boards at least {COMPARED}")
    model, rng = load(arguments.weights), np.random.default_rng(arguments.seed)
    _, score = best_response(model, model.deep, arguments.boards, arguments.games, rng)
    print(f"The response scores {score:.1%}.")


if __name__ == "__main__":
    main()
