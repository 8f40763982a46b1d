"""The children's names and symbols, as in the picture."""

from collections.abc import Mapping

from bot.locales import Translator, phrase
from engine.games.geisterwaeldchen.state import Child
from engine.games.geisterwaeldchen.view import View

NEUTRAL = "°"
"""Marks a child who belongs to no player."""

SYMBOLS = {
    Child.RED: "❤️",
    Child.BLUE: "🔷",
    Child.GREEN: "🍀",
    Child.YELLOW: "⭐",
    Child.PURPLE: "🌙",
    Child.ORANGE: "🔺",
}
NAMES = {
    Child.RED: phrase("Red"),
    Child.BLUE: phrase("Blue"),
    Child.GREEN: phrase("Green"),
    Child.YELLOW: phrase("Yellow"),
    Child.PURPLE: phrase("Purple"),
    Child.ORANGE: phrase("Orange"),
}
COLOURS: Mapping[str, tuple[str, str]] = {one: (SYMBOLS[one], NAMES[one]) for one in Child}


def marked(child: Child, t: Translator) -> str:
    return f"{SYMBOLS[child]} {t(NAMES[child])}"


def neutral_mark(view: View, child: Child) -> str:
    """Marks a neutral child on a button, which has no room for a word. The legend explains it."""
    return NEUTRAL if view.owners[child] is None else ""
