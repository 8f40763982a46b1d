"""What a game has to provide in order to be shown."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.art.overlay import PLAIN, Overlay
from bot.locales import Translator, phrase
from bot.screens.button_id import SHOWING, on_board
from bot.screens.option import Option
from bot.screens.screen import Rows
from engine.games.game import Action, GameView, Seat
from engine.tables.view import TableView

ViewT = TypeVar("ViewT", bound=GameView)


class EndingText(NamedTuple):
    """One ending in three untranslated sentences, which may use `{winner}` and `{loser}`."""

    to_winner: str
    to_loser: str
    to_others: str


class Trace(NamedTuple):
    """One piece's way through a game, up to some step."""

    piece: str | None = None
    text: str | None = None
    overlay: Overlay = PLAIN
    pieces: Mapping[str, str] = {}
    """All that can be traced, with their labels."""
    guesses: Mapping[str, str] = {}
    """What the viewer can mark this piece as, with the labels."""


class Presenter(ABC, Generic[ViewT]):
    """The words, buttons and pictures of one game. Class attributes are untranslated phrases.

    `names` are those of the seats, ready to be shown.
    """

    title: str
    pitch: str
    """Describes the game in one line, for its lobby."""
    rules: str
    options: Sequence[Option]
    endings: Mapping[str, EndingText | str]
    without_winner: str = phrase("Draw")
    colours: Mapping[str, tuple[str, str]] = {}
    """The symbol and the name of each colour that a player can choose."""

    @abstractmethod
    def draw(self, view: ViewT, overlay: Overlay = PLAIN) -> bytes: ...

    @abstractmethod
    def draw_rules(self) -> bytes: ...

    def overlay(self, table: TableView, view: ViewT, picked: str | None) -> Overlay:
        """What the picture shows of the viewer's own choices."""
        return PLAIN

    @abstractmethod
    def symbol(self, view: ViewT, seat: Seat) -> str:
        """How a seat is told apart in the picture."""

    @abstractmethod
    def colour(self, view: ViewT, seat: Seat, t: Translator) -> str: ...

    @abstractmethod
    def legend(self, view: ViewT, t: Translator) -> list[str]:
        """Explains the signs on the board and the buttons."""

    def warning(self, view: ViewT, t: Translator) -> str | None:
        """What the players must not overlook. It is a running game's first line."""
        return None

    @abstractmethod
    def news(self, view: ViewT, names: Sequence[str], t: Translator) -> str | None:
        """Tells in one short line what has happened since the viewer last acted.

        The viewer of a shared board is taken to be whoever is on turn.
        """

    def final_news(self, view: ViewT, names: Sequence[str], t: Translator) -> str | None:
        """Gives the news that is still worth telling below the result."""
        return self.news(view, names, t)

    @abstractmethod
    def story(self, view: ViewT, names: Sequence[str], t: Translator) -> list[str]:
        """Tells in full what led to this step of a replay."""

    @abstractmethod
    def task(
        self, table: TableView, view: ViewT, names: Sequence[str], picked: str | None, t: Translator
    ) -> str:
        """Whose turn it is and what they have to do. It is a running game's last line."""

    @abstractmethod
    def position(self, view: ViewT, t: Translator) -> str:
        """The whole position in words: the picture's alt text."""

    def text_board(self, view: ViewT, overlay: Overlay, t: Translator) -> str:
        return self.position(view, t)

    @abstractmethod
    def controls(self, table: TableView, view: ViewT, picked: str | None, t: Translator) -> Rows:
        """Gives at most four rows for `table.actions`, the last with room for one more button.

        `picked` is what earlier taps of this move have chosen.
        """

    def captures(self, table: TableView) -> Sequence[int]:
        """The steps to which a replay can jump."""
        return ()

    def trace(self, table: TableView, view: ViewT, piece: str | None, t: Translator, /) -> Trace:
        """`view` is that of the step that is shown. With no `piece`, the game may choose one."""
        return Trace()

    @abstractmethod
    def record(self, table: TableView, views: Sequence[ViewT], t: Translator, /) -> list[str]:
        """A whole game as plain text."""


def acting(table: TableView, action: Action, showing: str = "") -> str:
    """The `custom_id` of a button that carries out an action.

    With `showing`, it is refused once the player's secret choices are other than these.
    """
    argument = f"{action}{SHOWING}{showing}" if showing else action
    return on_board(table.id, "act", argument, table.turn.step)


def picking(table: TableView, choice: str) -> str:
    """The `custom_id` of a button that only changes what the board offers next."""
    return on_board(table.id, "pick", choice, table.turn.step)
