"""What stands and grows in the wood. Each has its foot on the pen's origin."""

from bot.art.geisterwaeldchen import colours
from bot.art.palette import DARK_GOLD, GOLD, INK, WHITE
from bot.art.pen import Pen
from bot.art.shapes import Shape, box, mirrored, oval, path, star, symmetric
from bot.art.signs import lettering

_FIR = "M 0 -56 L 12 -37 7 -37 17 -21 11 -21 22 -6 0 -6"


def fir(pen: Pen) -> None:
    pen.fill(colours.FIR, symmetric(path(_FIR)), box(-3, -8, 3, 2))
    pen.fill(colours.LEAF, mirrored(path(_FIR)))


def distant_fir(pen: Pen) -> None:
    pen.fill(colours.FIR, symmetric(path(_FIR)), box(-6, -8, 6, 0))


def oak(pen: Pen) -> None:
    pen.fill(colours.BARK, symmetric(path("M 3 -20 Q 3 -4 7 0")))
    pen.fill(colours.FIR, oval(-11, -22, 12), oval(12, -22, 12), oval(1, -34, 15), oval(0, -21, 11))
    pen.fill(colours.LEAF, oval(-12, -25, 11), oval(7, -27, 11), oval(-1, -37, 13))
    pen.line(colours.FERN, 2.5, path("M -8 -39 Q -6 -45 1 -45"))


def toadstool(pen: Pen) -> None:
    pen.fill(colours.SAND, box(-2.5, -8, 2.5, 0, 1))
    pen.fill(colours.RED, path("M -8 -6 C -8 -17 8 -17 8 -6"))
    pen.fill(colours.SAND, oval(-3, -10, 1.4), oval(3, -11, 1.4))


def grass(pen: Pen) -> None:
    pen.line(colours.LEAF, 2.2, path("M -3 0 L -7 -7"), path("M 0 0 L 0 -10"), path("M 3 0 L 7 -7"))


def moon(pen: Pen) -> None:
    pen.fill(colours.LAMPLIGHT, oval(0, 0, 23), rim=8, ink=colours.DUSK)
    pen.fill(colours.SAND, oval(-8, -6, 5), oval(8, 8, 4), oval(7, -11, 2.5))


def tower(pen: Pen) -> None:
    wall = symmetric(path("M 27 -92 L 33 0"))
    pen.fill(colours.STONE, wall, box(-34, -102, 34, -86, 2), rim=2.2)
    pen.fill(colours.SLATE, path("M 15 -86 L 27.5 -86 33 0 19 0"), box(-27, -86, 27, -82))
    for x, y in (-22, -68), (-26, -42), (4, -46), (-28, -18):
        pen.fill(colours.SLATE, box(x, y, x + 11, y + 5, 2))
    pen.fill(colours.RED, symmetric(path("M 0 -140 Q 14 -114 39 -102")), rim=2.2)
    pen.fill(GOLD, [(x * 0.5, y * 0.55 - 57) for x, y in _arch()], rim=1.8)
    pen.fill(colours.BARK, _arch(), rim=1.8)


def cottage(pen: Pen) -> None:
    pen.fill(colours.SLATE, box(14, -72, 24, -48), rim=2)
    pen.fill(colours.SAND, box(-32, -38, 32, 0), rim=2.2)
    pen.fill(colours.RED, symmetric(path("M 0 -70 L 41 -34")), rim=2.2)
    pen.fill(GOLD, box(-25, -26, -16, -15), box(16, -26, 25, -15), oval(0, -48, 5), rim=1.6)
    pen.fill(colours.BARK, [(x * 0.7, y * 0.85) for x, y in _arch()], rim=1.6)


def flag(pen: Pen) -> None:
    pen.fill(colours.SAND, box(-1.5, -72, 1.5, 0), rim=1.6)
    pen.fill(WHITE, box(2, -72, 34, -48), rim=1.6)
    for column in range(4):
        for row in range(column % 2, 3, 2):
            pen.at(2 + 8 * column, -72 + 8 * row).fill(INK, box(0, 0, 8, 8))


def ruin(pen: Pen) -> None:
    """The ghosts' corner: a wall with a niche for each."""
    outline = "M -78 0 L -78 -66 -64 -66 -64 -84 -40 -84 -40 -92 -10 -92 -10 -83 16 -83 16 -96"
    pen.fill(colours.SLATE, path(outline + " 48 -96 48 -86 68 -86 68 -70 78 -70 78 0"), rim=2.2)
    for x in -36, 36:
        pen.at(x, 0, 2.35).fill(colours.PANEL, _arch(), rim=1.3, ink=colours.STONE)
    pen.fill(
        colours.LEAF,
        oval(-76, -3, 12, 9),
        oval(0, 0, 8, 6),
        oval(77, -4, 10),
        rim=2,
        ink=colours.FIR,
    )


def trunk(pen: Pen) -> None:
    """Draws the tree trunk that bridges the river, centred on the pen's origin."""
    pen.fill(
        colours.TIMBER, box(-54, -14, 54, 14, 9), path("M -10 -10 L -2 -25 6 -22 2 -10"), rim=2.2
    )
    pen.line(
        colours.BARK, 2, path("M -42 -5 L -12 -6"), path("M -24 6 L 14 5"), path("M 8 -5 L 34 -4")
    )
    pen.fill(colours.SAND, oval(49, 0, 7, 13), rim=1.6)
    pen.fill(colours.TIMBER, oval(49, 0, 2.5, 6))


def stepping_stone(pen: Pen) -> None:
    pen.fill(colours.BARK, oval(0, 4, 31, 23))
    pen.fill(colours.SAND, oval(0, 0, 30, 22))


def sun(pen: Pen) -> None:
    pen.fill(GOLD, star(12, 46, 31), rim=2, ink=DARK_GOLD)
    pen.fill(colours.LAMPLIGHT, oval(0, 0, 26), rim=2, ink=DARK_GOLD)


def shadow(pen: Pen) -> None:
    """Covers a stone that somebody stands on, since pieces show best on dark ground."""
    pen.fill(colours.PANEL, oval(0, 1, 36, 26), rim=2.5, ink=colours.SAND)


def lamplight(pen: Pen) -> None:
    """Draws the light around the dwarf and the children on his space."""
    pen.fill(colours.PANEL, oval(0, 0, 52, 29), rim=5, ink=GOLD)


def signpost(pen: Pen, space: int) -> None:
    """The number of a space whose stone is covered."""
    pen.fill(colours.PANEL, box(-19, -11, 19, 11, 9), rim=1.5, ink=colours.MIST)
    lettering(pen.at(0, 0, 0.9), str(space), WHITE)


def _arch() -> Shape:
    return symmetric(path("M 0 -31 Q 12 -31 12 -18 L 12 0"))
