"""The 6x6 board: squares, directions, and where each side starts and escapes."""

from enum import Enum
from typing import NamedTuple

from engine.games.game import Seat

Square = str
"""A square is named as in chess, `a1` to `f6`, and has the same name for both sides."""

FILES = "abcdef"
RANKS = "123456"
SQUARES = frozenset(file + rank for file in FILES for rank in RANKS)
OUT = "out"
"""Where a ghost goes when it steps off the board."""

# Each as its owner sees it: the front row first, from left to right.
STARTING_SQUARES = (
    ("b2", "c2", "d2", "e2", "b1", "c1", "d1", "e1"),
    ("e5", "d5", "c5", "b5", "e6", "d6", "c6", "b6"),
)
EXITS = (("a6", "f6"), ("f1", "a1"))


class Direction(Enum):
    """A step in columns and rows, as a player sees the board."""

    LEFT = (-1, 0)
    UP = (0, -1)
    DOWN = (0, 1)
    RIGHT = (1, 0)


class Move(NamedTuple):
    origin: Square
    target: Square

    @classmethod
    def of(cls, action: str) -> "Move":
        return cls(action[:2], action[2:])

    def __str__(self) -> str:
        return self.origin + self.target


def as_seen(square: Square, seat: Seat) -> tuple[int, int]:
    """Gives the column and row of a square, from the top left, with `seat` at the bottom."""
    file, rank = FILES.index(square[0]), RANKS.index(square[1])
    return (file, 5 - rank) if seat == 0 else (5 - file, rank)


def square_at(column: int, row: int, seat: Seat) -> Square | None:
    """Reverses `as_seen`. Gives None off the board."""
    if not (0 <= column < 6 and 0 <= row < 6):
        return None
    return FILES[column] + RANKS[5 - row] if seat == 0 else FILES[5 - column] + RANKS[row]


def neighbour(square: Square, direction: Direction, seat: Seat) -> Square | None:
    column, row = as_seen(square, seat)
    across, down = direction.value
    return square_at(column + across, row + down, seat)


NEIGHBOURS = {
    square: tuple(filter(None, (neighbour(square, way, 0) for way in Direction)))
    for square in SQUARES
}
