"""A palette image as a PNG file."""

import struct

from PIL import Image
from zlib_ng import zlib_ng

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3
_LEVEL = 2


def encode(image: Image.Image) -> bytes:
    """The image as a PNG, compressed in one piece, in under half the time of Pillow's writer.

    ISA-L would be quicker still, but its bytes differ from one process to another.
    """
    # Each row begins with a zero, for "not filtered", and Pillow can only pad a row's end.
    rows = b"\0" + image.tobytes("raw", "P", image.width + 1)[:-1]
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", *image.size, _BITS, _INDEXED),
        b"PLTE": bytes(image.getpalette() or ()),
        b"IDAT": zlib_ng.compress(rows, _LEVEL),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(name, data) for name, data in chunks.items())


def _chunk(name: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + name + data + zlib_ng.crc32(name + data).to_bytes(4)
