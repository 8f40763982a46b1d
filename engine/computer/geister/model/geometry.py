"""The board as lookup tables. Each side counts cells from its own home, so its exits are 30 and 35.

Every table has a last row for `GONE`, so that captured ghosts need no special case.
"""

from types import ModuleType
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.games.geister.board import STARTING_SQUARES
from engine.solver import grid

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
_Entry = TypeVar("_Entry", bound=np.generic)

GHOSTS = 8
GONE = 36
"""The cell of a captured ghost, and of anything else that is off the board."""
FORWARD = 0
WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1))
"""The four directions, as rows forward and columns outward, so that both wings look alike."""
MOVES = GHOSTS * len(WAYS)
"""A move is numbered `4 * ghost + way`. Stepping off an exit is a move forward."""


def namespace(array: NDArray[Any]) -> ModuleType:
    """Returns `numpy` in play, and `jax.numpy` in training."""
    return array.__array_namespace__()


def at(table: NDArray[_Entry], rows: Integers) -> NDArray[_Entry]:
    """Returns `table[rows]`, also if JAX is tracing the rows."""
    entries: NDArray[_Entry] = namespace(rows).take(table, rows, axis=0, mode="clip")
    return entries


def cells_at(offsets: tuple[tuple[int, int], ...]) -> Integers:
    """For each cell, the cells that lie so many rows forward and columns outward."""
    table = np.full((GONE + 1, len(offsets)), GONE)
    for cell in range(GONE):
        for index, (forward, outward) in enumerate(offsets):
            row, column = cell // 6 + forward, cell % 6 + (outward if cell % 6 > 2 else -outward)
            if 0 <= row < 6 and 0 <= column < 6:
                table[cell, index] = 6 * row + column
    return table


def _padded(rows: object, last: int) -> Integers:
    table = np.array(rows)
    return np.concatenate([table, np.full_like(table[:1], last)])


def _guard_times(*, arrow: bool) -> Integers:
    """For each guard's cell and each corner, how far away a runner on turn can still be stopped."""

    def time(cell: int, corner: str, diagonal: str) -> int:
        direct, beside = (grid.distance(cell, grid.CELLS[one]) for one in (corner, diagonal))
        # Under the arrow rule the runner has to be captured a step before the corner, and only
        # these two cells cover both ways in.
        return min(direct, beside) + 2 if arrow else direct

    times = [[time(cell, "a6", "b5"), time(cell, "f6", "e5")] for cell in reversed(_BOARD)]
    return _padded(times, grid.FAR)


_BOARD = range(GONE)
START = np.array([grid.CELLS[square] for square in STARTING_SQUARES[0]])
TARGETS = cells_at(WAYS)
TURNED = _padded(_BOARD[::-1], GONE)
"""The same cell as the other side counts it."""
MIRRORED = _padded([cell + 5 - 2 * (cell % 6) for cell in _BOARD], GONE)
"""The same cell on the other wing. A mirror changes the number of no move."""
BIT = _padded([1 << cell for cell in _BOARD], 0)
AROUND = _padded(grid.AROUND, 0)
ROW = _padded([cell // 6 for cell in _BOARD], 0)
WING = _padded([int(cell % 6 > 2) for cell in _BOARD], 0)
"""For each cell, 0 if it is in the left half of the board and 1 if in the right."""
INSET = _padded([min(cell % 6, 5 - cell % 6) for cell in _BOARD], 0)
"""For each cell, how many columns it is from the nearer edge."""
TO_EXIT = _padded(grid.TO_EXIT[0], grid.FAR)
TO_EXITS = _padded(
    [[grid.distance(cell, end) for end in grid.EXITS[0]] for cell in _BOARD], grid.FAR
)
GUARD_TIMES = np.stack([_guard_times(arrow=False), _guard_times(arrow=True)])
"""A runner on turn gets out if it needs fewer steps than this, by rule, guard's cell and wing."""
