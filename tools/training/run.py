"""One training run: its schedule, and all the state that a checkpoint has to hold."""

import numpy as np

from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.weights import Model
from tools.training.league import League
from tools.training.learner import Learner, Prices
from tools.training.response import best_response
from tools.training.rollout import Seating
from tools.training.secrecy import Secrecy

SHARES = Seating(itself=16, styled=3, frozen=4, untuned=3, tuned=3, rivals=3)
"""Each kind of opponent has so many of every 32 boards."""

# By the share of the run that is done, these two run in straight lines through their points.
_RATE = [0, 0.01, 1], [2e-5, 9e-4, 5e-5]
_CERTAINTY = [0, 0.5, 1], [0.02, 0.011, 0.006]
_STRAYING = 0.1

_PROMOTION = 15
"""Every so many rounds, the best rivals join the tuned habits."""
_SEASON = 90
"""Every so many rounds, the policy is frozen and gets a best response, and new rivals begin."""
_RESPONSE = 12
"""A best response is trained on this many games for each board."""


class Run:
    def __init__(self, model: Model, policy: Weights, seed: int, rounds: int, boards: int) -> None:
        """Trains `policy`. The players read each other by `model`, which does not change."""
        self._model, self._rng, self._boards = model, np.random.default_rng(seed), boards
        seating = Seating._make(share * boards // sum(SHARES) for share in SHARES)
        self.league = League(model, seating, self._rng)
        self.learner = Learner(policy, boards, self._rng)
        self._secrecy = Secrecy(model.reading, boards)
        self.round, self.rounds = 0, rounds
        self._frozen: list[Weights] = []
        self._exploited = 0.0

    def advance(self) -> None:
        """Plays a round of games, and learns from it."""
        if self.round % _SEASON == 0:
            self._begin_season()
        frozen = self._frozen[self._rng.integers(len(self._frozen))]
        experience = self.league.play(self.learner.policy, frozen)
        self._secrecy.reprice(experience.games)
        done = self.round / self.rounds
        rate, certainty = (float(np.interp(done, *points)) for points in (_RATE, _CERTAINTY))
        self.learner.learn(experience, rate, Prices(certainty, _STRAYING, self._secrecy.price))
        self.round += 1
        if self.round % _PROMOTION == 0:
            self.league.promote_rivals()

    def report(self) -> str:
        """The progress since the last report."""
        games, scores = self.league.games, self.league.scores()
        self.league.forget_scores()
        shares = (f"{name} {score:.0%}" for name, score in scores.items() if name != "itself")
        return (
            f"round {self.round}  {games} games  {'  '.join(shares)}"
            f"  latest response scores {self._exploited:.0%}"
            f"  read {self._secrecy.accuracy:.0%}  price {self._secrecy.price:.3f}"
        )

    def _begin_season(self) -> None:
        version, games = self.learner.average, _RESPONSE * self._boards
        response, self._exploited = best_response(
            self._model, version, self._boards, games, self._rng
        )
        self._frozen += version, response
        # A population stays with the trick that it knows, so every other one starts afresh.
        self.league.replace_rivals(afresh=self.round // _SEASON % 2 == 0)
