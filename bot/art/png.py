"""A palette image as a PNG file: small, or quickly."""

import struct
from io import BytesIO

from isal import isal_zlib
from PIL import Image
from PIL.PngImagePlugin import putchunk

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def small(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def quick(image: Image.Image) -> bytes:
    """ISA-L compresses five times as fast as Pillow, and its files are up to a sixth larger."""
    # Each row begins with a zero, for "not filtered", and Pillow can only pad a row's end.
    rows = b"\0" + image.tobytes("raw", "P", image.width + 1)[:-1]
    file = BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">IIBBxxx", *image.size, _BITS, _INDEXED))
    putchunk(file, b"PLTE", bytes(image.getpalette() or ()))
    putchunk(file, b"IDAT", isal_zlib.compress(rows))
    putchunk(file, b"IEND")
    return file.getvalue()
