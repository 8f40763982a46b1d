"""One ghost's path through a game, and what its opponent guesses it to be."""

from collections.abc import Sequence

from bot.art.overlay import Overlay
from bot.locales import Translator, phrase
from bot.screens.geister.position import GUESSES, SIDE_MARKS
from bot.screens.presenter import Trace
from engine.games.geister.board import OUT
from engine.games.geister.letters import LETTERS, LetteredMove, lettered, letters_after
from engine.games.geister.state import Kind
from engine.games.geister.view import View
from engine.tables.view import TableView

_MOST_SQUARES = 8
"""The text lists only so many squares of a path. The picture has them all."""
_MARKINGS = {Kind.GOOD: phrase("Mark good"), Kind.BAD: phrase("Mark bad")}


def trace(table: TableView, view: View, letter: str | None, t: Translator) -> Trace:
    moves = lettered(table.history)[: view.moves_played]
    enemies = LETTERS[1 - view.seat] if view.seat is not None else ""
    labels = {one: _label(table, view, one, t) for one in dict.fromkeys(enemies + "".join(LETTERS))}
    if letter not in labels:
        letter = None if table.over else _moved_last(view, moves, enemies)
    marks = tuple(sorted(table.marks.items()))
    if letter is None:
        return Trace(overlay=Overlay(marks=marks), pieces=labels)
    start = (square for square, one in letters_after(()).items() if one == letter)
    path = (*start, *(to for one, _, to, _ in moves if one == letter and to != OUT))
    told = ("…", *path[-_MOST_SQUARES:]) if len(path) > _MOST_SQUARES else path
    text = t("Path of {letter}: {squares}", letter=letter, squares=" ".join(told))
    may_mark = letter in enemies and not table.over
    guesses = {str(kind): t(label) for kind, label in _MARKINGS.items() if may_mark}
    overlay = Overlay(picked=view.square_of(letter), path=path, marks=marks)
    return Trace(letter, text, overlay, labels, guesses)


def _moved_last(view: View, moves: Sequence[LetteredMove], among: str) -> str | None:
    on_board = set(among).intersection(view.letters.values())
    return next((one for one, _, _, _ in reversed(moves) if one in on_board), None)


def _label(table: TableView, view: View, letter: str, t: Translator) -> str:
    parts = [
        f"{SIDE_MARKS[letter in LETTERS[1]]} {letter}",
        view.square_of(letter) or t("captured"),
    ]
    if guess := table.marks.get(letter):
        parts.append(t(GUESSES[Kind(guess)]))
    return " · ".join(parts)
