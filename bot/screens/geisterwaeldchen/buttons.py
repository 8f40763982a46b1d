"""The buttons of a turn of Geisterwäldchen."""

from bot.locales import Translator, phrase
from bot.screens.geisterwaeldchen.children import SYMBOLS, name_of
from bot.screens.presenter import acting
from bot.screens.screen import Button, Rows, Style, rows_of
from engine.games.game import Action
from engine.games.geisterwaeldchen.state import CHILDREN, Child, Task
from engine.games.geisterwaeldchen.track import Landing, Way, landing
from engine.games.geisterwaeldchen.view import View
from engine.tables.view import TableView

_LANDINGS = {
    Way.ALONE: (phrase("{child} → {space}"), Style.GREY),
    Way.WITH_DWARF: (phrase("{child} → {space} 🧙"), Style.BLUE),
    Way.RIVER: (phrase("{child} → river! 🌊"), Style.RED),
    Way.SUN: (phrase("{child} → sun ☀️"), Style.BLUE),
    Way.GOAL: (phrase("{child} → goal 🏁"), Style.GREEN),
}


def for_turn(table: TableView, view: View, t: Translator) -> Rows:
    return rows_of(2, (_button(table, view, action, t) for action in table.actions))


def destination(view: View, child: Child) -> Landing:
    """Where the roll leads a child. One who only just reaches the dwarf does not move him."""
    assert isinstance(view.face, int)
    way, space = landing(view.track, view.dwarf, view.spaces[child], view.face)
    return Landing(Way.ALONE if way is Way.WITH_DWARF and space == view.dwarf else way, space)


def _button(table: TableView, view: View, action: Action, t: Translator) -> Button:
    custom_id = acting(table, action)
    match action.split():
        case [Task.MOVE, name]:
            child = Child(name)
            way, space = destination(view, child)
            label, style = _LANDINGS[way]
            label = t(label, child=name_of(view, child, t), space=space)
            return Button(label, custom_id, SYMBOLS[child], style)
        case [Task.CATCH, name]:
            child = Child(name)
            return Button(
                t("Catch {child}", child=name_of(view, child, t)), custom_id, SYMBOLS[child]
            )
        case [Task.LIFT, number]:
            return Button(t("Lift ghost {ghost}", ghost=number), custom_id, "👻", Style.BLUE)
        case [Task.ROLL]:
            # On a phone, the line that says whose turn it is may have scrolled out of sight.
            symbol = SYMBOLS[CHILDREN[table.turn.seats[0]]]
            return Button(t("Roll"), custom_id, symbol, Style.GREEN)
    return Button(t("Joker"), custom_id, "🃏", Style.BLUE)
