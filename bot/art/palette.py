"""The few colours of a game's pictures, and the shades between them that smooth the edges."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import product

from PIL import Image

Colour = tuple[int, int, int]

INK = (24, 20, 44)
WHITE = (255, 255, 255)
GOLD = (255, 212, 72)
DARK_GOLD = (206, 144, 36)
BLUSH = (255, 168, 180)

UNUSED_INDEX = 255
"""No palette reaches this far, so an animation can make it transparent."""

# Finer shades would hardly be seen, and every shade makes a PNG larger and slower to encode.
_LEAST_DISTANCE = 42


class Palette:
    def __init__(self, colours: Iterable[Colour], *, edges: Iterable[Colour]) -> None:
        """Builds a palette. `edges` are the colours that most others border on, commonest first."""
        self._colours = (INK, WHITE, GOLD, DARK_GOLD, BLUSH, *colours)
        self._edges = tuple(edges)

    def quantise(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._swatch, dither=Image.Dither.NONE)

    @cached_property
    def _swatch(self) -> Image.Image:
        entries = list(self._colours)
        for edge, colour, share in product(self._edges, self._colours, (1 / 3, 2 / 3)):
            shade = _mix(colour, edge, share)
            if all(math.dist(shade, entry) >= _LEAST_DISTANCE for entry in entries):
                entries.append(shade)
        swatch = Image.new("P", (1, 1))
        swatch.putpalette([channel for entry in entries[:UNUSED_INDEX] for channel in entry])
        return swatch


def _mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
