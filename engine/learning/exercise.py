"""A position with a task. Puzzles, lessons and a review's "try it again" are all exercises."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate

from engine.games.geister.board import Move
from engine.learning.position import Position


class Goal(StrEnum):
    WIN = "win"
    """Win in `moves` own moves, whatever the hidden ghosts are."""
    SURVIVE = "survive"
    """Do not lose by the enemy's move number `moves`, whatever the hidden ghosts are."""
    GUESS = "guess"
    """Choose the move that loses the fewest arrangements, looking `moves` enemy moves ahead."""
    BAIT = "bait"
    """Offer the last bad ghost to an enemy who will capture it."""


@dataclass(frozen=True)
class Exercise:
    start: Position
    goal: Goal
    moves: int

    def positions(self, line: Iterable[Move]) -> list[Position]:
        """The start, and the position after each move of both sides. It does not search.

        Raises `Refusal` for an illegal move.
        """
        return list(accumulate(line, Position.after, initial=self.start))
