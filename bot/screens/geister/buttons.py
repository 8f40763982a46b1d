"""The buttons of a private Geister board. They lie as the ghosts do in the picture."""

from bot.locales import Translator, phrase
from bot.screens.geister.position import KIND_MARKS
from bot.screens.presenter import acting, picking
from bot.screens.screen import Button, Rows, Style, rows_of
from engine.games.game import Seat
from engine.games.geister.arranging import READY, SHUFFLE, kind_action
from engine.games.geister.board import OUT, Direction, Square, as_seen, neighbour
from engine.games.geister.state import ExitRule, Kind
from engine.games.geister.view import View
from engine.tables.view import TableView

# With an arrow beside each word, the row would wrap on a phone.
_DIRECTIONS = {
    Direction.LEFT: phrase("Left"),
    Direction.UP: phrase("Up"),
    Direction.DOWN: phrase("Down"),
    Direction.RIGHT: phrase("Right"),
}


def for_arranging(table: TableView, view: View, seat: Seat, t: Translator) -> Rows:
    if not table.actions:
        return []
    own = _own_ghosts(view, seat)
    ghosts = (
        Button(square, acting(table, kind_action(square, _other(kind))), KIND_MARKS[kind])
        for square, kind in own.items()
    )
    label, balanced = t("Ready"), READY in table.actions
    if not balanced:
        label = t("Ready needs 4 good, not {count}", count=list(own.values()).count(Kind.GOOD))
    ready = acting(table, READY, showing=table.rules.secret_choices(view, seat))
    return [
        *rows_of(4, ghosts),
        [Button(t("Shuffle"), acting(table, SHUFFLE), "🔀")],
        [Button(label, ready, "✅", Style.GREEN, balanced)],
    ]


def for_moving(
    table: TableView, view: View, seat: Seat, picked: Square | None, t: Translator
) -> Rows:
    own = _own_ghosts(view, seat)
    movable = {action[:2] for action in table.actions}
    ghosts = (
        Button(
            square,
            picking(table, square),
            KIND_MARKS[kind],
            Style.BLUE if square == picked else Style.GREY,
            square in movable,
        )
        for square, kind in own.items()
    )
    origin = picked if picked in own else None
    directions = [
        _step(table, origin, origin and neighbour(origin, way, seat), t(label))
        for way, label in _DIRECTIONS.items()
    ]
    rows = [*rows_of(4, ghosts), directions]
    if view.exit_rule is ExitRule.CLASSIC:
        rows.append([_step(table, origin, OUT, t("Exit"))])
    return rows


def _step(table: TableView, origin: Square | None, target: str | None, label: str) -> Button:
    move = f"{origin}{target}"
    if move in table.actions:
        return Button(label, acting(table, move), style=Style.GREEN)
    # Even a disabled button needs an id that no other has.
    return Button(label, picking(table, label), enabled=False)


def _own_ghosts(view: View, seat: Seat) -> dict[Square, Kind]:
    """In reading order."""
    kinds = {square: kind for square, kind in view.kinds_of(seat).items() if kind}
    return {square: kinds[square] for square in sorted(kinds, key=lambda s: as_seen(s, seat)[::-1])}


def _other(kind: Kind) -> Kind:
    return Kind.BAD if kind is Kind.GOOD else Kind.GOOD
