"""Lettering and small signs that both games use. Each is centred on the pen's origin."""

from bot.art.palette import DARK_GOLD, GOLD, WHITE, Colour
from bot.art.pen import Pen
from bot.art.shapes import box, mirrored, path, star, symmetric

# Strokes of our own, 16 high, because a font would differ from one machine to the next.
_GLYPHS = {
    "0": "M 0 -8 C 6.5 -8 6.5 8 0 8 C -6.5 8 -6.5 -8 0 -8",
    "1": "M -3.5 -4.5 L 1 -8 1 8",
    "2": "M -4.5 -5 C -3 -10 7 -9 3.8 -2 L -4.5 8 4.8 8",
    "3": "M -4 -6.5 C 3 -11 8 -2 -0.5 -0.6 C 9 0 4 12 -4.5 6.3",
    "4": "M 2.5 8 L 2.5 -8 -5.2 3.8 5.2 3.8",
    "5": "M 4 -8 L -3 -8 -3.8 -1 C 8 -5 7 12.5 -4.3 6.8",
    "6": "M 3 -8 C -6 -7 -7 8 0 8 C 7 8 6 -6 -4.4 0.5",
    "7": "M -4.6 -8 L 4.6 -8 -1.5 8",
    "8": "M 0 -1 C -6 -2 -5 -8 0 -8 C 5 -8 6 -2 0 -1 C -7 0 -6 8 0 8 C 6 8 7 0 0 -1",
    "9": "M -3 8 C 6 7 7 -8 0 -8 C -7 -8 -6 6 4.4 -0.5",
    "a": "M 4.5 -1 C -7 -10 -9 14 4.5 5|M 4.5 -3.5 L 4.5 8",
    "b": "M -4.5 -1 C 7 -10 9 14 -4.5 5|M -4.5 -8 L -4.5 8",
    "c": "M 4 -2.2 C -8 -8 -8 12.5 4 6.7",
    "d": "M 4.5 -1 C -7 -10 -9 14 4.5 5|M 4.5 -8 L 4.5 8",
    "e": "M -4.5 2.2 L 5 2 C 5 -6 -5 -5.5 -5 2 C -5 8 1 9.5 4.2 6.8",
    "f": "M 4 -8 Q -1 -9.5 -1 -3 L -1 8|M -4.3 -2 L 3.5 -2",
    "A": "M -6 8 L 0 -8 6 8|M -3.8 3 L 3.8 3",
    "B": "M -4.5 -0.6 L -4.5 -8 C 7 -9 7 0 -3 -0.6 C 8.5 -1 8.5 9 -4.5 8 L -4.5 -0.6",
    "C": "M 5 -6 C -10 -14 -10 14 5 6",
    "D": "M -4.5 -8 L -4.5 8 C 9.5 9.5 9.5 -9.5 -4.5 -8",
    "E": "M 4.5 -8 L -4 -8 -4 8 4.5 8|M -4 -0.3 L 3.5 -0.3",
    "F": "M 4.5 -8 L -3.5 -8 -3.5 8|M -3.5 0 L 3.5 0",
    "G": "M 4.5 -6.3 C -11 -14 -10 14 5.5 6.5 L 5.5 0.8 1 0.8",
    "H": "M -5 -8 L -5 8|M 5 -8 L 5 8|M -5 0 L 5 0",
    "S": "M 4.5 -6.3 C -3 -11 -9 -3 0 -0.3 C 9 3 3 11.5 -4.8 6.3",
    "T": "M -5.8 -7.5 L 5.8 -7.5|M 0 -7.5 L 0 8",
    "U": "M -5.2 -8 L -5.2 2 C -5.2 10.5 5.2 10.5 5.2 2 L 5.2 -8",
    "V": "M -6 -7.5 L 0 8 6 -7.5",
    "W": "M -8 -6.5 L -4 7.5 0 -3 4 7.5 8 -6.5",
    "X": "M -5.3 -8 L 5.3 8|M 5.3 -8 L -5.3 8",
    "Y": "M -5.8 -7.5 L 0 1 5.8 -7.5|M 0 1 L 0 8",
    "Z": "M -4.8 -7.8 L 4.8 -7.8 -4.8 7.8 5 7.8",
    "?": "M -4.5 -5 C -3 -11 9 -8 3 -2 Q 0 0 0 2|M 0 7.8 L 0 8",
    "%": "M 4.5 -8 L -4.5 8|M -4 -6 L -4 -4.5|M 4 4.5 L 4 6",
    "=": "M -6 -3.5 L 6 -3.5|M -6 3.5 L 6 3.5",
    "-": "M -3 0.5 L 3 0.5",
    "+": "M -6 0 L 6 0|M 0 -6 L 0 6",
}
_ADVANCE = 13.5


def lettering(pen: Pen, text: str, colour: Colour, weight: float = 3) -> None:
    for index, character in enumerate(text):
        x = (index - (len(text) - 1) / 2) * _ADVANCE
        pen.at(x, 0).line(colour, weight, *map(path, _GLYPHS[character].split("|")))


def arrow(pen: Pen, colour: Colour, angle: float) -> None:
    """Draws an arrow, which points up at an angle of 0."""
    shape = symmetric(path("M 0 -14 L 12 -1 4 -1 4 13"))
    pen.at(0, 0, angle=angle).fill(colour, shape, rim=1.5, ink=colour)


def sparkle(pen: Pen, colour: Colour = WHITE) -> None:
    pen.fill(colour, star(4, 10, 3))


def trophy(pen: Pen) -> None:
    handle = path("M 16 -19 C 36 -22 30 2 11 3")
    pen.line(DARK_GOLD, 4.5, handle, mirrored(handle))
    pen.fill(DARK_GOLD, box(-4, 6, 4, 22), box(-15, 20, 15, 28, 3))
    pen.fill(GOLD, symmetric(path("M 20 -26 C 20 -2 14 10 0 11")))
    pen.at(0, -10).fill(WHITE, star(5, 10, 4.5))


def panel(pen: Pen, width: int, height: int, colour: Colour, edge: Colour) -> None:
    shape = box(-width / 2, -height / 2, width / 2, height / 2, 13)
    pen.fill(colour, shape, rim=3, ink=edge)
