"""A palette image that is put together from sprites."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, TypeVarTuple

from PIL import Image

from bot.art.palette import Colour, Palette
from bot.art.pen import Pen
from bot.art.shapes import Point

Details = TypeVarTuple("Details")

_SPRITE_ZOOM = 3
_BACKDROP_ZOOM = 2
"""At the zoom of sprites, drawing a backdrop would take 21 MB."""

# A palette image cannot blend, so each pixel of a sprite is either pasted or left out.
_MOSTLY_COVERED = [0] * 64 + [255] * 192


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    palette: Palette
    ground: Colour
    """What the edges of sprites fade into. It need only be near the colour behind them."""

    @classmethod
    def blank(cls, size: tuple[int, int], palette: Palette, ground: Colour) -> "Picture":
        dot = palette.quantise(Image.new("RGB", (1, 1), ground))
        return cls(dot.resize(size), palette, ground)

    def copy(self) -> "Picture":
        return replace(self, image=self.image.copy())

    def on(self, ground: Colour) -> "Picture":
        """The same picture, for stamping where it has another colour."""
        return replace(self, ground=ground)

    def stamp(
        self,
        at: Point,
        figure: Callable[[Pen, *Details], None],
        *details: *Details,
        scale: float = 1,
    ) -> None:
        """Pastes `figure(pen, *details)`. Each variant is cached for ever, so keep them few."""
        sprite = _sprite(self.palette, self.ground, scale, figure, details)
        corner = round(at[0]) + sprite.left, round(at[1]) + sprite.top
        self.image.paste(sprite.image, corner, sprite.mask)

    def paint(self, pen: Pen) -> None:
        """Adds a drawing that is needed only once. This is slow, and meant for backdrops."""
        drawing = pen.render((0, 0, *self.image.size), _BACKDROP_ZOOM)
        whole = self.image.convert("RGB")
        whole.paste(drawing, mask=drawing)
        self.image.paste(self.palette.quantise(whole))


class _Sprite(NamedTuple):
    image: Image.Image
    mask: Image.Image
    left: int
    top: int


@cache
def _sprite(
    palette: Palette,
    ground: Colour,
    scale: float,
    figure: Callable[..., None],
    details: tuple[object, ...],
) -> _Sprite:
    pen = Pen(scale=scale)
    figure(pen, *details)
    bounds = pen.bounds()
    drawing = pen.render(bounds, _SPRITE_ZOOM)
    flat = Image.new("RGB", drawing.size, ground)
    flat.paste(drawing, mask=drawing)
    mask = drawing.getchannel("A").point(_MOSTLY_COVERED, "1")
    return _Sprite(palette.quantise(flat), mask, *bounds[:2])
