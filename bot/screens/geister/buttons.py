"""The buttons of a private Geister board. A ghost's button keeps its place all game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.art.geister.icons import icon_name
from bot.locales import Translator, phrase
from bot.screens.button_id import on_board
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


class MoveIds(NamedTuple):
    """The legal moves, and the `custom_id`s that pick and make one, in a game or an exercise."""

    actions: Sequence[Action]
    pick: Callable[[str], str]
    act: Callable[[Action], str]
    confirm: Confirm = Confirm.NEVER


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
        Button(t("Save"), on_board(table.id, "save", layout_of(view, seat)), enabled=balanced),
    ]
    if table.viewer and table.viewer.setup:
        layouts.append(Button(t("Use saved"), on_board(table.id, "load", table.viewer.setup)))
    ready = acting(table, READY, showing=table.rules.secret_choices(view, seat))
    return [*rows_of(4, ghosts), layouts, [Button(t("Ready"), ready, "✅", Style.GREEN, balanced)]]


def confirming(table: TableView) -> Confirm:
    """Tells which moves the viewer wants to confirm."""
    return Confirm(table.viewer.confirm) if table.viewer else Confirm.NEVER


def move_ids(table: TableView) -> MoveIds:
    confirm = confirming(table)
    return MoveIds(table.actions, partial(picking, table), partial(acting, table), confirm)


def for_moving(
    ids: MoveIds, view: View, letters: Iterable[str], picked: str | None, t: Translator
) -> list[list[Button]]:
    """Gives a turn's rows. `picked` is a ghost's square, or a move that waits to be confirmed."""
    seat, origin = view.seat, picked_square(ids.actions, picked)
    assert seat is not None
    ghosts = _to_pick(ids, view, seat, letters, origin)
    directions = [
        _step(ids, view, f"{origin}{origin and neighbour(origin, way, seat)}", t(label), picked)
        or Button(t(label), ids.pick(way.name), enabled=False)  # Discord wants every id unique.
        for way, label in _DIRECTIONS.items()
    ]
    if picked and picked in ids.actions:
        confirm = Button(t("Confirm"), ids.act(picked), style=Style.GREEN)
        last = [confirm, Button(t("Cancel"), ids.pick(""))]
    else:
        last = list(filter(None, [_step(ids, view, f"{origin}{OUT}", t("Exit"), picked)]))
    return [*rows_of(4, ghosts), directions, last]


def picked_square(actions: Iterable[Action], picked: str | None) -> Square | None:
    """Gives the square that was picked, or None unless a ghost there can move."""
    origin = Move.of(picked).origin if picked else None
    return origin if origin and origin in {action[:2] for action in actions} else None


def targets(actions: Iterable[Action], picked: str | None) -> tuple[Square, ...]:
    moves = (Move.of(action) for action in actions if picked and action.startswith(picked))
    return tuple(sorted(move.target for move in moves if move.target != OUT))


def _ghost(seat: Seat, letter: str, kind: Kind, custom_id: str) -> Button:
    return Button(letter, custom_id, KIND_MARKS[kind], icon=icon_name(seat, kind))


def _to_pick(
    ids: MoveIds, view: View, seat: Seat, letters: Iterable[str], origin: Square | None
) -> Iterator[Button]:
    kinds, movable = view.kinds_of(seat), {action[:2] for action in ids.actions}
    for letter in letters:
        if (square := view.square_of(letter)) and (kind := kinds[square]):
            style = Style.BLUE if square == origin else Style.GREY
            ghost = _ghost(seat, letter, kind, ids.pick(square))
            yield ghost._replace(style=style, enabled=square in movable)
        else:
            yield Button(letter, ids.pick(letter), "🪦", enabled=False)


def _step(ids: MoveIds, view: View, move: Action, label: str, picked: str | None) -> Button | None:
    """Gives a direction's button, or None if the move is not legal."""
    if move not in ids.actions:
        return None
    if move == picked:
        return Button(label, ids.pick(move), style=Style.BLUE)
    target = Move.of(move).target
    asks_first = ids.confirm.applies(captures=any(one.square == target for one in view.ghosts))
    return Button(label, (ids.pick if asks_first else ids.act)(move), style=Style.GREEN)
