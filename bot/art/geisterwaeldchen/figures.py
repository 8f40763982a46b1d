"""The playing pieces. Each stands with its feet on the pen's origin."""

from bot.art.geisterwaeldchen import colours
from bot.art.palette import BLUSH, INK, WHITE
from bot.art.pen import Pen
from bot.art.shapes import Shape, mirrored, oval, path, polar, star, symmetric, turned
from bot.art.signs import lettering
from engine.games.geisterwaeldchen.state import Child

_FACES = {Child.RED: (0, -2), Child.PURPLE: (-8.5, 3), Child.ORANGE: (0, 5)}


def child(pen: Pen, who: Child, neutral: bool) -> None:
    """A child is its symbol with a face. A neutral one is hollow, and asleep."""
    body, outline = pen.at(0, -21), _symbol(who)
    face = body.at(*_FACES.get(who, (0, 0)), 0.85)
    if neutral:
        body.fill(INK, outline, rim=5.5)
        body.fill(
            INK, [(x * 0.95, y * 0.95) for x, y in outline], rim=4.6, ink=colours.CLOTHES[who]
        )
        lid = path("M 2.5 -1 Q 5 2 7.5 -1")
        face.line(WHITE, 2, lid, mirrored(lid))
    else:
        body.fill(WHITE, outline, rim=5, ink=WHITE)
        body.fill(INK, oval(-6.5, 18.5, 4.5, 2.8), oval(6.5, 18.5, 4.5, 2.8), rim=2, ink=WHITE)
        body.fill(INK, outline, rim=2.8)
        body.fill(colours.CLOTHES[who], outline, rim=1, ink=colours.CLOTHES[who])
        face.fill(INK, oval(-5, -2, 2.2, 3), oval(5, -2, 2.2, 3))
        face.line(INK, 1.8, path("M -3.5 4 Q 0 7.5 3.5 4"))


def dwarf(pen: Pen) -> None:
    pen.fill(colours.BARK, oval(-8, -3, 7, 3.5), oval(8, -3, 7, 3.5), rim=2)
    pen.fill(colours.WATER, symmetric(path("M 10 -34 Q 20 -24 17 -6")), rim=2)
    pen.fill(colours.SKIN, oval(-19, -18, 4), oval(19, -18, 4), rim=1.6)
    pen.fill(WHITE, symmetric(path("M 13 -38 C 18 -24 8 -14 0 -9")), rim=1.6)
    pen.fill(colours.SKIN, oval(0, -35, 10.5, 7))
    pen.fill(INK, oval(-5, -35, 1.7, 2), oval(5, -35, 1.7, 2))
    pen.fill(BLUSH, oval(0, -30, 4, 3.2))
    pen.fill(colours.RED, path("M -15 -38 Q -10 -62 9 -67 Q 6 -56 15 -38 Q 0 -44 -15 -38"), rim=2)


def ghost(pen: Pen, number: int) -> None:
    _sheet(pen)
    pen.fill(INK, oval(-7, -44, 3, 4), oval(7, -44, 3, 4))
    pen.fill(BLUSH, oval(-13, -38, 3, 2), oval(13, -38, 3, 2))
    lettering(pen.at(0, -22, 1.25), str(number), INK, 3.6)


def ghost_with_child(pen: Pen, number: int, who: Child, neutral: bool) -> None:
    _sheet(pen.at(0, 0, 1.12))
    pen.fill(INK, oval(-12, -48, 2.4, 3.2), oval(12, -48, 2.4, 3.2))
    lettering(pen.at(0, -52, 0.85), str(number), INK, 3.6)
    child(pen.at(0, 0, 0.85), who, neutral)


def little_ghost(pen: Pen) -> None:
    """Draws a ghost without a number, as on the die."""
    _sheet(pen)
    pen.fill(INK, oval(-8, -38, 4.5, 6), oval(8, -38, 4.5, 6), oval(0, -22, 5, 6.5))


def surprise(pen: Pen) -> None:
    """Rays around a child who has just been freed."""
    rays = ([polar(29, angle), polar(38, angle)] for angle in range(-120, 121, 30))
    pen.at(0, -21).line(colours.LAMPLIGHT, 3.5, *rays)


def _sheet(pen: Pen) -> None:
    half = "M 0 -58 C 13 -58 19 -48 19 -35 L 26 -37 Q 28 -28 20 -24 L 22 -7"
    outline = symmetric(path(half + " C 22 1 9 1 8 -6 Q 6 0 0 0"))
    pen.fill(colours.MIST, outline, rim=2.2)
    pen.fill(WHITE, [(x * 0.9 - 1.6, y * 0.93 - 3.8) for x, y in outline])


def _symbol(who: Child) -> Shape:
    match who:
        case Child.RED:
            return symmetric(path("M 0 -10 C 6 -22 21 -16 18 -3 Q 15 6 0 17"))
        case Child.BLUE:
            return path("M 0 -19 L 18 0 0 18 -18 0")
        case Child.GREEN:
            return _clover()
        case Child.YELLOW:
            return star(5, 19.5, 10.5)
        case Child.PURPLE:
            return path("M 3 -18 C -24 -18 -24 18 1 17 Q 13 17 18 6 C 3 11 -6 -6 3 -18")
        case Child.ORANGE:
            return path("M 0 -18 L 18 14 -18 14")


def _clover() -> Shape:
    leaf = path("M -5.5 -5.5 C -14 -15 -7 -22 0 -22 C 7 -22 14 -15 5.5 -5.5")
    return [point for angle in range(45, 360, 90) for point in turned(leaf, angle)]
