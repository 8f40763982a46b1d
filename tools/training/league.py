"""Whom the learner meets: itself, frozen networks, and habits with fixed and changing styles."""

import jax
import numpy as np

from engine.computer.geister.model.games import WAITER, Games
from engine.computer.geister.model.reading import SET_UPS
from tools.exploiter import habits
from tools.exploiter.breeding import draw, mirrored, varied
from tools.exploiter.population import Population
from tools.exploiter.search import FEINTS
from tools.training.experience import Experience, experience_of
from tools.training.rivals import Rivals
from tools.training.rollout import Boards, Moves, Networks, Seating, play

_PROMOTED = 3
_FOUNDERS = 48


class League:
    def __init__(self, seating: Seating, rng: np.random.Generator) -> None:
        self._seating, self._rows, self._rng = seating, seating.rows(), rng
        self._tuned = Population(FEINTS)
        """It keeps every habit that was ever promoted. Those that still score are met most."""
        self._rivals = Rivals(FEINTS, rng)
        self._points, self._finished = np.zeros((2, sum(seating)))
        self._boards = self._dealt()

    def play(self, learner: Networks, frozen: list[Networks]) -> Experience:
        """Plays one round. Unfinished games go on in the next."""
        seed = self._rng.integers(2**31)
        played = play(self._seating, learner, frozen, self._boards, self._dealt(), seed)
        self._boards, turns = jax.device_get(played)
        self._record(turns)
        return experience_of(turns, self._seating)

    def scores(self) -> dict[str, tuple[float, int]]:
        """Returns the learner's score and games by kind of opponent, since the last call."""
        sums = {
            name: (self._points[rows].sum(), int(self._finished[rows].sum()))
            for name, rows in self._rows.items()
        }
        self._points[:] = self._finished[:] = 0
        return {name: (points / games, games) for name, (points, games) in sums.items() if games}

    def promote_rivals(self) -> None:
        """Adds the best rivals to the tuned habits, for both wings."""
        best = self._rivals.population.habits[self._rivals.population.ranking()[:_PROMOTED]]
        self._tuned.fade()
        self._tuned.add(np.concatenate([best, mirrored(best)]))

    def replace_rivals(self, *, afresh: bool) -> None:
        """Starts new rivals. Unless they start afresh, they descend from the best tuned habits."""
        known = self._tuned.habits[self._tuned.ranking()[: 0 if afresh else _FOUNDERS]]
        self._rivals = Rivals(np.concatenate([FEINTS, known]), self._rng)

    def _record(self, turns: Moves) -> None:
        over, score = turns.results
        odd = np.arange(len(over))[:, None] % 2 == 1
        points = (1 + np.where(odd, -score, score)) / 2
        self._points += (points * over).sum(0)
        self._finished += over.sum(0)
        for name, habitual in (("tuned", self._tuned), ("rivals", self._rivals)):
            rows = np.s_[:, self._rows[name]]
            habitual.record(turns.tickets[rows][over[rows]], 1 - points[rows][over[rows]])

    def _dealt(self) -> Boards:
        """A new game for each board, with the learner on turn."""
        rng, seating, rows, count = self._rng, self._seating, self._rows, sum(self._seating)
        manners, tickets = draw(count, rng), np.zeros(count, int)
        danger = self._tuned.scores(expected=0.4).astype(float) ** 4
        tickets[rows["tuned"]] = rng.choice(len(danger), seating.tuned, p=danger / danger.sum())
        manners[rows["tuned"]] = varied(self._tuned.habits[tickets[rows["tuned"]]], rng)
        tickets[rows["rivals"]], manners[rows["rivals"]] = self._rivals.seat(seating.rivals)
        good = SET_UPS[rng.integers(len(SET_UPS), size=(count, 2))]
        scripted = slice(rows["untuned"].start, None)
        good[scripted, WAITER] = habits.set_ups(manners[scripted], rng)
        limits = np.minimum(rng.integers(20, 400, count), 300)
        return Boards(Games.start(good, rng.integers(2, size=count), limits), manners, tickets)
