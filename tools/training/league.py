"""Whom the learner meets: itself, frozen policies, and habits with fixed and changing styles."""

import jax
import numpy as np

from engine.computer.geister.model.games import WAITER, Games, Results
from engine.computer.geister.model.geometry import Integers
from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.reading import SET_UPS
from engine.computer.geister.model.weights import Model
from tools.exploiter import habits
from tools.exploiter.breeding import draw, mirrored, varied
from tools.exploiter.population import Population
from tools.exploiter.search import FEINTS
from tools.play.impression import Impression
from tools.training.experience import Experience, experience_of
from tools.training.rivals import Rivals
from tools.training.rollout import Boards, Seating, play

_PROMOTED = 3
_FOUNDERS = 48


class League:
    def __init__(self, model: Model, seating: Seating, rng: np.random.Generator) -> None:
        self._model, self._first = jax.device_put(model), Impression.first(model, 1)
        self._seating, self._rows, self._rng = seating, seating.rows(), rng
        self._tuned = Population(FEINTS)
        """It keeps every habit that was ever promoted. Those that still score are met most."""
        self._rivals = Rivals(FEINTS, rng)
        self._points, self._finished = np.zeros((2, sum(seating)))
        blank = Impression.first(model, sum(seating))
        self._boards = self._dealt()._replace(of_mover=blank, of_waiter=blank)

    @property
    def games(self) -> int:
        """So many games have ended since `forget_scores`."""
        return int(self._finished.sum())

    def play(self, learner: Weights, frozen: Weights) -> Experience:
        """Plays one round. Unfinished games go on in the next."""
        fresh, seed = self._dealt(), self._rng.integers(2**31)
        self._boards, turns = play(
            self._seating, self._model, learner, frozen, self._boards, fresh, seed
        )
        experience: Experience = experience_of(turns, self._seating)
        self._record(*jax.device_get((turns.results, turns.tickets)))
        return experience

    def scores(self) -> dict[str, float]:
        """Returns the learner's score in those games, by kind of opponent."""
        return {
            name: self._points[rows].sum() / games
            for name, rows in self._rows.items()
            if (games := self._finished[rows].sum())
        }

    def forget_scores(self) -> None:
        self._points[:] = self._finished[:] = 0

    def promote_rivals(self) -> None:
        """Adds the best rivals to the tuned habits, for both wings."""
        best = self._rivals.population.habits[self._rivals.population.ranking()[:_PROMOTED]]
        self._tuned.fade()
        self._tuned.add(np.concatenate([best, mirrored(best)]))

    def replace_rivals(self, *, afresh: bool) -> None:
        """Starts new rivals. Unless they start afresh, they descend from the best tuned habits."""
        known = self._tuned.habits[self._tuned.ranking()[: 0 if afresh else _FOUNDERS]]
        self._rivals = Rivals(np.concatenate([FEINTS, known]), self._rng)

    def _record(self, results: Results, tickets: Integers) -> None:
        over, score = results
        odd = np.arange(len(over))[:, None] % 2 == 1
        points = (1 + np.where(odd, -score, score)) / 2
        self._points += (points * over).sum(0)
        self._finished += over.sum(0)
        for name, habitual in (("tuned", self._tuned), ("rivals", self._rivals)):
            rows = np.s_[:, self._rows[name]]
            habitual.record(tickets[rows][over[rows]], 1 - points[rows][over[rows]])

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
        games = Games.start(good, rng.integers(2, size=count), limits)
        return Boards(games, manners, tickets, self._first, self._first)
