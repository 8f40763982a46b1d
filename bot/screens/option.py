"""The words of an option that is set by its name, and the options that every game has.

One declaration gives the option its page on the panel, its line on the card and its subcommand.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from bot.locales import Translator, phrase
from engine.games.game import Value


class Parameter(NamedTuple):
    """An argument of a slash command."""

    name: str
    description: str
    values: type[bool] | type[str] | range | Mapping[Any, str]
    """Yes or no, a text, a whole number, or a choice with the label of each value."""


class Option(NamedTuple):
    """Its texts are untranslated phrases."""

    name: str
    """The field that holds it, and its subcommand of /option."""
    label: str
    explanation: str
    offered: Collection[Any]
    """The values on the panel."""
    worded: Callable[[Any, Translator], str]
    command: str
    """The description of its subcommand."""
    parameter: Parameter

    def in_force(self, options: Value, t: Translator) -> str:
        return self.worded(getattr(options, self.name), t)


TABLE_OPTIONS = (
    Option(
        "rated",
        phrase("Rating"),
        phrase("Whether the result changes your ratings."),
        (True, False),
        lambda on, t: t("Rated") if on else t("Not rated"),
        phrase("Play with or without a change of ratings"),
        Parameter("enabled", phrase("Whether the game is rated"), bool),
    ),
)
