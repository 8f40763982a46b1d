"""A position of Geister in words, and as a board of characters."""

from bot.locales import Translator, phrase
from bot.screens.screen import lines, small
from engine.games.game import Seat
from engine.games.geister.board import EXITS, Square, square_at
from engine.games.geister.state import Kind
from engine.games.geister.view import View

SIDE_MARKS = ("🔷", "🔶")
KIND_MARKS = {Kind.GOOD: "😇", Kind.BAD: "😈"}

_COLOURS = (phrase("Blue"), phrase("Orange"))
_GROUPS = {
    Kind.GOOD: phrase("good on {squares}"),
    Kind.BAD: phrase("bad on {squares}"),
    None: phrase("hidden on {squares}"),
}
_SIDE_LETTERS = "OX"
_KIND_SIGNS = {Kind.GOOD: "+", Kind.BAD: "-", None: "?"}


def side(seat: Seat, t: Translator) -> str:
    return f"{SIDE_MARKS[seat]} {t(_COLOURS[seat])}"


def in_words(view: View, t: Translator) -> str:
    return lines(*(_side_in_words(view, seat, t) for seat in (0, 1)))


def as_text(view: View, t: Translator) -> str:
    rows = [
        [square_at(column, row, view.seat or 0) or "" for column in range(6)] for row in range(6)
    ]
    cells = {g.square: _SIDE_LETTERS[g.seat] + _KIND_SIGNS[g.kind] for g in view.ghosts}
    files = "  ".join(square[0] for square in rows[0])
    ranks = (
        " ".join([row[0][1], *(cells.get(square) or _empty(view, square) for square in row)])
        for row in rows
    )
    legend = t("O is Blue and X is Orange; + is good, - is bad, ? is hidden; ^ and v are exits.")
    return lines("```", f"  {files}", *ranks, "```", small(legend), in_words(view, t))


def _empty(view: View, square: Square) -> str:
    if square in EXITS[view.seat or 0]:
        return "^ "
    return "v " if square in EXITS[1 - (view.seat or 0)] else ". "


def _side_in_words(view: View, seat: Seat, t: Translator) -> str:
    kinds = view.kinds_of(seat)
    groups = (
        t(text, squares=" ".join(squares))
        for kind, text in _GROUPS.items()
        if (squares := [square for square in kinds if kinds[square] is kind])
    )
    colour = t(_COLOURS[seat])
    return t(
        "{side}: {ghosts}. Lost: {good} good, {bad} bad. Exits: {exits}.",
        side=t("{side} (you)", side=colour) if seat == view.seat else colour,
        ghosts=t(", ").join(groups),
        good=view.graveyards[seat].count(Kind.GOOD),
        bad=view.graveyards[seat].count(Kind.BAD),
        exits=" ".join(sorted(EXITS[seat])),
    )
