"""The moves of Geister in words."""

from collections.abc import Sequence

from bot.locales import Translator, phrase
from bot.screens.geister import position
from bot.screens.geister.position import KIND_MARKS, SIDE_MARKS
from engine.games.geister.board import OUT
from engine.games.geister.state import Kind
from engine.games.geister.view import View

_MOVES = {
    None: phrase("{side} moved {origin} → {target}."),
    Kind.GOOD: phrase("{side} moved {origin} → {target} and captured a good ghost 😇."),
    Kind.BAD: phrase("{side} moved {origin} → {target} and captured a bad ghost 😈."),
}


def latest(view: View, t: Translator) -> list[str]:
    if view.last_move is None:
        return []
    if not any(view.graveyards):
        return [_last_move(view, t)]
    graveyards = (
        f"{SIDE_MARKS[seat]} {''.join(KIND_MARKS[kind] for kind in lost) or '–'}"
        for seat, lost in enumerate(view.graveyards)
    )
    return [_last_move(view, t), t("Graveyards: {lost}", lost=" · ".join(graveyards))]


def whole(views: Sequence[View], t: Translator) -> list[str]:
    moves = (f"{view.moves_played}. {_last_move(view, t)}" for view in views[1:])
    opening, end = position.in_words(views[0], t), position.in_words(views[-1], t)
    return [t("At the start:"), opening, "", *moves, "", t("At the end:"), end]


def _last_move(view: View, t: Translator) -> str:
    assert view.last_move
    origin, target = view.last_move
    side = position.side((view.moves_played - 1) % 2, t)
    if target == OUT:
        return t("{side} stepped off the board at {origin}.", side=side, origin=origin)
    return t(_MOVES[view.last_capture], side=side, origin=origin, target=target)
