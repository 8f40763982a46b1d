from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.art import png


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (576, 688)])
def test_a_file_holds_every_pixel_and_colour(size):
    chance = Random(1)
    image = Image.frombytes("P", size, chance.randbytes(size[0] * size[1]))
    image.putpalette(chance.randbytes(3 * 256))

    data = png.encode(image)

    Image.open(BytesIO(data)).verify()
    assert Image.open(BytesIO(data)).convert("RGB").tobytes() == image.convert("RGB").tobytes()
