"""A wood by moonlight, dark enough for the children and the ghosts to shine."""

from bot.art.palette import INK, Palette
from engine.games.geisterwaeldchen.state import Child

SKY = (38, 38, 84)
DUSK = (60, 56, 116)
PANEL = (32, 28, 58)
MOSS = (40, 84, 72)
FIR = (24, 60, 60)
LEAF = (54, 112, 84)
FERN = (88, 148, 96)
EARTH = (124, 104, 84)
BARK = (88, 60, 48)
TIMBER = (172, 116, 68)
SAND = (226, 208, 168)
WATER = (48, 116, 184)
FOAM = (148, 204, 240)
STONE = (148, 144, 176)
SLATE = (104, 100, 138)
MIST = (204, 212, 240)
SKIN = (255, 204, 164)
LAMPLIGHT = (255, 240, 176)

CLOTHES = {
    Child.RED: (244, 64, 80),
    Child.BLUE: (66, 156, 255),
    Child.GREEN: (92, 208, 88),
    Child.YELLOW: (255, 228, 56),
    Child.PURPLE: (188, 124, 255),
    Child.ORANGE: (255, 144, 40),
}
RED = CLOTHES[Child.RED]

_LAND = SKY, DUSK, PANEL, MOSS, FIR, LEAF, FERN, EARTH, BARK, TIMBER, SAND, WATER, FOAM
PALETTE = Palette(
    [*_LAND, STONE, SLATE, MIST, SKIN, LAMPLIGHT, *CLOTHES.values()], edges=[INK, MOSS, SAND]
)
