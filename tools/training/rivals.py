"""Habits that evolve against the model in the very games from which it learns."""

import numpy as np

from engine.computer.geister.model.geometry import Floats, Integers
from tools.exploiter.breeding import draw, mirrored
from tools.exploiter.population import Population

BOARDS = 192
_HABITS = 96
_GENERATION = 5 * _HABITS
"""A generation lasts this many games."""
_UNKNOWN = -1


class Rivals:
    def __init__(self, founders: Floats, rng: np.random.Generator) -> None:
        self._rng = rng
        self.population = Population(np.concatenate([founders, draw(_HABITS - len(founders), rng)]))
        self._members = np.full(BOARDS, _UNKNOWN)
        """Who plays on each board, unless it has been replaced since its game began."""
        self._games = 0

    def seat(self, boards: Integers) -> Floats:
        """The habits for new games, half of them on the other wing. Those that score play most."""
        danger = self.population.scores(expected=0.3).astype(float) ** 2
        self._members[boards] = self._rng.choice(_HABITS, len(boards), p=danger / danger.sum())
        habits = self.population.habits[self._members[boards]]
        return np.where(self._rng.random((len(boards), 1)) < 0.5, habits, mirrored(habits))

    def record(self, boards: Integers, points: Floats) -> None:
        known = self._members[boards] != _UNKNOWN
        self.population.record(self._members[boards[known]], points[known])
        self._games += len(boards)
        if self._games >= _GENERATION:
            before = self.population.habits.copy()
            self.population.fade()
            self.population.evolve(self._rng)
            replaced = (self.population.habits != before).any(1)
            self._members[replaced[self._members]] = _UNKNOWN
            self._games = 0
