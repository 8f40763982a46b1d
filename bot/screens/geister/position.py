"""A position of Geister in words, and as a board of characters."""

from operator import itemgetter

from bot.art.overlay import Overlay
from bot.locales import Translator, phrase
from bot.screens.screen import lines, small
from engine.games.game import Seat
from engine.games.geister.board import EXITS, Square, square_at
from engine.games.geister.state import Kind
from engine.games.geister.view import View

SIDE_MARKS = ("🔷", "🔶")
KIND_MARKS = {Kind.GOOD: "😇", Kind.BAD: "😈"}
COLOURS = (phrase("Blue"), phrase("Orange"))
GUESSES = {Kind.GOOD: phrase("probably good"), Kind.BAD: phrase("probably bad")}
ROWS = [
    [[square_at(column, row, seat) or "" for column in range(6)] for row in range(6)]
    for seat in (0, 1)
]
"""The squares as each seat sees them."""

_GROUPS = {
    Kind.GOOD: phrase("good on {squares}"),
    Kind.BAD: phrase("bad on {squares}"),
    None: phrase("hidden on {squares}"),
}
_KIND_SIGNS = {Kind.GOOD: "+", Kind.BAD: "-", None: "?"}


def in_words(view: View, t: Translator) -> str:
    places = (f"{one} {square}" for square, one in sorted(view.letters.items(), key=itemgetter(1)))
    letters = t("Letters: {places}.", places=t(", ").join(places))
    exits = (t("Exits: {exits}.", exits=" ".join(sorted(one))) for one in EXITS)
    sides = (f"{_side_in_words(view, seat, t)} {one}" for seat, one in enumerate(exits))
    return lines(*sides, letters)


def as_text(view: View, overlay: Overlay, t: Translator) -> str:
    rows = ROWS[view.seat or 0]
    cells = {square: view.letters[square] + _KIND_SIGNS[kind] for square, _, kind in view.ghosts}
    files = "  ".join(square[0] for square in rows[0])
    ranks = (
        " ".join([row[0][1], *(cells.get(square) or _empty(view, square) for square in row)])
        for row in rows
    )
    legend = t("A–H are Blue, S–Z Orange; + is good, - is bad, ? is hidden; ^ and v are exits.")
    # A screen reader needs the words. As one paragraph of small print they leave the turn line on a
    # phone's screen, and a pick adds no line.
    sides = (_side_in_words(view, seat, t, lettered=True) for seat in (0, 1))
    told = lines(legend, *sides, _marks(view, overlay, t), _targets(overlay, t))
    return lines("```", f"  {files}", *ranks, "```", small(told.replace("\n", " ")))


def _marks(view: View, overlay: Overlay, t: Translator) -> str | None:
    marks = [
        f"{one} {t(GUESSES[Kind(guess)])}" for one, guess in overlay.marks if view.square_of(one)
    ]
    return t("Your marks: {marks}.", marks=t(", ").join(marks)) if marks else None


def _targets(overlay: Overlay, t: Translator) -> str | None:
    if not overlay.targets:
        return None
    squares = " ".join(overlay.targets)
    return t("The ghost on {square} can go to {squares}.", square=overlay.picked, squares=squares)


def _empty(view: View, square: Square) -> str:
    if square in EXITS[view.seat or 0]:
        return "^ "
    return "v " if square in EXITS[1 - (view.seat or 0)] else ". "


def _side_in_words(view: View, seat: Seat, t: Translator, *, lettered: bool = False) -> str:
    def named(square: Square) -> str:
        return f"{square}({view.letters[square]})" if lettered else square

    kinds = view.kinds_of(seat)
    groups = (
        t(text, squares=" ".join(map(named, squares)))
        for kind, text in _GROUPS.items()
        if (squares := [square for square in kinds if kinds[square] is kind])
    )
    colour = t(COLOURS[seat])
    return t(
        "{side}: {ghosts}. Lost: {good} good, {bad} bad.",
        side=t("{side} (you)", side=colour) if seat == view.seat else colour,
        ghosts=t(", ").join(groups),
        good=view.graveyards[seat].count(Kind.GOOD),
        bad=view.graveyards[seat].count(Kind.BAD),
    )
