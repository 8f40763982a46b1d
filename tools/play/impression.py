"""Reads many opponents at once, move by move, as `hard` reads one from a game's history."""

from typing import NamedTuple

import numpy as np

from engine.computer.geister.model import styles
from engine.computer.geister.model.games import MOVER, Games
from engine.computer.geister.model.geometry import START, Floats, Integers
from engine.computer.geister.model.reading import believing, possible, read
from engine.computer.geister.model.weights import Model


class Impression(NamedTuple):
    """What one side's moves have shown so far, in each game."""

    earlier: Integers
    """These are that side's cells before its latest move."""
    chances: Floats
    """These are by game, style and set-up."""

    @classmethod
    def first(cls, model: Model, count: int) -> "Impression":
        return cls(np.tile(START, (count, 1)), np.tile(styles.prior(model.styles), (count, 1, 1)))

    def after(self, model: Model, games: Games, moves: Integers) -> "Impression":
        """Takes in one more move in each game. The side that is being read is on turn."""
        turns = styles.Turns.of(model.policy, games, self.earlier, moves)
        likelihoods = styles.likelihoods(model.styles, turns)
        chances = styles.updated(model.styles, self.chances, likelihoods, turns.loss)
        return Impression(
            games.cells[:, MOVER], styles.normalised(chances, possible(games.turned()))
        )

    def believed(self, model: Model, games: Games) -> Games:
        """The same games, once the mover believes this of its enemy."""
        by_tells = read(model.reading, games)
        reading = styles.concluded(model.styles, self.chances, possible(games), by_tells)
        return believing(reading, games)
