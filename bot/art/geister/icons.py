"""The good and the bad ghost of each side as small pictures, for buttons."""

from functools import cache, partial
from io import BytesIO

from bot.art.geister.ghosts import ghost
from bot.art.pen import Pen
from engine.games.game import Seat
from engine.games.geister.state import Kind

_SIZE = 128
_VERSION = 1
"""Raise it when the ghosts are redrawn: Discord cannot change the picture of an emoji."""


def icon_name(seat: Seat, kind: Kind) -> str:
    return f"{kind}_ghost_{('blue', 'orange')[seat]}_{_VERSION}"


@cache
def _draw(seat: Seat, kind: Kind) -> bytes:
    pen, file = Pen(), BytesIO()
    ghost(pen.at(_SIZE / 2, _SIZE / 2 + 2, 1.5), seat, kind)
    pen.render((0, 0, _SIZE, _SIZE), zoom=3).save(file, "PNG")
    return file.getvalue()


ICONS = {icon_name(seat, kind): partial(_draw, seat, kind) for seat in (0, 1) for kind in Kind}
"""For each name, what draws its PNG."""
