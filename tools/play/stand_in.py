"""`hard` without its proof and its search, which is cheap enough to play in bulk."""

import numpy as np

from engine.computer.geister.model import styles
from engine.computer.geister.model.caution import serious
from engine.computer.geister.model.games import MOVER, Games
from engine.computer.geister.model.geometry import START, Floats, Integers
from engine.computer.geister.model.policy import candidates
from engine.computer.geister.model.reading import Reading, believing, possible, read
from engine.computer.geister.model.weights import Model


class StandIn:
    """Plays so many games in one `duel`, and reads each opponent as its moves come."""

    def __init__(self, model: Model, games: int) -> None:
        self._model = model
        self._earlier = np.tile(START, (games, 1))
        self._chances = np.tile(styles.prior(model.styles), (games, 1, 1))

    def watch(self, games: Games, rows: Integers, moves: Integers) -> None:
        weights = self._model.styles
        turns = styles.Turns.of(self._model.policy, games, self._earlier[rows], moves)
        likelihoods = styles.likelihoods(weights, turns)
        chances = styles.updated(weights, self._chances[rows], likelihoods, turns.loss)
        self._chances[rows] = styles.normalised(chances, possible(games.turned()))
        self._earlier[rows] = games.cells[:, MOVER]

    def reading(self, games: Games, rows: Integers) -> Reading:
        by_tells = read(self._model.reading, games)
        return styles.concluded(self._model.styles, self._chances[rows], possible(games), by_tells)

    def logits(self, games: Games, rows: Integers) -> Floats:
        games = believing(self.reading(games, rows), games)
        return serious(self._model.policy, games, candidates(games))
