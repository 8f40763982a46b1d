"""A castle by night. The sides are blue and orange, like their marks in the text."""

from typing import NamedTuple

from bot.art.palette import INK, WHITE, Colour, Palette


class SideColours(NamedTuple):
    light: Colour
    main: Colour
    shade: Colour
    dark: Colour


SIDES = (
    SideColours((196, 226, 255), (56, 144, 252), (36, 104, 214), (32, 64, 128)),
    SideColours((255, 226, 188), (255, 170, 58), (234, 122, 28), (112, 62, 48)),
)

WALL = (32, 28, 58)
FLOOR = (62, 56, 102)
PALE_FLOOR = (76, 70, 120)
TRAIL = (122, 112, 176)
CHALK = (200, 194, 232)
GREY = (116, 116, 138)
DARK_GREY = (84, 84, 108)
RED = (255, 96, 108)
DARK_RED = (148, 36, 72)
GREEN = (96, 220, 140)
DARK_GREEN = (24, 128, 104)

_STONE = WALL, FLOOR, PALE_FLOOR, TRAIL, CHALK
PALETTE = Palette(
    [*SIDES[0], *SIDES[1], *_STONE, GREY, DARK_GREY, RED, DARK_RED, GREEN, DARK_GREEN],
    edges=[INK, FLOOR, WHITE],
)
