"""The rules without words: how ghosts move and capture, and blue's three ways to win."""

from functools import cache

from bot.art import png, signs
from bot.art.geister import castle
from bot.art.geister.castle import SQUARE
from bot.art.geister.colours import CHALK, FLOOR, PALE_FLOOR, PALETTE, WALL
from bot.art.geister.ghosts import ghost
from bot.art.palette import GOLD
from bot.art.picture import Picture
from bot.art.shapes import polar
from engine.games.game import Seat
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind

_SIZE = 576, 648


@cache
def rules_picture() -> bytes:
    picture = Picture.blank(_SIZE, PALETTE, WALL)
    _moving(picture, 150, 148)
    _secret(picture, 426, 148)
    for y in 346, 462, 578:
        picture.stamp((288, y), signs.panel, 524, 98, WALL, FLOOR)
        picture.stamp((432, y), signs.lettering, "=", CHALK, scale=1.6)
        picture.stamp((498, y), signs.trophy, scale=1.15)
    _escaping(picture, 346)
    _captured(picture, 462, 1, Kind.GOOD)
    _captured(picture, 578, 0, Kind.BAD)
    return png.encode(picture.image)


def _moving(picture: Picture, x: int, y: int) -> None:
    picture.stamp((x, y), castle.flagstone, FLOOR)
    picture.on(FLOOR).stamp((x, y), ghost, 0, Kind.GOOD)
    for angle in range(0, 360, 90):
        spot = polar(SQUARE, angle, (x, y))
        picture.stamp(spot, castle.flagstone, PALE_FLOOR)
        picture.on(FLOOR).stamp(spot, signs.arrow, GOLD, angle, scale=1.4)


def _secret(picture: Picture, x: int, y: int) -> None:
    picture.stamp((x, y), signs.panel, 248, 246, WALL, FLOOR)
    picture.stamp((x, y - 68), ghost, 1, None, scale=1.15)
    for side, kind in (-1, Kind.GOOD), (1, Kind.BAD):
        picture.stamp((x + 34 * side, y), signs.arrow, CHALK, 180 - 35 * side)
        picture.stamp((x + 62 * side, y + 68), ghost, 1, kind, scale=1.15)


def _escaping(picture: Picture, y: int) -> None:
    picture.stamp((126, y), ghost, 0, Kind.GOOD)
    picture.stamp((214, y), signs.arrow, GOLD, 90, scale=1.4)
    picture.stamp((302, y), castle.exit_square, 0, 0)


def _captured(picture: Picture, y: int, seat: Seat, kind: Kind) -> None:
    for index in range(GHOSTS_OF_A_KIND):
        spot = 82 + index * 92, y
        picture.stamp(spot, castle.clash, scale=0.88)
        picture.stamp(spot, ghost, seat, kind, scale=0.78)
