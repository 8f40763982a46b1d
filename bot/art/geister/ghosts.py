"""The ghosts. A good one has a halo, a bad one horns, and a hidden one a question mark.

Seat 0 has a round hem and a scarf, seat 1 a ragged hem and a bow tie, so that the sides can be
told apart without colour.
"""

from bot.art.geister.colours import DARK_GREY, GREY, RED, SIDES
from bot.art.palette import BLUSH, GOLD, INK, WHITE, Colour
from bot.art.pen import Pen
from bot.art.shapes import Shape, mirrored, oval, path, symmetric
from bot.art.signs import lettering
from engine.games.game import Seat
from engine.games.geister.state import Kind

_HEAD_AND_ARM = "M 0 -29 C 15 -29 23 -18 23 -3 Q 28 -3 32 -6 C 36 -2 31 8 24 10 "
_HEMS = ("L 26 27 C 27 37 14 38 13 29 C 12 38 1 38 0 29", "L 28 35 18 28 10 36 5 31 0 27")


def ghost(pen: Pen, seat: Seat, kind: Kind | None) -> None:
    match kind:
        case Kind.GOOD:
            _good(pen, seat)
        case Kind.BAD:
            _bad(pen, seat)
        case None:
            _hidden(pen, seat)


def badge(pen: Pen, seat: Seat, letter: str) -> None:
    pen.fill(SIDES[seat].light, oval(0, 0, 15), rim=2)
    lettering(pen.at(0, 0, 1.12), letter, INK)


def guess(pen: Pen, kind: Kind) -> None:
    """Draws the viewer's guess on a hidden ghost, which keeps its question mark."""
    if kind is Kind.GOOD:
        halo(pen.at(0, -33, 1.35), INK)
        halo(pen.at(0, -34, 1.25), WHITE)
    else:
        horns(pen.at(0, -30), RED, rim=2)


def halo(pen: Pen, colour: Colour) -> None:
    ring = oval(0, 0, 14, 4)
    pen.line(colour, 3.6, [*ring, ring[0]])


def horns(pen: Pen, colour: Colour, rim: float = 0) -> None:
    horn = path("M 7 6 Q 19 2 21 -9 Q 31 4 20 15")
    pen.fill(colour, horn, mirrored(horn), rim=rim)


def _good(pen: Pen, seat: Seat) -> None:
    _sheet(pen, seat, WHITE, SIDES[seat].light)
    halo(pen.at(0, -34), GOLD)
    pen.fill(BLUSH, oval(-15, -4, 4, 2.6), oval(15, -4, 4, 2.6))
    for x in (-8.5, 8.5):
        pen.fill(INK, oval(x, -12, 3.8, 5))
        pen.fill(WHITE, oval(x + 1.2, -14, 1.4))
    pen.fill(INK, path("M -5 -4 L 5 -4 C 4 3 -4 3 -5 -4"))
    _neckwear(pen, seat)


def _bad(pen: Pen, seat: Seat) -> None:
    # A light seam keeps the dark sheet from sinking into the floor.
    pen.fill(GREY, _outline(seat), rim=4.2, ink=SIDES[seat].light)
    horns(pen.at(0, -30), RED, rim=2)
    _sheet(pen, seat, GREY, DARK_GREY)
    eye = path("M 3 -11 L 16 -18 C 18 -6 6 -5 3 -11")
    pen.fill(GOLD, eye, mirrored(eye), rim=1.3)
    pen.fill(INK, oval(-9.5, -11.5, 1.8, 3), oval(9.5, -11.5, 1.8, 3))
    pen.fill(INK, path("M -11 -4 Q 0 0 11 -4 C 8 7 -8 7 -11 -4"))
    fang = path("M 2.5 -2 L 7.5 -2.7 5 3")
    pen.fill(WHITE, fang, mirrored(fang))
    _neckwear(pen, seat)


def _hidden(pen: Pen, seat: Seat) -> None:
    side = SIDES[seat]
    _sheet(pen, seat, side.main, side.shade)
    glance = 1.6 if seat == 0 else -1.6
    for x in (-8.5, 8.5):
        pen.fill(WHITE, oval(x, -12, 6, 7.2))
        pen.fill(INK, oval(x + glance, -11, 3.2, 4))
    lettering(pen.at(-4, 12, 1.1), "?", (WHITE, INK)[seat], 3.6)


def _sheet(pen: Pen, seat: Seat, colour: Colour, shade: Colour) -> None:
    outline = _outline(seat)
    pen.fill(shade, outline, rim=2.2)
    pen.fill(colour, [(x * 0.92 - 1.6, y * 0.93 - 1.8) for x, y in outline])


def _outline(seat: Seat) -> Shape:
    return symmetric(path(_HEAD_AND_ARM + _HEMS[seat]))


def _neckwear(pen: Pen, seat: Seat) -> None:
    side = SIDES[seat]
    if seat == 0:
        pen.fill(side.shade, path("M 6 14 L 16 12 21 28 10 30"), rim=1.4)
        pen.fill(side.main, path("M -24 4 Q 0 13 24 4 L 25 13 Q 0 24 -25 13"), rim=1.4)
    else:
        wing = path("M 0 16 L 17 7 Q 21 16 17 25")
        pen.fill(side.main, wing, mirrored(wing), rim=1.4)
        pen.fill(side.shade, oval(0, 16, 4.2), rim=1.4)
