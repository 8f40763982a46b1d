"""Where a track's spaces lie: in rows that wind down from the tower to the goal."""

import math
from dataclasses import dataclass

from bot.art.shapes import Point, Shape, through
from engine.games.geisterwaeldchen.track import Track

WIDTH = 720
HORIZON = 112
CORNER = 600, 118
"""Where the ghosts wait."""

_COLUMNS = 6
_MARGIN = 72
_FIRST_ROW = 186
_ROW_HEIGHT = 120
_BELOW_LAST_ROW = 64


@dataclass(frozen=True)
class Layout:
    spaces: tuple[Point, ...]
    trunk: Point
    path: Shape
    river: Shape
    height: int
    """The height of the wood, which grows with the track."""


def lay_out(track: Track) -> Layout:
    # The trunk is no space, but takes the room of one.
    stops = [_stop(index) for index in range(track.goal + 2)]
    last_row = (len(stops) - 1) // _COLUMNS
    return Layout(
        spaces=(*stops[: track.far_bank], *stops[track.far_bank + 1 :]),
        trunk=stops[track.far_bank],
        path=through(_with_bends(stops)),
        river=_river(stops[track.far_bank], track.far_bank // _COLUMNS),
        height=_FIRST_ROW + last_row * _ROW_HEIGHT + _BELOW_LAST_ROW,
    )


def _stop(index: int) -> Point:
    row, step = divmod(index, _COLUMNS)
    column = _COLUMNS - 1 - step if row % 2 else step
    x = _MARGIN + column * (WIDTH - 2 * _MARGIN) / (_COLUMNS - 1)
    return round(x), round(_FIRST_ROW + row * _ROW_HEIGHT + _sway(x))


def _sway(x: float) -> float:
    """How far the path bends up or down at `x`. All rows bend alike, so they stay apart."""
    return 15 * math.sin(x / 66 - 0.6)


def _with_bends(stops: Shape) -> Shape:
    points: list[Point] = []
    for index, (x, y) in enumerate(stops):
        if index and index % _COLUMNS == 0:
            points.append((x + math.copysign(42, x - WIDTH / 2), y - _ROW_HEIGHT / 2))
        points.append((x, y))
    return points


def _river(trunk: Point, row: int) -> Shape:
    """The river's line. It runs between two rows, and meets the path only at the trunk."""
    onwards = -1 if row % 2 else 1
    level = _FIRST_ROW + row * _ROW_HEIGHT

    def bank(direction: int, offset: float) -> Shape:
        xs = range(round(trunk[0]) + 58 * direction, 2 * WIDTH * direction, 64 * direction)
        return [(x, level + offset + _sway(x)) for x in xs if -128 < x < WIDTH + 128]

    half = _ROW_HEIGHT / 2
    return through([*reversed(bank(onwards, -half)), trunk, *bank(-onwards, half)])
