"""Vector drawing with smooth edges, which Pillow's own shapes lack."""

import math
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.art.palette import INK, Colour
from bot.art.shapes import Point, Shape, turned

Bounds = tuple[int, int, int, int]


class _Mark(NamedTuple):
    points: Shape
    colour: Colour
    width: float
    """The width of a line, or 0 for a filled shape."""


@dataclass(frozen=True)
class Pen:
    """Notes down marks, so that a figure's size is known before it is rendered."""

    origin: Point = (0, 0)
    scale: float = 1
    angle: float = 0
    marks: list[_Mark] = field(default_factory=list)

    def at(self, x: float, y: float, scale: float = 1, angle: float = 0) -> "Pen":
        """A pen for the same drawing that is moved, scaled and turned clockwise."""
        (origin,) = self._placed([(x, y)])
        return replace(self, origin=origin, scale=self.scale * scale, angle=self.angle + angle)

    def fill(self, colour: Colour, *shapes: Shape, rim: float = 0, ink: Colour = INK) -> None:
        """Fills shapes. A rim runs around the outside of them all, as if they were one."""
        if rim:
            self.line(ink, 2 * rim, *([*shape, shape[0]] for shape in shapes))
        self.marks.extend(_Mark(self._placed(shape), colour, 0) for shape in shapes)

    def line(self, colour: Colour, width: float, *shapes: Shape) -> None:
        self.marks.extend(_Mark(self._placed(one), colour, width * self.scale) for one in shapes)

    def bounds(self) -> Bounds:
        margin = max(mark.width for mark in self.marks) / 2 + 1
        xs, ys = zip(*(point for mark in self.marks for point in mark.points), strict=True)
        left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
        return left, top, math.ceil(max(xs) + margin), math.ceil(max(ys) + margin)

    def render(self, bounds: Bounds, zoom: int) -> Image.Image:
        """That part of the drawing as an RGBA image, drawn `zoom` times as large and shrunk."""
        left, top, right, bottom = bounds
        size = (right - left) * zoom, (bottom - top) * zoom
        # With premultiplied alpha, `reduce` needs no second copy of the large image.
        large = Image.new("RGBa", size)
        draw = ImageDraw.Draw(large)
        for points, colour, width in self.marks:
            points = [((x - left) * zoom, (y - top) * zoom) for x, y in points]
            if width:
                _round_line(draw, points, colour, round(width * zoom))
            else:
                draw.polygon(points, (*colour, 255))
        return large.reduce(zoom).convert("RGBA")

    def _placed(self, shape: Shape) -> Shape:
        left, top = self.origin
        return [(left + x * self.scale, top + y * self.scale) for x, y in turned(shape, self.angle)]


def _round_line(draw: ImageDraw.ImageDraw, points: Shape, colour: Colour, width: int) -> None:
    ink, radius = (*colour, 255), max(width - 1, 0) / 2
    draw.line(points, ink, width)
    for x, y in points:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), ink)
