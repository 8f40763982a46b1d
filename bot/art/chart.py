"""Ratings over time, as lines. Their names stand in the text, since no font has every language."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from bot.art import png, signs
from bot.art.palette import INK, Palette
from bot.art.pen import Pen
from bot.art.picture import Picture
from bot.art.shapes import star

_COLOURS = (56, 144, 252), (255, 170, 58)
"""Blue and orange, like the marks in the text."""
_GROUND, _GRID, _LABEL = (32, 28, 58), (76, 70, 120), (200, 194, 232)
_PALETTE = Palette([*_COLOURS, _GROUND, _GRID, _LABEL], edges=[_GROUND, INK])
_SIZE = 576, 288
_LEFT, _TOP, _RIGHT, _BOTTOM = 84, 24, 552, 236
_MOST_BANDS = 4


class Chart(NamedTuple):
    lines: tuple[tuple[tuple[float, int], ...], ...]
    """For the blue and the orange line, its points: the share of the width, and the rating."""
    first: str
    last: str
    """The dates at the two ends, in digits and hyphens."""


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
