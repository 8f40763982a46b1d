"""A castle by night. The sides are blue and orange, like their marks in the text."""

from typing import NamedTuple

from bot.art.palette import INK, WHITE, Colour, Palette


class Livery(NamedTuple):
    light: Colour
    main: Colour
    shade: Colour
    dark: Colour


LIVERIES = (
    Livery((196, 226, 255), (66, 156, 255), (40, 112, 220), (32, 64, 128)),
    Livery((255, 226, 188), (255, 164, 52), (230, 116, 28), (112, 62, 48)),
)

WALL = (32, 28, 58)
BRICK = (42, 37, 74)
FLOOR = (62, 56, 102)
PALE_FLOOR = (76, 70, 120)
CRACK = (52, 46, 88)
TRAIL = (122, 112, 176)
CHALK = (200, 194, 232)
GREY = (116, 116, 138)
DARK_GREY = (84, 84, 108)
RED = (255, 96, 108)
GREEN = (96, 220, 140)

_STONE = WALL, BRICK, FLOOR, PALE_FLOOR, CRACK, TRAIL, CHALK
PALETTE = Palette(
    [*LIVERIES[0], *LIVERIES[1], *_STONE, GREY, DARK_GREY, RED, GREEN], edges=[INK, FLOOR, WHITE]
)
