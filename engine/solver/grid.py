"""The board as numbers, for speed: a cell is 0 (a1) to 35 (f6), and a set of cells is a mask."""

from collections.abc import Iterable

from engine.games.geister import board
from engine.games.geister.state import ExitRule

Cell = int

SQUARES = [file + rank for rank in board.RANKS for file in board.FILES]
CELLS = {square: cell for cell, square in enumerate(SQUARES)}
NEIGHBOURS = [[CELLS[near] for near in board.NEIGHBOURS[square]] for square in SQUARES]
EXITS = [sorted(CELLS[square] for square in exits) for exits in board.EXITS]
"""For each seat, its exit on the a-file and the one on the f-file."""

FAR = 12
"""This is more than any distance on the board."""

LAST_STEP = {ExitRule.ARROW: 1, ExitRule.CLASSIC: 0}
"""How far from an exit a good ghost stands when it wins with its next move."""


def mask_of(cells: Iterable[Cell]) -> int:
    return sum(1 << cell for cell in cells)


def distance(one: Cell, other: Cell) -> int:
    return abs(one // 6 - other // 6) + abs(one % 6 - other % 6)


AROUND = [mask_of(cells) for cells in NEIGHBOURS]
TO_EXIT = [
    [min(distance(cell, corner) for corner in exits) for cell in CELLS.values()] for exits in EXITS
]
"""For each seat and cell, the steps to the nearer exit."""
