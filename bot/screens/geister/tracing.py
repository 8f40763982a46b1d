"""One ghost's path through a game, and what its opponent guesses it to be."""

from collections.abc import Sequence
from itertools import groupby

from bot.art.overlay import Overlay
from bot.locales import Translator, phrase
from bot.screens.geister.position import GUESSES, SIDE_MARKS
from bot.screens.presenter import Trace
from engine.games.geister.letters import LETTERS
from engine.games.geister.state import Kind
from engine.games.geister.view import View
from engine.tables.view import TableView

_MOST_SQUARES = 8
"""In words. The picture has them all."""
_MARKINGS = {Kind.GOOD: phrase("Mark good"), Kind.BAD: phrase("Mark bad")}


def trace(table: TableView, views: Sequence[View], letter: str | None, t: Translator) -> Trace:
    view = views[-1]
    enemies = LETTERS[1 - view.seat] if view.seat is not None else ""
    labels = {one: _label(table, view, one, t) for one in dict.fromkeys(enemies + "".join(LETTERS))}
    if letter not in labels:
        letter = None if table.over else _moved_last(views, enemies)
    marks = tuple(sorted(table.marks.items()))
    if letter is None:
        return Trace(overlay=Overlay(marks=marks), pieces=labels)
    path = tuple(
        square for square, _ in groupby(filter(None, (v.square_of(letter) for v in views)))
    )
    told = ("…", *path[-_MOST_SQUARES:]) if len(path) > _MOST_SQUARES else path
    text = t("Path of {letter}: {squares}", letter=letter, squares=" ".join(told))
    may_mark = letter in enemies and not table.over
    guesses = {str(kind): t(label) for kind, label in _MARKINGS.items() if may_mark}
    overlay = Overlay(picked=view.square_of(letter), path=path, marks=marks)
    return Trace(letter, text, overlay, labels, guesses)


def _moved_last(views: Sequence[View], among: str) -> str | None:
    moved = (view.letters.get(view.last_move.target) for view in reversed(views) if view.last_move)
    return next((one for one in moved if one and one in among and views[-1].square_of(one)), None)


def _label(table: TableView, view: View, letter: str, t: Translator) -> str:
    parts = [
        f"{SIDE_MARKS[letter in LETTERS[1]]} {letter}",
        view.square_of(letter) or t("captured"),
    ]
    if guess := table.marks.get(letter):
        parts.append(t(GUESSES[Kind(guess)]))
    return " · ".join(parts)
