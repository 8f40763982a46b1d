"""One training run: its schedule, and all the state that a checkpoint has to hold.

The first stage learns the game. The second adds the tactical facts to what the policy sees, and
meets rivals that adapt all the time instead of habits that are searched for now and then.
"""

from copy import deepcopy

import numpy as np

from benchmarks.exploiter.breeding import mirrored
from benchmarks.exploiter.search import FEINTS, Effort, bred
from benchmarks.exploiter.trials import against_policy
from benchmarks.geister.bulk import sampling
from benchmarks.training.gradients import TACTICAL
from benchmarks.training.league import OPPONENTS, League
from benchmarks.training.learner import Learner
from benchmarks.training.rivals import Rivals
from engine.computer.geister.model.geometry import Floats
from engine.games.geister.state import ExitRule

ROUNDS = 1675
_FIRST_STAGE = 1300
_RATE = {0: 2e-4, 10: 2e-3, 300: 1.3e-3, 900: 1e-3, _FIRST_STAGE: 5e-5}
_RATE |= {_FIRST_STAGE + 10: 6e-4, 1500: 6e-4, 1535: 5.43e-4, ROUNDS: 3e-5}
_TEMPERATURE = {0: 0.02, 300: 0.012, 900: 0.008, _FIRST_STAGE: 0.005}
_SEARCH = 25
"""Rounds between two searches for habits that beat the policy."""
_EFFORT = Effort(habits=96, generations=12, games=6, finalists=3, final_games=0)
_FOUNDERS = 24
_VERSION = 100
"""Rounds between two past versions."""


class Run:
    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self.league = League(self._rng)
        self.learner = Learner(self.league.games, self._rng)
        self.learner.policy.frozen.update(TACTICAL)
        self.round = 0
        self._exploited = 0.0
        self._versions = [deepcopy(self.learner.policy.weights)]

    def advance(self) -> None:
        """Plays a round of 23,000 to 29,000 moves, and learns from them."""
        if self.round == _FIRST_STAGE:
            self.learner.policy.frozen.clear()
            self._admit_rivals()
        policy, reading = self.learner.policy.weights, self.learner.reading.weights
        past = self._versions[self._rng.integers(len(self._versions) // 3, len(self._versions))]
        rate, temperature = (
            float(np.interp(self.round, list(line), list(line.values())))
            for line in (_RATE, _TEMPERATURE)
        )
        self.learner.learn(self.league.play(policy, reading, past), rate, temperature)
        self.round += 1
        if self.round % _SEARCH == 0:
            rivals = self.league.rivals
            found = self._renew(rivals) if rivals else self._search()
            self.league.exploiters.fade()
            self.league.exploiters.add(np.concatenate([found, mirrored(found)]))
        if self.round % _VERSION == 0:
            self._versions.append(deepcopy(policy))

    def _renew(self, rivals: Rivals) -> Floats:
        """Admits new rivals, and returns the best of the old ones."""
        population = rivals.population
        best = population.ranking()[: _EFFORT.finalists]
        self._exploited = float(population.scores(population.score)[best].mean())
        self._admit_rivals()
        return population.habits[best]

    def _admit_rivals(self) -> None:
        known = self.league.exploiters
        founders = np.concatenate([FEINTS, known.habits[known.ranking()[: 2 * _FOUNDERS]]])
        self.league.admit(Rivals(founders, self._rng))

    def _search(self) -> Floats:
        """Every other search starts afresh, since a population stays with the trick it knows."""
        rng, learner, known = self._rng, self.learner, self.league.exploiters
        rule = list(ExitRule)[rng.integers(len(ExitRule))]
        trial = against_policy(sampling(learner.policy.weights), learner.reading.weights, rule)
        afresh = self.round // _SEARCH % 2
        founders = FEINTS if afresh else known.habits[known.ranking()[:_FOUNDERS]]
        found = bred(founders, trial, _EFFORT, rng)
        self._exploited = float(trial(found.repeat(100, 0), rng).mean())
        return found

    def report(self) -> str:
        """The progress since the last report."""
        league, learner = self.league, self.learner
        scores = "  ".join(
            f"{name} {league.points[rows].sum() / max(league.finished[rows].sum(), 1):.0%}"
            for name, rows in OPPONENTS.items()
            if name != "self" and rows.stop <= len(league.games)
        )
        games = league.finished.sum()
        league.points[:] = league.finished[:] = 0
        return (
            f"round {self.round}  {games:.0f} games  {scores}  newest {1 - self._exploited:.0%}"
            f"  read {learner.accuracy:.0%}  price {learner.price:.3f}"
            f"  entropy {learner.entropy:.2f}"
        )
