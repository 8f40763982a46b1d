"""The pure rules of every game that can be hosted."""

from engine.games.game import AnyGame
from engine.games.geister import Geister
from engine.games.geisterwaeldchen import Geisterwaeldchen

GAMES: dict[str, AnyGame] = {game.name: game for game in (Geister(), Geisterwaeldchen())}
DEFAULT_GAME = Geister.name
