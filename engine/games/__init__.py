"""The pure rules of every game that can be hosted."""

from typing import cast

from engine.games.game import AnyGame
from engine.games.geister import Geister
from engine.games.geisterwaeldchen import Geisterwaeldchen

GAMES = {game.name: cast(AnyGame, game) for game in (Geister(), Geisterwaeldchen())}
DEFAULT_GAME = Geister.name
