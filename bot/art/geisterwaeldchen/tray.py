"""The strip below the wood: the die, a ghost in hand, the children, the jokers and the turn."""

from bot.art import signs
from bot.art.geisterwaeldchen import figures
from bot.art.geisterwaeldchen.colours import CLOTHES, DUSK, PANEL, RED, SKIN, SKY, STONE, WATER
from bot.art.geisterwaeldchen.layout import WIDTH
from bot.art.palette import GOLD, INK, WHITE
from bot.art.pen import Pen
from bot.art.picture import Picture
from bot.art.shapes import box, mirrored, oval, path, polar
from engine.games.game import Seat
from engine.games.geisterwaeldchen.state import Child, TurnTask
from engine.games.geisterwaeldchen.track import GHOST, Face
from engine.games.geisterwaeldchen.view import View

TRAY_HEIGHT = 96

_SEAT_WIDTH = 90


def draw_tray(picture: Picture, view: View, top: int, winners: tuple[Seat, ...]) -> None:
    picture, y = picture.on(PANEL), top + TRAY_HEIGHT // 2
    picture.stamp(
        (52, y), die, view.face, view.task is not TurnTask.ROLL and view.on_turn is not None
    )
    if view.in_hand and view.on_turn is not None:
        picture.stamp((128, y + 42), _held_ghost, view.in_hand)
    first = WIDTH - 52 - (len(view.owners) - 1) * _SEAT_WIDTH
    for index, child in enumerate(view.owners):
        x = first + index * _SEAT_WIDTH
        _seat(picture, view, child, x, y)
        if view.owners[child] in winners:
            picture.on(SKY).stamp((x + 22, y - 24), signs.trophy, scale=0.72)


def die(pen: Pen, face: Face | None, fresh: bool) -> None:
    """Draws the die, in grey once its roll has been used."""
    pen.fill(
        WHITE if fresh else STONE, box(-31, -31, 31, 31, 12), rim=3, ink=GOLD if fresh else INK
    )
    if face is None:
        signs.lettering(pen.at(0, 0, 2), "?", INK)
    elif face == GHOST:
        pen.fill(DUSK, box(-27, -27, 27, 27, 9))
        figures.little_ghost(pen.at(0, 23, 0.8))
    else:
        ring = face - face % 2
        pips = [polar(21, 45 + 360 * index / ring) for index in range(ring)] + [(0, 0)] * (face % 2)
        pen.fill(INK, *(oval(x, y, 6.5) for x, y in pips))


def joker(pen: Pen) -> None:
    """A jester's cap."""
    side = path("M 0 10 Q 2 -12 16 -4 Q 9 -1 10 10")
    pen.fill(CLOTHES[Child.GREEN], path("M -6 8 L 0 -14 6 8"), rim=1.4)
    pen.fill(RED, side, rim=1.4)
    pen.fill(WATER, mirrored(side), rim=1.4)
    bells = oval(-16, -2, 3), oval(0, -14, 3), oval(16, -2, 3)
    pen.fill(GOLD, box(-11, 8, 11, 13, 2), *bells, rim=1.2)


def _seat(picture: Picture, view: View, child: Child, x: int, y: int) -> None:
    seat = view.owners[child]
    if seat is not None:
        colours = (DUSK, GOLD) if seat == view.on_turn else (SKY, SKY)
        picture.stamp((x, y + 2), signs.panel, 76, 68, *colours)
        if seat == view.on_turn:
            picture.stamp((x, y - 38), _pointer)
    has_joker = seat in view.jokers
    picture.stamp((x - 9 * has_joker, y + 26), figures.child, child, seat is None, scale=1.15)
    if has_joker:
        picture.on(SKY).stamp((x + 22, y + 21), joker, scale=0.9)


def _pointer(pen: Pen) -> None:
    pen.fill(GOLD, path("M -13 -7 L 13 -7 0 9"), rim=2.5)


def _held_ghost(pen: Pen, number: int) -> None:
    figures.ghost(pen.at(0, 0, 1.1), number)
    fingers = path("M 2 -78 Q -12 -74 -9 -61"), path("M 4 -78 L 2 -63"), path("M 9 -78 L 11 -61")
    pen.line(INK, 11, *fingers)
    pen.fill(SKIN, oval(5, -76, 11, 8), rim=2)
    pen.line(SKIN, 7, *fingers)
    pen.fill(WATER, box(-7, -88, 17, -82, 2), rim=2)
