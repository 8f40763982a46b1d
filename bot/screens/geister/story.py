"""The moves of Geister in words."""

from collections.abc import Sequence

from bot.locales import Translator, phrase
from bot.screens.geister import position
from engine.games.geister.board import OUT, Move
from engine.games.geister.letters import captures
from engine.games.geister.state import Kind
from engine.games.geister.view import View
from engine.tables.view import TableView

_OWN = {
    None: phrase("You moved {letter}: {move}."),
    Kind.GOOD: phrase("You captured a good ghost: {move}."),
    Kind.BAD: phrase("You captured a bad ghost: {move}."),
}
_OPPONENTS = {
    None: phrase("{player} moved {letter}: {move}."),
    Kind.GOOD: phrase("{player} captured your good ghost: {move}."),
    Kind.BAD: phrase("{player} captured your bad ghost: {move}."),
}
_WATCHED = {
    None: phrase("{player} moved {letter}: {move}."),
    Kind.GOOD: phrase("{player} captured a good ghost: {move}."),
    Kind.BAD: phrase("{player} captured a bad ghost: {move}."),
}
_OWN_BEFORE = {
    Kind.GOOD: phrase("You captured a good ghost."),
    Kind.BAD: phrase("You captured a bad ghost."),
}
_WATCHED_BEFORE = {
    Kind.GOOD: phrase("{player} captured a good ghost."),
    Kind.BAD: phrase("{player} captured a bad ghost."),
}
_IN_A_RECORD = {
    Kind.GOOD: phrase("captures a good ghost"),
    Kind.BAD: phrase("captures a bad ghost"),
}


def news(view: View, names: Sequence[str], t: Translator) -> str | None:
    """Tells the last move, and any capture just before it, which a quick reply would hide."""
    last, before = latest(view, names, t), view.moves_played % 2
    if not (last and view.previous_capture and view.seat in (before, None)):
        return last
    sentences = _WATCHED_BEFORE if view.seat is None else _OWN_BEFORE
    return f"{t(sentences[view.previous_capture], player=names[before])} {last}"


def latest(view: View, names: Sequence[str], t: Translator) -> str | None:
    if view.last_move is None:
        return None
    origin, target = view.last_move
    mover = (view.moves_played - 1) % 2
    if target == OUT:
        return t("A good ghost stepped off the board at {origin}.", origin=origin)
    sentences = _WATCHED if view.seat is None else _OWN if view.seat == mover else _OPPONENTS
    letter, move = view.letters.get(target), arrow(view.last_move, t)
    return t(sentences[view.last_capture], player=names[mover], letter=letter, move=move)


def arrow(move: Move, t: Translator) -> str:
    target = t("out") if move.target == OUT else move.target
    return f"{move.origin}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}{target}"


def whole(table: TableView, views: Sequence[View], t: Translator) -> list[str]:
    """Writes out a whole game, with each move as `/move` takes it."""
    moves = [f"{step}. {move}" for step, move in enumerate(table.history, 1)]
    for step in captures(table.history):
        if kind := views[step].last_capture:
            moves[step - 1] += f" ({t(_IN_A_RECORD[kind])})"
    opening, end = position.in_words(views[0], t), position.in_words(views[-1], t)
    return [t("At the start:"), opening, "", *moves, "", t("At the end:"), end]
