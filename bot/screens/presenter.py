"""What a game has to provide in order to be shown."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from bot.locales import Translator
from bot.screens.button_id import SHOWING, Verb, on_board
from bot.screens.screen import Rows
from engine.games.game import Action, GameView, Outcome, Seat, Value
from engine.tables.view import TableView

NEUTRAL = "°"
"""Marks a piece that belongs to no player."""

OptionsT = TypeVar("OptionsT", bound=Value)
ViewT = TypeVar("ViewT", bound=GameView)


class Presenter(ABC, Generic[OptionsT, ViewT]):
    """The words, buttons and pictures of one game. Class attributes are untranslated phrases."""

    title: str
    pitch: str
    """One line for a lobby."""
    rules: str

    @abstractmethod
    def draw(self, view: ViewT) -> bytes: ...

    @abstractmethod
    def draw_rules(self) -> bytes: ...

    @abstractmethod
    def mark(self, seat: Seat, t: Translator) -> str:
        """How a seat is told apart in the picture: a symbol and its colour."""

    def neutral(self, view: ViewT) -> list[str]:
        """The symbols of the pieces that belong to no player."""
        return []

    @abstractmethod
    def options(self, options: OptionsT, t: Translator) -> list[str]:
        """A line for each option in force."""

    @abstractmethod
    def task(self, table: TableView, view: ViewT, names: Sequence[str], t: Translator) -> str:
        """Whose turn it is and what they have to do. It is a running game's first line."""

    @abstractmethod
    def story(self, view: ViewT, t: Translator) -> list[str]:
        """What has just happened."""

    @abstractmethod
    def position(self, view: ViewT, t: Translator) -> str:
        """The whole position in words: the picture's alt text."""

    def text_board(self, view: ViewT, t: Translator) -> str:
        return self.position(view, t)

    @abstractmethod
    def controls(self, table: TableView, view: ViewT, picked: str | None, t: Translator) -> Rows:
        """At most four rows for `table.actions`. `picked` is the first of two taps."""

    @abstractmethod
    def verdict(self, outcome: Outcome, t: Translator) -> tuple[str | None, str]:
        """The result, if the winners' names do not tell it, and its reason."""

    @abstractmethod
    def record(self, views: Sequence[ViewT], t: Translator) -> list[str]:
        """A whole game as plain text."""


AnyPresenter = Presenter[Value, GameView]


def acting(table: TableView, action: Action, showing: str = "") -> str:
    """The `custom_id` of a button that carries out an action.

    With `showing`, it is refused once the player's secret choices are other than these.
    """
    argument = f"{action}{SHOWING}{showing}" if showing else action
    return on_board(table.id, Verb.ACT, argument, table.turn.step)


def picking(table: TableView, choice: str) -> str:
    """The `custom_id` of a button that only changes what the other buttons do."""
    return on_board(table.id, Verb.PICK, choice, table.turn.step)
