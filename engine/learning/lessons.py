"""Six positions that teach the game. In each, a wrong first move lets the enemy win."""

from enum import StrEnum

from engine.learning.exercise import Exercise, Goal
from engine.solver.position import Position


class Lesson(StrEnum):
    """The lessons, in the order in which they are taught."""

    MOVE = "move"
    """A ghost moves one square at a time, and never diagonally."""
    ESCAPE = "escape"
    """Only a good ghost wins at an exit."""
    CAPTURE = "capture"
    """Moving onto an enemy captures it, and shows its kind."""
    FOURTH_BAD = "fourth_bad"
    """With three bad ghosts captured, go round an enemy."""
    BAIT = "bait"
    """A bad ghost beside an exit looks like a good one about to escape."""
    GUARD = "guard"
    """The square diagonal to a corner covers both ways into it."""


def _lesson(goal: Goal, moves: int, board: str, *, good: int, bad: int) -> Exercise:
    return Exercise(Position.drawn(board, good, bad), goal, moves)


LESSONS = {
    Lesson.MOVE: _lesson(
        Goal.WIN,
        2,
        """
        . . . . . .
        . B . . . .
        . . . . . .
        . . . . . u
        . . . . u .
        . R . . . .
        """,
        good=1,
        bad=1,
    ),
    Lesson.ESCAPE: _lesson(
        Goal.WIN,
        1,
        """
        . . . . . .
        R . . . . B
        . . . . . .
        . . u . . .
        u . . . . .
        . . . . . .
        """,
        good=1,
        bad=1,
    ),
    Lesson.CAPTURE: _lesson(
        Goal.SURVIVE,
        1,
        """
        . . u u . .
        . . . u . .
        . . . . . .
        . . . . B .
        u B . . . .
        . . . R . .
        """,
        good=2,
        bad=2,
    ),
    Lesson.FOURTH_BAD: _lesson(
        Goal.WIN,
        2,
        """
        u . . . . .
        B . . . B .
        . . . . . .
        . . . . . .
        . u . . . .
        . . . . R .
        """,
        good=1,
        bad=1,
    ),
    Lesson.BAIT: _lesson(
        Goal.BAIT,
        1,
        """
        u . . . . .
        . . . . . .
        R . . . . .
        . . . B . .
        . . . . u .
        . . . . . .
        """,
        good=1,
        bad=1,
    ),
    Lesson.GUARD: _lesson(
        Goal.SURVIVE,
        2,
        """
        . . u u . .
        . . . . u .
        . . . . . .
        . R . . B .
        . . . . . .
        . . u . . .
        """,
        good=2,
        bad=2,
    ),
}
