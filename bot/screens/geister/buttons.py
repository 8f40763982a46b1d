"""The buttons of a private Geister board. Each ghost's stays where the ghost began."""

from bot.art.geister.icons import icon_name
from bot.locales import Translator, phrase
from bot.screens.button_id import Verb, on_board
from bot.screens.geister.position import KIND_MARKS
from bot.screens.presenter import acting, picking
from bot.screens.screen import Button, Rows, Style, rows_of
from engine.games.game import Action, Seat
from engine.games.geister.arranging import READY, SHUFFLE, kind_action, layout_of
from engine.games.geister.board import OUT, Direction, Move, Square, neighbour
from engine.games.geister.letters import LETTERS
from engine.games.geister.state import Kind
from engine.games.geister.view import View
from engine.preferences import Confirm
from engine.tables.view import TableView

# With an arrow beside each word, the row would wrap on a phone.
_DIRECTIONS = {
    Direction.LEFT: phrase("Left"),
    Direction.UP: phrase("Up"),
    Direction.DOWN: phrase("Down"),
    Direction.RIGHT: phrase("Right"),
}
_OTHER = {Kind.GOOD: Kind.BAD, Kind.BAD: Kind.GOOD}


def for_arranging(table: TableView, view: View, seat: Seat, t: Translator) -> Rows:
    if not table.actions:
        return [[]]
    kinds = view.kinds_of(seat)
    ghosts = (
        _ghost(seat, letter, kind, acting(table, kind_action(square, _OTHER[kind])))
        for letter in LETTERS[seat]
        if (square := view.square_of(letter)) and (kind := kinds[square])
    )
    balanced = READY in table.actions
    layouts = [
        Button(t("Shuffle"), acting(table, SHUFFLE)),
        Button(t("Save"), on_board(table.id, Verb.SAVE, layout_of(view, seat)), enabled=balanced),
    ]
    if table.viewer and table.viewer.setup:
        layouts.append(Button(t("Use saved"), on_board(table.id, Verb.LOAD, table.viewer.setup)))
    ready = acting(table, READY, showing=table.rules.secret_choices(view, seat))
    return [*rows_of(4, ghosts), layouts, [Button(t("Ready"), ready, "✅", Style.GREEN, balanced)]]


def for_moving(table: TableView, view: View, seat: Seat, picked: str | None, t: Translator) -> Rows:
    """`picked` is a ghost's square, or a whole move that waits to be confirmed."""
    origin = picked_square(table, picked)
    ghosts = (_to_pick(table, view, seat, letter, origin) for letter in LETTERS[seat])
    directions = [
        _step(table, view, origin, origin and neighbour(origin, way, seat), t(label), picked)
        for way, label in _DIRECTIONS.items()
    ]
    last = []
    if picked and picked in table.actions:
        confirm = Button(t("Confirm"), acting(table, picked), style=Style.GREEN)
        last = [confirm, Button(t("Cancel"), picking(table, ""))]
    elif f"{origin}{OUT}" in table.actions:
        last = [_step(table, view, origin, OUT, t("Exit"), picked)]
    return [*rows_of(4, ghosts), directions, last]


def picked_square(table: TableView, picked: str | None) -> Square | None:
    """None unless a ghost there can move."""
    origins = {Move.of(action).origin for action in table.actions}
    return picked[:2] if picked and picked[:2] in origins else None


def _ghost(seat: Seat, letter: str, kind: Kind, custom_id: str) -> Button:
    return Button(letter, custom_id, KIND_MARKS[kind], icon=icon_name(seat, kind))


def _to_pick(
    table: TableView, view: View, seat: Seat, letter: str, origin: Square | None
) -> Button:
    square = view.square_of(letter)
    kind = view.kinds_of(seat)[square] if square else None
    if square is None or kind is None:
        return Button(letter, picking(table, letter), "🪦", enabled=False)
    return _ghost(seat, letter, kind, picking(table, square))._replace(
        style=Style.BLUE if square == origin else Style.GREY,
        enabled=picked_square(table, square) is not None,
    )


def _step(
    table: TableView,
    view: View,
    origin: Square | None,
    target: str | None,
    label: str,
    picked: str | None,
) -> Button:
    move = f"{origin}{target}"
    if move not in table.actions:
        # Even a disabled button needs an id that no other has.
        return Button(label, picking(table, label), enabled=False)
    if move == picked:
        return Button(label, picking(table, move), style=Style.BLUE)
    asks_first = _needs_confirming(table, view, move)
    return Button(label, (picking if asks_first else acting)(table, move), style=Style.GREEN)


def _needs_confirming(table: TableView, view: View, move: Action) -> bool:
    wish = table.viewer.confirm if table.viewer else Confirm.NEVER
    captures = any(ghost.square == Move.of(move).target for ghost in view.ghosts)
    return wish == Confirm.ALWAYS or (wish == Confirm.CAPTURES and captures)
