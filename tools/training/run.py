"""One training run: its schedule, and all the state that a checkpoint has to hold."""

from copy import deepcopy

import numpy as np

from tools.training.league import OPPONENTS, League
from tools.training.learner import Learner

ROUNDS = 1900
_RATE = {0: 2e-4, 10: 2e-3, 300: 1.3e-3, 1300: 8e-4, ROUNDS: 3e-5}
_TEMPERATURE = {0: 0.02, 200: 0.012, 800: 0.007, 1400: 0.005}
_READABLE = {0: 0.6, 900: 0.6, 1000: 0.625}
"""These three schedules give a value for some rounds, and run in a straight line between them."""
_PROMOTION = 25
"""Every so many rounds, the best rivals join the tuned habits."""
_SEASON = 100
"""Every so many rounds, the policy is kept as a past version and new rivals begin."""


class Run:
    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self.league = League(self._rng)
        self.learner = Learner(self.league.games, self._rng)
        self.round = 0
        self._exploited = 0.0
        self._versions = [deepcopy(self.learner.policy.weights)]

    def advance(self) -> None:
        """Plays a round of 29,000 moves, and learns from them."""
        policy, reading = self.learner.policy.weights, self.learner.reading.weights
        past = self._versions[self._rng.integers(len(self._versions) // 3, len(self._versions))]
        schedule = (
            float(np.interp(self.round, list(line), list(line.values())))
            for line in (_RATE, _TEMPERATURE, _READABLE)
        )
        self.learner.learn(self.league.play(policy, reading, past), *schedule)
        self.round += 1
        if self.round % _PROMOTION == 0:
            self._exploited = self.league.promote_rivals()
        if self.round % _SEASON == 0:
            self._versions.append(deepcopy(policy))
            # A population stays with the trick that it knows, so every other one starts afresh.
            self.league.replace_rivals(afresh=len(self._versions) % 2 == 1)

    def report(self) -> str:
        """The progress since the last report."""
        league, learner = self.league, self.learner
        scores = "  ".join(
            f"{name} {league.points[rows].sum() / max(league.finished[rows].sum(), 1):.0%}"
            for name, rows in OPPONENTS.items()
            if name != "self"
        )
        games = league.finished.sum()
        league.points[:] = league.finished[:] = 0
        return (
            f"round {self.round}  {games:.0f} games  {scores}"
            f"  best rivals {1 - self._exploited:.0%}  read {learner.accuracy:.0%}"
            f"  price {learner.price:.3f}  entropy {learner.entropy:.2f}"
        )
