"""The buttons of a turn of Geisterwäldchen.

Every step of a turn has the same rows: a place for each child, and the die below them. So a second
tap on Roll lands on the rolled die, whether the chat keeps the message's top or its bottom still.
"""

from bot.locales import Translator, phrase
from bot.screens.geisterwaeldchen.children import NAMES, SYMBOLS, neutral_mark
from bot.screens.presenter import acting, picking
from bot.screens.screen import Button, Rows, Style, rows_of
from engine.games.geisterwaeldchen.state import GHOSTS, Child, TurnTask
from engine.games.geisterwaeldchen.track import GHOST, Landing, Way, landing
from engine.games.geisterwaeldchen.turns import JOKER, ROLL
from engine.games.geisterwaeldchen.view import View
from engine.tables.view import TableView

LANDINGS = {
    Way.ALONE: (phrase("→ {space}"), Style.GREY),
    Way.WITH_DWARF: (phrase("→ {space} 🧙"), Style.BLUE),
    Way.RIVER: (phrase("→ river!"), Style.RED),
    Way.SUN: (phrase("→ sun"), Style.BLUE),
    Way.GOAL: (phrase("→ goal"), Style.GREEN),
}


def for_turn(table: TableView, view: View, t: Translator) -> Rows:
    rows = rows_of(2, (_child(table, view, child, t) for child in view.owners))
    if view.task is TurnTask.LIFT:
        rows[0] = [_ghost(table, number, t) for number in GHOSTS]
    return [*rows, _die(table, view, t)]


def destination(view: View, child: Child) -> Landing:
    """Where the roll leads a child. One who only just reaches the dwarf does not move him."""
    assert isinstance(view.face, int)
    way, space = landing(view.track, view.dwarf, view.spaces[child], view.face)
    return Landing(Way.ALONE if way is Way.WITH_DWARF and space == view.dwarf else way, space)


def _child(table: TableView, view: View, child: Child, t: Translator) -> Button:
    action, name = f"{view.task} {child}", t(NAMES[child]) + neutral_mark(view, child)
    if action not in table.actions:
        return Button(name, picking(table, child), SYMBOLS[child], enabled=False)
    if view.task is TurnTask.CATCH:
        return Button(name, acting(table, action), SYMBOLS[child], Style.BLUE)
    way, space = destination(view, child)
    label, style = LANDINGS[way]
    label = f"{neutral_mark(view, child)} {t(label, space=space)}".lstrip()
    return Button(label, acting(table, action), SYMBOLS[child], style)


def _ghost(table: TableView, number: int, t: Translator) -> Button:
    action, label = f"{TurnTask.LIFT} {number}", t("Ghost {ghost}", ghost=number)
    return Button(label, acting(table, action), "👻", Style.BLUE, action in table.actions)


def _die(table: TableView, view: View, t: Translator) -> list[Button]:
    if view.task is not TurnTask.ROLL:
        face = "🃏" if view.face is None else "👻" if view.face == GHOST else str(view.face)
        return [Button(face, picking(table, ROLL), "🎲", enabled=False)]
    buttons = [Button(t("Roll"), acting(table, ROLL), "🎲", Style.GREEN)]
    if JOKER in table.actions:
        buttons.append(Button(t("Joker"), acting(table, JOKER), style=Style.BLUE))
    return buttons
