"""What a game has to provide in order to be shown in a browser."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from bot.locales import Translator
from bot.web.messages import Json, Wish
from engine.games.game import Action, GameView
from engine.tables import TableView

ViewT = TypeVar("ViewT", bound=GameView, contravariant=True)


class WebPresenter(Protocol[ViewT]):
    def board(self, table: TableView, view: ViewT, t: Translator) -> Json:
        """The pieces, and what can be done with them."""

    def task(self, table: TableView, view: ViewT, names: Sequence[str], t: Translator) -> str:
        """Whose turn it is and what they have to do."""

    def buttons(self, table: TableView, view: ViewT, t: Translator) -> list[Json]:
        """Gives the buttons for the actions that are not done on the board."""

    def guide(self, t: Translator) -> list[str]:
        """The goal and the controls, in a few sentences."""


def acting(table: TableView, *actions: Action, showing: str = "") -> Json:
    return {"type": "act", "actions": actions, "step": table.turn.step, "showing": showing or None}


def asking(wish: Wish) -> Json:
    return {"type": "ask", "wish": wish}


def button(
    label: str,
    request: Json | None,
    *,
    primary: bool = False,
    question: str = "",
    repeats: bool = False,
    apart: bool = False,
) -> Json:
    """Describes a button to the page. `static/types.js` says what each field does."""
    looks = {"primary": primary, "repeats": repeats, "apart": apart}
    return {"label": label, "request": request, "question": question, **looks}
