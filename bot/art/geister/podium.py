"""A tournament's first three places. Names go in the message, as no font has every script."""

from collections.abc import Sequence

from bot.art import png, signs
from bot.art.geister.colours import CHALK, FLOOR, PALE_FLOOR, PALETTE, TRAIL, WALL
from bot.art.geister.ghosts import ghost
from bot.art.palette import GOLD
from bot.art.picture import Picture
from engine.games.geister.state import Kind

_SIZE = 576, 340
_GROUND = 324
_STEPS = {1: (288, 150), 2: (108, 110), 3: (468, 76)}
"""For each place, its middle and its height."""
_MOST_ABREAST = 3


def draw(places: Sequence[int]) -> bytes:
    """The podium as a PNG, with a ghost for each of `places`. A shared place is listed again."""
    picture = Picture.blank(_SIZE, PALETTE, WALL)
    for place, (x, height) in _STEPS.items():
        top, colour = _GROUND - height, GOLD if place == 1 else CHALK
        picture.stamp((x, top + height / 2), signs.panel, 168, height, PALE_FLOOR, TRAIL)
        number = picture.on(FLOOR)
        number.stamp((x, top + height / 2), signs.lettering, str(place), colour, scale=2.8)
        count = min(places.count(place), _MOST_ABREAST)
        scale = 1.35 if count == 1 else 0.85
        for index in range(count):
            feet = x + (index - (count - 1) / 2) * 54, top - 40 * scale
            picture.stamp(feet, ghost, (place + index + 1) % 2, Kind.GOOD, scale=scale)
    picture.stamp((288, 34), signs.trophy)
    for spot in (206, 48), (370, 44), (60, 70), (520, 100):
        picture.stamp(spot, signs.sparkle, GOLD)
    return png.encode(picture.image)
