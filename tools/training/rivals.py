"""Habits that evolve against the model in the very games from which it learns."""

import numpy as np

from engine.computer.geister.model.geometry import Floats, Integers
from tools.exploiter.breeding import draw, mirrored
from tools.exploiter.population import Population

_HABITS = 96
_GENERATION = 5 * _HABITS
"""A generation lasts this many games."""


class Rivals:
    def __init__(self, founders: Floats, rng: np.random.Generator) -> None:
        self._rng = rng
        self.population = Population(np.concatenate([founders, draw(_HABITS - len(founders), rng)]))
        self._tickets = self._issued(_HABITS)
        """A replaced habit's successor gets a new one, so it inherits no unfinished game."""
        self._games = 0

    def seat(self, count: int) -> tuple[Integers, Floats]:
        """Returns tickets and habits, half on the other wing. Those that score play most."""
        danger = self.population.scores(expected=0.3).astype(float) ** 2
        members = self._rng.choice(_HABITS, count, p=danger / danger.sum())
        habits = self.population.habits[members]
        habits = np.where(self._rng.random((count, 1)) < 0.5, habits, mirrored(habits))
        return self._tickets[members], habits

    def record(self, tickets: Integers, points: Floats) -> None:
        games, members = np.nonzero(tickets[:, None] == self._tickets)
        self.population.record(members, points[games])
        self._games += len(games)
        if self._games >= _GENERATION:
            before = self.population.habits.copy()
            self.population.fade()
            self.population.evolve(self._rng)
            replaced = (self.population.habits != before).any(1)
            self._tickets[replaced] = self._issued(replaced.sum())
            self._games = 0

    def _issued(self, count: int) -> Integers:
        return self._rng.integers(2**62, size=count)
