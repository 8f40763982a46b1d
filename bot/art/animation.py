"""A replay as an animated GIF."""

from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from typing import TypeVar

from PIL import GifImagePlugin, Image, ImageChops

from bot.art.overlay import PLAIN, Overlay
from bot.art.palette import UNUSED_INDEX

ViewT = TypeVar("ViewT")

FRAME_MS = 800
LAST_FRAME_MS = 4000

# Leaves room for two whole frames below 8 MB, the least that Discord has ever allowed.
_BUDGET = 7_500_000
_KEEP_PREVIOUS = 1
_TRAILER = b";"
_UNCHANGED = [255] + [0] * 255
"""Turns a difference of two frames into a mask of the pixels that are equal."""


def of_game(
    draw: Callable[[ViewT, Overlay], bytes], views: Sequence[ViewT], final: Overlay
) -> bytes:
    """Draws every view as a frame of a GIF, and the last with `final`. That takes seconds."""
    return gif(map(draw, views, [PLAIN] * (len(views) - 1) + [final]))


def gif(frames: Iterable[bytes]) -> bytes:
    """Joins the PNGs of one game into a loop that rests on the last. There must be at least one.

    Pillow's own writer keeps every frame in memory, so frames are written one by one. A game
    that fills half the budget, after some 800 moves, goes on in ever larger jumps.
    """
    file, shown, pending = BytesIO(), None, None
    for index, frame in enumerate(frames):
        room = _BUDGET - file.tell()
        if pending and room > 0 and index % (_BUDGET // room) == 0:
            shown = _write(file, shown, pending, FRAME_MS)
        pending = frame
    if pending is None:
        raise ValueError("An animation needs at least one frame")
    _write(file, shown, pending, LAST_FRAME_MS)
    return file.getvalue() + _TRAILER


def _write(file: BytesIO, shown: Image.Image | None, png: bytes, duration: int) -> Image.Image:
    """Adds a frame after the one that is `shown`, and returns what is shown then."""
    image = Image.open(BytesIO(png), formats=["PNG"])
    indexes = Image.frombytes("L", image.size, image.tobytes())
    if shown is None:
        file.writelines(_header(image))
    patch, corner = _changes(shown, indexes) if shown else (indexes, (0, 0))
    blocks = GifImagePlugin.getdata(
        patch, corner, duration=duration, disposal=_KEEP_PREVIOUS, transparency=UNUSED_INDEX
    )
    file.writelines(blocks)
    return indexes


def _header(image: Image.Image) -> list[bytes]:
    first = image.copy()
    first.putpalette(bytes(image.getpalette() or ()).ljust(3 * (UNUSED_INDEX + 1), b"\0"))
    header, _ = GifImagePlugin.getheader(first, info={"loop": 0, "optimize": False})
    return header


def _changes(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The part that differs, transparent where it does not, and its top left corner."""
    difference = ImageChops.difference(before, after)
    bounds = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(bounds)
    patch.paste(UNUSED_INDEX, mask=difference.crop(bounds).point(_UNCHANGED, "1"))
    return patch, bounds[:2]
