"""A view of the board, with each side's graveyard on its side."""

import math
from functools import cache

from bot.art import png, signs
from bot.art.geister import castle
from bot.art.geister.castle import SQUARE
from bot.art.geister.colours import CHALK, FLOOR, LIVERIES, PALE_FLOOR, PALETTE, TRAIL, WALL
from bot.art.geister.ghosts import ghost
from bot.art.palette import GOLD
from bot.art.picture import Picture
from bot.art.shapes import Point
from engine.games.game import Seat
from engine.games.geister.board import EXITS, FILES, OUT, RANKS, SQUARES, Move, Square, as_seen
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind
from engine.games.geister.view import View

_SIZE = 576, 688

_LEFT, _TOP = 36, 80
_NEAR_GRAVEYARD, _FAR_GRAVEYARD = 648, 40
_FIRST_GRAVE = {Kind.GOOD: 154, Kind.BAD: 362}
_GRAVE_SPACING = 48
_SMALL = 0.6


def draw(view: View) -> bytes:
    """The board as a PNG, with the viewer's side at the bottom. Spectators sit with seat 0."""
    bottom = view.seat or 0
    picture = _backdrop(bottom).copy()
    if view.last_move:
        _last_move(picture, view, view.last_move, bottom)
    if view.escaped:
        picture.stamp(_centre(view.escaped, bottom), castle.glory)
    for square, seat, kind in view.ghosts:
        picture.stamp(_centre(square, bottom), ghost, seat, kind)
    for seat in range(len(view.graveyards)):
        y = _graveyard_height(seat, bottom)
        _status(picture.on(WALL), view, seat, y)
        _graveyard(picture.on(WALL), view, seat, y)
    return png.encode(picture.image)


def _last_move(picture: Picture, view: View, move: Move, bottom: Seat) -> None:
    if move.target == OUT:
        return
    origin, target = _centre(move.origin, bottom), _centre(move.target, bottom)
    for square, centre in (move.origin, origin), (move.target, target):
        # An exit keeps its colour and arrow.
        is_exit = any(square in exits for exits in EXITS)
        picture.stamp(centre, castle.frame if is_exit else castle.flagstone, TRAIL)
    if view.last_capture:
        picture.stamp(target, castle.clash)
    else:
        picture.stamp(target, castle.frame, GOLD)
    across, down = target[0] - origin[0], target[1] - origin[1]
    angle = round(math.degrees(math.atan2(across, -down)))
    spot = origin[0] + across * 0.2, origin[1] + down * 0.2
    picture.on(TRAIL).stamp(spot, signs.arrow, GOLD, angle)


def _status(picture: Picture, view: View, seat: Seat, y: int) -> None:
    if seat in view.on_turn:
        picture.stamp((108, y), castle.pointer)
    elif view.arranging and view.on_turn:
        picture.stamp((108, y), castle.tick)


def _graveyard(picture: Picture, view: View, seat: Seat, y: int) -> None:
    lost = view.graveyards[seat]
    # Seat 0 makes the odd moves, so those are the ones in which seat 1 loses ghosts.
    just_lost = view.last_capture if view.moves_played % 2 == seat else None
    for kind in Kind:
        count = lost.count(kind)
        for index in range(GHOSTS_OF_A_KIND):
            spot = _FIRST_GRAVE[kind] + index * _GRAVE_SPACING, y
            if kind is just_lost and index == count - 1:
                picture.stamp(spot, castle.spotlight)
            if index < count:
                picture.stamp(spot, ghost, seat, kind, scale=_SMALL)
            else:
                picture.stamp(spot, castle.grave, kind)


@cache
def _backdrop(bottom: Seat) -> Picture:
    picture = Picture.blank(_SIZE, PALETTE, WALL)
    _floor(picture, bottom)
    _coordinates(picture, bottom)
    for seat, livery in enumerate(LIVERIES):
        y = _graveyard_height(seat, bottom)
        picture.stamp((_SIZE[0] / 2, y), signs.panel, 6 * SQUARE - 6, 56, WALL, livery.shade)
        picture.stamp((70, y - 2), ghost, seat, None, scale=0.68)
    return picture.on(FLOOR)


def _floor(picture: Picture, bottom: Seat) -> None:
    for square in sorted(SQUARES):
        colour = FLOOR if sum(as_seen(square, bottom)) % 2 else PALE_FLOOR
        picture.stamp(_centre(square, bottom), castle.flagstone, colour)
    for seat, exits in enumerate(EXITS):
        angle = 0 if seat == bottom else 180
        for square in exits:
            picture.stamp(_centre(square, bottom), castle.exit_square, seat, angle)


def _coordinates(picture: Picture, bottom: Seat) -> None:
    for file, rank in zip(FILES, RANKS, strict=True):
        x, y = _centre(file + rank, bottom)
        picture.stamp((x, _TOP + 6 * SQUARE + 16), signs.lettering, file, CHALK, scale=1.1)
        for margin in _LEFT / 2, _SIZE[0] - _LEFT / 2:
            picture.stamp((margin, y), signs.lettering, rank, CHALK, scale=1.1)


def _centre(square: Square, bottom: Seat) -> Point:
    column, row = as_seen(square, bottom)
    return _LEFT + (column + 0.5) * SQUARE, _TOP + (row + 0.5) * SQUARE


def _graveyard_height(seat: Seat, bottom: Seat) -> int:
    return _NEAR_GRAVEYARD if seat == bottom else _FAR_GRAVEYARD
