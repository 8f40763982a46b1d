"""A view of the board, with each side's graveyard on its side."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise

from bot.art import png, signs
from bot.art.geister import castle, colours
from bot.art.geister.castle import SQUARE
from bot.art.geister.ghosts import badge, ghost, guess
from bot.art.overlay import PLAIN, Overlay
from bot.art.palette import GOLD
from bot.art.pen import Pen
from bot.art.picture import Picture
from bot.art.shapes import Point
from engine.games.game import Seat
from engine.games.geister.board import EXITS, FILES, OUT, RANKS, SQUARES, Move, Square, as_seen
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind
from engine.games.geister.view import View

_SIZE = 576, 640

_LEFT, _TOP = 36, 56
_NEAR_GRAVEYARD, _FAR_GRAVEYARD = 613, 28
_FIRST_GRAVE = {Kind.GOOD: 154, Kind.BAD: 362}
_GRAVE_SPACING = 48
_SMALL = 0.54


def draw(view: View, overlay: Overlay = PLAIN) -> bytes:
    """The board as a PNG, with the viewer's side at the bottom. Spectators sit with seat 0."""
    bottom = view.seat or 0
    picture = _backdrop(bottom).copy()
    if view.last_move:
        _last_move(picture, view, view.last_move, bottom)
    if view.escaped:
        picture.stamp(_centre(view.escaped, bottom), castle.glory)
    _choice(picture, view, overlay, bottom)
    _ghosts(picture, view, dict(overlay.marks), bottom)
    _path(picture, overlay.path, bottom)
    for seat in range(len(view.graveyards)):
        y = _graveyard_height(seat, bottom)
        if seat in overlay.winners:
            picture.on(colours.WALL).stamp((112, y - 1), signs.trophy, scale=0.68)
        elif not overlay.winners:
            _status(picture.on(colours.WALL), view, seat, y)
        _graveyard(picture.on(colours.WALL), view, seat, y)
    return png.encode(picture.image)


def _choice(picture: Picture, view: View, overlay: Overlay, bottom: Seat) -> None:
    taken = {one.square for one in view.ghosts}
    if overlay.picked:
        picture.stamp(_centre(overlay.picked, bottom), castle.flagstone, colours.DARK_GREEN)
    for square in filter(None, (overlay.picked, *overlay.targets)):
        mark = castle.frame if square in taken else castle.dot
        picture.stamp(_centre(square, bottom), mark, colours.GREEN)


def _path(picture: Picture, squares: Sequence[Square], bottom: Seat) -> None:
    for origin, target in pairwise(_centre(square, bottom) for square in squares):
        between = (origin[0] + target[0]) / 2, (origin[1] + target[1]) / 2
        picture.stamp(between, castle.stride, _angle(origin, target))


def _ghosts(picture: Picture, view: View, marks: Mapping[str, str], bottom: Seat) -> None:
    for square, seat, kind in view.ghosts:
        letter = view.letters.get(square)
        mark = Kind(marks[letter]) if letter and letter in marks and kind is None else None
        picture.stamp(_centre(square, bottom), _labelled, seat, kind, letter, mark)


def _labelled(
    pen: Pen, seat: Seat, kind: Kind | None, letter: str | None, mark: Kind | None
) -> None:
    """A ghost with its mark and letter. As one sprite, it takes only one paste."""
    ghost(pen, seat, kind)
    if mark:
        guess(pen, mark)
    if letter:
        badge(pen.at(25, 25), seat, letter)


def _angle(origin: Point, target: Point) -> int:
    return round(math.degrees(math.atan2(target[0] - origin[0], origin[1] - target[1])))


def _last_move(picture: Picture, view: View, move: Move, bottom: Seat) -> None:
    if move.target == OUT:
        return
    origin, target = _centre(move.origin, bottom), _centre(move.target, bottom)
    for square, centre in (move.origin, origin), (move.target, target):
        # An exit keeps its colour and arrow.
        is_exit = any(square in exits for exits in EXITS)
        picture.stamp(centre, castle.frame if is_exit else castle.flagstone, colours.TRAIL)
    if view.last_capture:
        picture.stamp(target, castle.clash)
    else:
        picture.stamp(target, castle.frame, GOLD)
    across, down = target[0] - origin[0], target[1] - origin[1]
    spot = origin[0] + across * 0.2, origin[1] + down * 0.2
    picture.on(colours.TRAIL).stamp(spot, signs.arrow, GOLD, _angle(origin, target))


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
        for index, spot in enumerate(_graves(kind, y)[:count]):
            picture.stamp(spot, castle.grave_cover)
            if kind is just_lost and index == count - 1:
                picture.stamp(spot, castle.spotlight)
            picture.stamp(spot, ghost, seat, kind, scale=_SMALL)


def _graves(kind: Kind, y: int) -> list[Point]:
    return [(_FIRST_GRAVE[kind] + index * _GRAVE_SPACING, y) for index in range(GHOSTS_OF_A_KIND)]


@cache
def _backdrop(bottom: Seat) -> Picture:
    picture = Picture.blank(_SIZE, colours.PALETTE, colours.WALL)
    _floor(picture, bottom)
    _coordinates(picture, bottom)
    for seat, side in enumerate(colours.SIDES):
        y = _graveyard_height(seat, bottom)
        picture.stamp((_SIZE[0] / 2, y), signs.panel, 6 * SQUARE - 6, 46, colours.WALL, side.shade)
        picture.stamp((70, y - 2), ghost, seat, None, scale=_SMALL)
        for kind in Kind:
            for spot in _graves(kind, y):
                picture.stamp(spot, castle.grave, kind)
    return picture.on(colours.FLOOR)


def _floor(picture: Picture, bottom: Seat) -> None:
    for square in sorted(SQUARES):
        colour = colours.FLOOR if sum(as_seen(square, bottom)) % 2 else colours.PALE_FLOOR
        picture.stamp(_centre(square, bottom), castle.flagstone, colour)
    for seat, exits in enumerate(EXITS):
        angle = 0 if seat == bottom else 180
        for square in exits:
            picture.stamp(_centre(square, bottom), castle.exit_square, seat, angle)


def _coordinates(picture: Picture, bottom: Seat) -> None:
    for file, rank in zip(FILES, RANKS, strict=True):
        x, y = _centre(file + rank, bottom)
        picture.stamp((x, _TOP + 6 * SQUARE + 13), signs.lettering, file, colours.CHALK, scale=1.1)
        for margin in _LEFT / 2, _SIZE[0] - _LEFT / 2:
            picture.stamp((margin, y), signs.lettering, rank, colours.CHALK, scale=1.1)


@cache
def _centre(square: Square, bottom: Seat) -> Point:
    column, row = as_seen(square, bottom)
    return _LEFT + (column + 0.5) * SQUARE, _TOP + (row + 0.5) * SQUARE


def _graveyard_height(seat: Seat, bottom: Seat) -> int:
    return _NEAR_GRAVEYARD if seat == bottom else _FAR_GRAVEYARD
