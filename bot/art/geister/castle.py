"""The floor, the graves and the marks on them."""

from bot.art.geister import colours, ghosts
from bot.art.palette import GOLD, INK, WHITE, Colour
from bot.art.pen import Pen
from bot.art.shapes import Shape, box, oval, path, polar, star, symmetric
from bot.art.signs import sparkle
from engine.games.game import Seat
from engine.games.geister.state import Kind

SQUARE = 84

# Each arrow ends in the hem of the ghosts that it is for.
_EXIT_ARROWS = (
    "M 0 -27 L 23 -1 12 -1 12 21 C 12 28 4 28 4 21 Q 4 26 0 26",
    "M 0 -27 L 23 -1 12 -1 13 27 6 19 0 27",
)


def flagstone(pen: Pen, colour: Colour) -> None:
    pen.fill(colour, _slab(1))


def exit_square(pen: Pen, seat: Seat, angle: float) -> None:
    side = colours.SIDES[seat]
    pen.fill(side.dark, _slab(5), rim=3.5, ink=side.main)
    shape = symmetric(path(_EXIT_ARROWS[seat]))
    pen.at(0, 0, angle=angle).fill(side.main, shape, rim=1.5, ink=side.main)


def frame(pen: Pen, colour: Colour) -> None:
    shape = _slab(3)
    pen.line(colour, 3.5, [*shape, shape[0]])


def dot(pen: Pen, colour: Colour) -> None:
    pen.fill(colour, oval(0, 0, 12), rim=2)


def stride(pen: Pen, angle: float) -> None:
    """One step of a path. It keeps to the right, so that a step back does not cover it."""
    shape = symmetric(path("M 0 -24 L 11 -8 3.5 -8 3.5 22"))
    pen.at(0, 0, angle=angle).at(8, 0).fill(colours.GREEN, shape, rim=2)


def clash(pen: Pen) -> None:
    pen.fill(colours.DARK_RED, star(12, 48, 37), rim=2.5, ink=colours.RED)


def glory(pen: Pen) -> None:
    """Draws the glow around a ghost that has escaped."""
    pen.fill(colours.DARK_GREEN, oval(0, 0, 46), rim=4, ink=GOLD)
    for angle in range(45, 360, 90):
        sparkle(pen.at(*polar(54, angle), 1.4))


def grave(pen: Pen, kind: Kind) -> None:
    """Draws an empty place for a captured ghost of this kind."""
    pen.fill(colours.FLOOR, symmetric(path("M 0 -17 Q 15 -17 15 -1 L 15 16 19 16 19 21")))
    if kind is Kind.GOOD:
        ghosts.halo(pen.at(0, -3, 0.62), colours.TRAIL)
    else:
        ghosts.horns(pen.at(0, -5, 0.45), colours.TRAIL)
        pen.fill(colours.TRAIL, oval(0, 3, 8))


def grave_cover(pen: Pen) -> None:
    """Hides an empty grave, which is part of the backdrop."""
    pen.fill(colours.WALL, box(-21, -20, 21, 22, 1))


def spotlight(pen: Pen) -> None:
    pen.fill(colours.TRAIL, box(-21, -21, 21, 21, 8), rim=2.5, ink=GOLD)


def tick(pen: Pen) -> None:
    pen.fill(colours.GREEN, oval(0, 0, 13), rim=2)
    pen.line(INK, 3.6, path("M -6 0 L -2 5 6 -5"))


def pointer(pen: Pen) -> None:
    pen.fill(WHITE, path("M 7 -10 L -7 0 7 10"), rim=2, ink=WHITE)


def _slab(inset: float) -> Shape:
    reach = SQUARE / 2 - inset
    return box(-reach, -reach, reach, reach, 4)
