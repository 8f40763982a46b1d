"""The pictures of Geisterwäldchen."""

from bot.art.geisterwaeldchen.board import draw
from bot.art.geisterwaeldchen.rules import rules_picture

__all__ = ["draw", "rules_picture"]
