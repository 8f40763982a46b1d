"""A palette image as a PNG file."""

import struct
from io import BytesIO

from PIL import Image
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3
_LEVEL = 2


def encode(image: Image.Image) -> bytes:
    """Compressing all rows at once takes less than half the time of Pillow's own writer.

    ISA-L would be quicker still, but its bytes differ from one process to another.
    """
    # Each row begins with a zero, for "not filtered", and Pillow can only pad a row's end.
    rows = b"\0" + image.tobytes("raw", "P", image.width + 1)[:-1]
    file = BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">IIBBxxx", *image.size, _BITS, _INDEXED))
    putchunk(file, b"PLTE", bytes(image.getpalette() or ()))
    putchunk(file, b"IDAT", zlib_ng.compress(rows, _LEVEL))
    putchunk(file, b"IEND")
    return file.getvalue()
