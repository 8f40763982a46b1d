"""Rules, game sessions and their storage. Nothing here knows of Discord.

Only what `__all__` names is public: enough to play a game by its rules in a program of your own.
"""

from engine.games import GAMES
from engine.games.game import Outcome
from engine.refusal import Refusal

__all__ = ["GAMES", "Outcome", "Refusal"]
