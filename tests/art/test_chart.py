"""The chart of a review's chances, in the shortest and the longest game."""

from io import BytesIO

import pytest
from PIL import Image

from bot.art.chart import Chances, draw_chances

RED = (232, 64, 88)


def red_pixels(line, marked):
    image = Image.open(BytesIO(draw_chances(Chances(0, line, marked)))).convert("RGB")
    return sum(count for count, colour in image.getcolors() if colour == RED)


@pytest.mark.parametrize("moves", [1, 2000])
def test_every_turning_point_has_a_badge_that_no_other_covers(moves):
    line = tuple((move, 0.5) for move in range(1, moves + 1, 2))
    last = tuple(move for move, _ in line[-3:])

    assert red_pixels(line, ()) == 0
    assert red_pixels(line, last) > 0.8 * len(last) * red_pixels(line, last[-1:]) > 0
