"""`hard` without its proof and its search, which is cheap enough to play in bulk."""

from engine.computer.geister.model.caution import serious
from engine.computer.geister.model.games import Games
from engine.computer.geister.model.geometry import Floats, Integers
from engine.computer.geister.model.policy import candidates
from engine.computer.geister.model.weights import Model
from tools.play.impression import Impression


class StandIn:
    """Plays so many games in one `duel`, and reads each opponent as its moves come."""

    def __init__(self, model: Model, games: int) -> None:
        self._model = model
        self._earlier, self._chances = Impression.first(model, games)

    def watch(self, games: Games, rows: Integers, moves: Integers) -> None:
        self._earlier[rows], self._chances[rows] = self._of(rows).after(self._model, games, moves)

    def believed(self, games: Games, rows: Integers) -> Games:
        return self._of(rows).believed(self._model, games)

    def logits(self, games: Games, rows: Integers) -> Floats:
        return serious(self._model.deep, self.believed(games, rows), candidates(games))

    def _of(self, rows: Integers) -> Impression:
        return Impression(self._earlier[rows], self._chances[rows])
