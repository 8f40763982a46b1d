"""A view of the wood, with everyone who stands in it."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

from bot.art import png
from bot.art.geisterwaeldchen import figures, scenery
from bot.art.geisterwaeldchen.colours import PANEL
from bot.art.geisterwaeldchen.layout import CORNER
from bot.art.geisterwaeldchen.tray import draw_tray
from bot.art.geisterwaeldchen.wood import wood
from bot.art.overlay import PLAIN, Overlay
from bot.art.picture import Picture
from bot.art.shapes import Point
from engine.games.geisterwaeldchen.state import Child
from engine.games.geisterwaeldchen.view import View, WoodGhost

_ABREAST = 3
_ROOMY, _CROWDED = 1.15, 0.88

_Piece = Child | WoodGhost | Literal["dwarf"]


def draw(view: View, overlay: Overlay = PLAIN) -> bytes:
    """The board as a PNG. It leaves out the news, which only the text may tell, and briefly."""
    backdrop, layout = wood(view.track)
    picture = backdrop.copy()
    _corner(picture.on(PANEL), view)
    for space, centre in enumerate(layout.spaces):
        if pieces := _on(view, space):
            picture.stamp(centre, scenery.lamplight if space == view.dwarf else scenery.shadow)
            _crowd(picture.on(PANEL), view, pieces, centre)
            picture.stamp((centre[0], centre[1] + 35), scenery.signpost, space)
    draw_tray(picture, view, layout.height, overlay.winners)
    return png.encode(picture.image)


def _corner(picture: Picture, view: View) -> None:
    for offset, ghost in zip((-36, 36), view.ghosts, strict=True):
        if ghost.space is None and (ghost.number != view.in_hand or view.on_turn is None):
            picture.stamp((CORNER[0] + offset, CORNER[1] - 5), figures.ghost, ghost.number)


def _on(view: View, space: int) -> list[_Piece]:
    """Who stands on a space, from the back to the front."""
    tall: list[_Piece] = [ghost for ghost in view.ghosts if ghost.space == space]
    if view.dwarf == space:
        tall.insert(len(tall) // 2, "dwarf")
    return [*tall, *(child for child, there in view.spaces.items() if there == space)]


def _crowd(picture: Picture, view: View, pieces: Sequence[_Piece], centre: Point) -> None:
    scale = _ROOMY if len(pieces) < _ABREAST else _CROWDED
    for piece, (x, y) in zip(pieces, _places(len(pieces)), strict=True):
        _piece(picture, view, piece, (centre[0] + x * scale, centre[1] + y), scale)


def _places(count: int) -> Iterator[Point]:
    """Where the feet of so many pieces on one space go, from the shorter back rows to the front."""
    rows = math.ceil(count / _ABREAST)
    for row in range(rows):
        abreast = (count + row) // rows
        for index in range(abreast):
            yield (index - (abreast - 1) / 2) * 45, 18 + 2 * rows - 38 * (rows - 1 - row)


def _piece(picture: Picture, view: View, piece: _Piece, feet: Point, scale: float) -> None:
    match piece:
        case "dwarf":
            picture.stamp(feet, figures.dwarf, scale=scale)
        case WoodGhost(number, _, None):
            picture.stamp(feet, figures.ghost, number, scale=scale)
        case WoodGhost(number, _, Child() as child):
            neutral = view.owners[child] is None
            picture.stamp(feet, figures.ghost_with_child, number, child, neutral, scale=scale)
        case Child():
            if piece == view.freed:
                picture.stamp(feet, figures.surprise, scale=scale)
            picture.stamp(feet, figures.child, piece, view.owners[piece] is None, scale=scale)
