"""One training run: its schedule, and all the state that a checkpoint has to hold."""

import numpy as np

from tools.training.league import League
from tools.training.learner import Learner
from tools.training.response import best_response
from tools.training.rollout import Networks, Seating
from tools.training.secrecy import Secrecy

SHARES = Seating(itself=8, styled=4, frozen=4, untuned=3, tuned=5, rivals=8)
"""Each kind of opponent has so many of every 32 boards."""
_RATE = [0, 0.02, 0.6, 1], [2e-5, 4e-4, 3e-4, 1e-5]
"""By the share of the run that is done, the learning rate runs in straight lines through these."""
_PROMOTION = 25
"""Every so many rounds, the best rivals join the tuned habits."""
_SEASON = 100
"""Every so many rounds, the networks are frozen and get a best response, and new rivals begin."""
_RESPONSE = 25
"""A best response is trained for this many rounds of its own."""


class Run:
    def __init__(self, start: Networks, seed: int, rounds: int, boards: int) -> None:
        self._rng, self._boards = np.random.default_rng(seed), boards
        seating = Seating._make(share * boards // sum(SHARES) for share in SHARES)
        self._league = League(seating, self._rng)
        self.learner = Learner(start, boards, self._rng)
        self._secrecy = Secrecy(start.reading, boards)
        self.round, self.rounds = 0, rounds
        self._versions: list[Networks] = []
        self._responses: list[Networks] = []
        self._exploited = 0.0

    def advance(self) -> None:
        """Plays a round of 40 own moves for each board, and learns from them."""
        if self.round % _SEASON == 0:
            self._begin_season()
        frozen = [kept[self._rng.integers(len(kept))] for kept in (self._versions, self._responses)]
        experience = self._league.play(self.learner.networks, frozen)
        rate = float(np.interp(self.round / self.rounds, *_RATE))
        self.learner.learn(experience, rate, self._secrecy.price)
        self._secrecy.reprice(experience.games)
        self.round += 1
        if self.round % _PROMOTION == 0:
            self._league.promote_rivals()

    def report(self) -> str:
        """The progress since the last report."""
        scores = self._league.scores()
        games = sum(games for _, games in scores.values())
        shares = (f"{name} {score:.0%}" for name, (score, _) in scores.items() if name != "itself")
        return (
            f"round {self.round}  {games} games  {'  '.join(shares)}"
            f"  latest response scores {self._exploited:.0%}"
            f"  read {self._secrecy.accuracy:.0%}  price {self._secrecy.price:.3f}"
        )

    def _begin_season(self) -> None:
        version = self.learner.networks
        response, self._exploited = best_response(version, self._boards, _RESPONSE, self._rng)
        self._versions.append(version)
        self._responses.append(response)
        # A population stays with the trick that it knows, so every other one starts afresh.
        self._league.replace_rivals(afresh=len(self._versions) % 2 == 1)
