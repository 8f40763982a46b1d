"""Charts of ratings and of chances. Captions go in the message, as no font has every language."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import dist
from typing import NamedTuple

from bot.art import png, signs
from bot.art.palette import INK, WHITE, Palette
from bot.art.pen import Pen
from bot.art.picture import Picture
from bot.art.shapes import Point, oval, star

_COLOURS = (56, 144, 252), (255, 170, 58)
"""Blue and orange, like the marks in the text."""
_GROUND, _GRID, _LABEL = (32, 28, 58), (76, 70, 120), (200, 194, 232)
_FALL = (232, 64, 88)
_PALETTE = Palette([*_COLOURS, _GROUND, _GRID, _LABEL, _FALL], edges=[_GROUND, INK])
_SIZE = 576, 288
_LEFT, _TOP, _RIGHT, _BOTTOM = 84, 24, 552, 236
_MOST_BANDS = 4
_MOST_TICKS = 7
_BADGE = 16


class Chart(NamedTuple):
    lines: tuple[tuple[tuple[float, int], ...], ...]
    """For the blue and the orange line, its points: the share of the width, and the rating."""
    first: str
    last: str
    """The dates at the two ends, in digits and hyphens."""


class Chances(NamedTuple):
    seat: int
    """The line has this seat's colour."""
    line: tuple[tuple[int, float], ...]
    """Its points: the number of the move, and the chance."""
    marked: tuple[int, ...]
    """The moves whose stretch of the line is red. They are numbered from 1."""


def draw(chart: Chart) -> bytes:
    """Gives the chart as a PNG. It needs at least one point."""
    pen, marks = Pen(), _marks([rating for line in chart.lines for _, rating in line])

    def height(rating: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - marks[0]) / (marks[-1] - marks[0])

    for mark in marks:
        pen.line(_GRID, 2, [(_LEFT, height(mark)), (_RIGHT, height(mark))])
        signs.lettering(pen.at(_LEFT - 44, height(mark)), str(mark), _LABEL, 2.5)
    for x, day in (_LEFT + 62, chart.first), (_RIGHT - 62, chart.last):
        signs.lettering(pen.at(x, _BOTTOM + 30), day, _LABEL, 2.5)
    for line, colour in zip(chart.lines, _COLOURS, strict=True):
        if points := [(_LEFT + (_RIGHT - _LEFT) * x, height(rating)) for x, rating in line]:
            pen.line(colour, 4, points)
            pen.at(*points[-1]).fill(colour, star(4, 11, 7.8), rim=2, ink=_GROUND)
    return _png(pen)


def draw_chances(chances: Chances) -> bytes:
    """Gives the chances as a PNG. It needs at least one point."""
    pen, last = Pen(), max(chances.line[-1][0], 2)

    def spot(move: int, chance: float) -> Point:
        x = _LEFT + (_RIGHT - _LEFT) * (move - 1) / (last - 1)
        return x, _BOTTOM - (_BOTTOM - _TOP) * chance

    for percent in (0, 50, 100):
        pen.line(_GRID, 2, [spot(1, percent / 100), spot(last, percent / 100)])
        signs.lettering(pen.at(_LEFT - 48, spot(1, percent / 100)[1]), f"{percent}%", _LABEL, 2.5)
    step = next(one for one in _round_numbers() if last // one <= _MOST_TICKS)
    for move in range(step, last + 1, step):
        x = min(spot(move, 0)[0], _RIGHT - 6)
        signs.lettering(pen.at(x, _BOTTOM + 30), str(move), _LABEL, 2.5)
    points = {move: spot(move, chance) for move, chance in chances.line}
    line = list(points.values())
    pen.line(_COLOURS[chances.seat], 4, line)
    pen.at(*line[-1]).fill(_COLOURS[chances.seat], star(4, 11, 7.8), rim=2, ink=_GROUND)
    following = dict(pairwise(points))
    for move in chances.marked:
        pen.line(_FALL, 6, [points[move], points[following.get(move, move)]])
    for number, centre in enumerate(_apart([points[move] for move in chances.marked]), 1):
        pen.at(*centre).fill(_FALL, oval(0, 0, _BADGE), rim=2, ink=_GROUND)
        signs.lettering(pen.at(*centre), str(number), WHITE)
    return _png(pen)


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def _apart(centres: Sequence[Point]) -> list[Point]:
    """Moves badges to the left until none covers a later one, as they would in a long game."""
    placed: list[Point] = []
    for x, y in reversed(centres):
        while any(dist((x, y), other) < 2 * _BADGE for other in placed):
            x, y = (x - 2, y) if x > _LEFT else (x, y + 2)
        placed.append((x, y))
    return placed[::-1]


def _png(pen: Pen) -> bytes:
    picture = Picture.blank(_SIZE, _PALETTE, _GROUND)
    picture.paint(pen)
    return png.encode(picture.image)


def _marks(ratings: Sequence[int]) -> range:
    """Picks a few round numbers that enclose the ratings."""
    low, high = min(ratings), max(ratings)
    scales = (
        range(low // step * step, (high // step + 1) * step + 1, step)
        for step in (25 << doubling for doubling in count())
    )
    return next(marks for marks in scales if len(marks) <= _MOST_BANDS + 1)
