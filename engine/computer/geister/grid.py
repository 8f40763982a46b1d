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
"""More than any distance."""

LAST_STEP = {ExitRule.ARROW: 1, ExitRule.CLASSIC: 0}
"""How far from an exit a good ghost stands when it wins with its next move."""

_DIAGONALS = {"a1": "b2", "f1": "e2", "a6": "b5", "f6": "e5"}


def mask_of(cells: Iterable[Cell]) -> int:
    return sum(1 << cell for cell in cells)


def distance(one: Cell, other: Cell) -> int:
    return abs(one // 6 - other // 6) + abs(one % 6 - other % 6)


def _guard_time(cell: Cell, corner: Cell, rule: ExitRule) -> int:
    if rule is ExitRule.CLASSIC:
        return distance(cell, corner)
    # The runner has to be captured a step before the corner, and only two cells cover both ways in.
    diagonal = CELLS[_DIAGONALS[SQUARES[corner]]]
    return min(distance(cell, corner), distance(cell, diagonal)) + 2


FLANKS = mask_of(cell for square, cell in CELLS.items() if square[0] in "af")
AROUND = [mask_of(cells) for cells in NEIGHBOURS]
TO_EXIT = [
    [min(distance(cell, corner) for corner in exits) for cell in CELLS.values()] for exits in EXITS
]
"""For each seat and cell, the steps to the nearer exit."""

GUARD_TIMES = {
    (corner, rule): [_guard_time(cell, corner, rule) for cell in CELLS.values()]
    for corner in EXITS[0] + EXITS[1]
    for rule in ExitRule
}
"""How far from a corner a runner on turn must be for a guard on each cell to stop it."""
