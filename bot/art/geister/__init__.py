"""The pictures of Geister."""

from bot.art.geister.board import draw
from bot.art.geister.rules import rules_picture

__all__ = ["draw", "rules_picture"]
