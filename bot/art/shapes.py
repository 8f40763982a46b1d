"""Outlines as lists of points. The y axis points down, and angles are clockwise degrees."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

Point = tuple[float, float]
Shape = Sequence[Point]

_CURVE_STEPS = 8


def path(text: str) -> Shape:
    """Reads the absolute commands M, L, Q and C of an SVG path, as one unbroken line."""
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]+)", text):
        numbers = [float(number) for number in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += given if command in "ML" else _bezier([points[-1], *given])
    return points


def through(points: Shape) -> Shape:
    """A smooth line through the given points."""
    padded = [points[0], *points, points[-1]]
    line = [points[0]]
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        leaving = start[0] + (end[0] - before[0]) / 5, start[1] + (end[1] - before[1]) / 5
        arriving = end[0] - (after[0] - start[0]) / 5, end[1] - (after[1] - start[1]) / 5
        line += _bezier([start, leaving, arriving, end])
    return line


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    """An ellipse, given its centre and radii; a circle if there is only one."""
    down = down or across
    corners = 12 + round(max(across, down) * 0.7)
    circle = (polar(1, 360 * corner / corners) for corner in range(corners))
    return [(x + across * u, y + down * v) for u, v in circle]


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    """A rectangle with rounded corners."""
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    corners = (right, top), (right, bottom), (left, bottom), (left, top)
    return [
        polar(radius, 90 * quarter + angle, corner)
        for quarter, corner in enumerate(corners)
        for angle in range(0, 91, 15)
    ]


def star(tips: int, outer: float, inner: float) -> Shape:
    return [polar(inner if n % 2 else outer, 180 * n / tips) for n in range(2 * tips)]


def mirrored(shape: Shape) -> Shape:
    return [(-x, y) for x, y in shape]


def turned(shape: Shape, angle: float) -> Shape:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in shape]


def symmetric(half: Shape) -> Shape:
    """A whole outline, from the half on one side of the y axis."""
    return [*half, *reversed(mirrored(half))]


def polar(distance: float, angle: float, centre: Point = (0, 0)) -> Point:
    """Gives the point at this distance and angle, which counts from straight up."""
    radians = math.radians(angle)
    return centre[0] + distance * math.sin(radians), centre[1] - distance * math.cos(radians)


def _bezier(controls: Shape) -> Shape:
    return [_along(controls, step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)]


def _along(controls: Shape, share: float) -> Point:
    while len(controls) > 1:
        controls = [
            (x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in pairwise(controls)
        ]
    return controls[0]
