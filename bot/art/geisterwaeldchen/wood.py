"""The backdrop: all that stays the same throughout a game."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from bot.art import signs
from bot.art.geisterwaeldchen import colours, scenery
from bot.art.geisterwaeldchen.layout import CORNER, HORIZON, WIDTH, Layout, lay_out
from bot.art.geisterwaeldchen.tray import TRAY_HEIGHT
from bot.art.pen import Pen
from bot.art.picture import Picture
from bot.art.shapes import Point, box
from engine.games.geisterwaeldchen.track import TOWER, Track

_STARS = (18, 22), (150, 26), (206, 52), (262, 18), (412, 24), (470, 48), (508, 16), (702, 18)


@lru_cache(maxsize=4)
def wood(track: Track) -> tuple[Picture, Layout]:
    """The backdrop for a track, and its layout. The picture is cached, so draw on a copy."""
    layout = lay_out(track)
    picture = Picture.blank((WIDTH, layout.height + TRAY_HEIGHT), colours.PALETTE, colours.MOSS)
    picture.paint(_land(layout))
    _horizon(picture.on(colours.SKY))
    _plants(picture, layout)
    _landmarks(picture, layout, track)
    _stones(picture, layout, track)
    return picture, layout


def _land(layout: Layout) -> Pen:
    pen = Pen()
    pen.fill(colours.SKY, box(0, 0, WIDTH, HORIZON))
    pen.line(colours.WATER, 34, layout.river)
    for index in range(2, len(layout.river) - 2, 5):
        pen.at(0, 5 if index % 2 else -5).line(colours.FOAM, 2, layout.river[index : index + 3])
    bridged = [n for n, point in enumerate(layout.path) if math.dist(point, layout.trunk) < 48]
    pen.line(colours.EARTH, 26, layout.path[: bridged[0]], layout.path[bridged[-1] + 1 :])
    pen.fill(colours.PANEL, box(0, layout.height, WIDTH, layout.height + TRAY_HEIGHT))
    return pen


def _horizon(picture: Picture) -> None:
    picture.stamp((340, 46), scenery.moon)
    for index, spot in enumerate(_STARS):
        picture.stamp(spot, signs.sparkle, colours.MIST, scale=0.4 if index % 2 else 0.65)
    for index, x in enumerate(range(0, WIDTH + 20, 24)):
        picture.on(colours.FIR).stamp((x, HORIZON + 8 + index % 2 * 10), scenery.distant_fir)


def _plants(picture: Picture, layout: Layout) -> None:
    for index, ((x, y), room) in enumerate(_clearings(layout)):
        if room > 42:
            picture.stamp((x, y + 26), scenery.fir if index % 4 else scenery.oak)
        elif index % 3 == 0:
            picture.stamp((x, y + 6), scenery.grass if index % 2 else scenery.toadstool)


def _clearings(layout: Layout) -> Iterator[tuple[Point, float]]:
    """Scattered spots from top to bottom, each with its distance from the path and the river."""
    scatter = Random(0)
    taken = [*layout.path, *layout.river]
    for row, y in enumerate(range(HORIZON + 14, layout.height - 12, 30)):
        nearby = [point for point in taken if abs(point[1] - y) < 60]
        for x in range(16 + row % 2 * 30, WIDTH, 60):
            spot = x + 20 * scatter.random() - 10, y + 12 * scatter.random() - 6
            room = min((math.dist(spot, point) for point in nearby), default=math.inf)
            if room > 26 and all(math.dist(spot, space) > 44 for space in layout.spaces):
                yield spot, room


def _landmarks(picture: Picture, layout: Layout, track: Track) -> None:
    x, y = layout.spaces[TOWER]
    picture.on(colours.SKY).stamp((x, y - 42), scenery.tower)
    picture.on(colours.SKY).stamp(CORNER, scenery.ruin)
    picture.stamp(layout.trunk, scenery.trunk)
    x, y = layout.spaces[track.goal]
    picture.stamp((x + 22, y - 20), scenery.cottage)
    picture.stamp((x - 52, y - 16), scenery.flag)


def _stones(picture: Picture, layout: Layout, track: Track) -> None:
    for space, spot in enumerate(layout.spaces):
        picture.stamp(spot, scenery.sun if space == track.sun else scenery.stepping_stone)
        picture.on(colours.SAND).stamp(spot, signs.lettering, str(space), colours.BARK, scale=1.2)
