"""The rules without words: on each line a cause, and what follows from it."""

from functools import cache

from bot.art import png, signs
from bot.art.geisterwaeldchen import figures, scenery
from bot.art.geisterwaeldchen.colours import FIR, LEAF, MIST, MOSS, PALETTE, WATER
from bot.art.geisterwaeldchen.tray import die
from bot.art.palette import GOLD
from bot.art.pen import Pen
from bot.art.picture import Picture
from bot.art.shapes import box, path
from engine.games.geisterwaeldchen.state import Child
from engine.games.geisterwaeldchen.track import GHOST

_WIDTH, _LINE = 600, 116
_CAUSE, _EFFECT = 140, 440


@cache
def rules_picture() -> bytes:
    lines = _walking, _clinging, _catching, _falling, _sunrise, _winning
    picture = Picture.blank((_WIDTH, len(lines) * _LINE + 12), PALETTE, FIR)
    pen = Pen()
    for index, line in enumerate(lines):
        y = 6 + index * _LINE + _LINE // 2
        picture.stamp((_WIDTH / 2, y), signs.panel, _WIDTH - 28, _LINE - 14, MOSS, LEAF)
        picture.on(MOSS).stamp((280, y), signs.arrow, MIST, 90, scale=1.3)
        line(pen.at(_CAUSE, y), pen.at(_EFFECT, y))
    picture.paint(pen)
    return png.encode(picture.image)


def _walking(cause: Pen, effect: Pen) -> None:
    die(cause, 2, True)
    for x in -80, 0:
        scenery.stepping_stone(effect.at(x, 20, 0.85))
    scenery.shadow(effect.at(80, 20, 0.85))
    effect.line(GOLD, 4, path("M -80 12 Q -40 -50 0 12 Q 26 -36 52 -14"))
    figures.child(effect.at(80, 32, 1.15), Child.RED, False)


def _clinging(cause: Pen, effect: Pen) -> None:
    figures.child(cause.at(-64, 32, 1.15), Child.RED, False)
    signs.lettering(cause.at(0, 4, 1.5), "+", MIST)
    figures.dwarf(cause.at(60, 36, 1.15))
    scenery.lamplight(effect.at(0, 14))
    _pair(effect, Child.RED)


def _catching(cause: Pen, effect: Pen) -> None:
    die(cause, GHOST, True)
    figures.ghost_with_child(effect.at(-64, 38, 1.15), 1, Child.BLUE, False)
    signs.arrow(effect.at(0, 4), MIST, 90)
    figures.ghost(effect.at(64, 38, 1.25), 1)


def _falling(cause: Pen, effect: Pen) -> None:
    cause.fill(WATER, box(-36, -51, 36, 51))
    scenery.trunk(cause.at(0, 30))
    _pair(cause.at(0, -8, 0.9), Child.GREEN)
    scenery.tower(effect.at(-30, 44, 0.64))
    figures.child(effect.at(34, 42, 1.15), Child.GREEN, False)


def _sunrise(cause: Pen, effect: Pen) -> None:
    scenery.sun(cause)
    figures.dwarf(cause.at(0, 28, 0.9))
    corner = effect.at(0, 42, 0.9)
    scenery.ruin(corner)
    for number, x in (1, -36), (2, 36):
        figures.ghost(corner.at(x, -5), number)


def _winning(cause: Pen, effect: Pen) -> None:
    _pair(cause.at(-28, 0), Child.YELLOW)
    scenery.flag(cause.at(50, 36))
    signs.trophy(effect.at(0, 0, 1.4))


def _pair(pen: Pen, child: Child) -> None:
    figures.dwarf(pen.at(24, 32, 1.15))
    figures.child(pen.at(-24, 32, 1.15), child, False)
