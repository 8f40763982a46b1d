"""A position with a task. Puzzles, lessons and a review's "try it again" are all exercises."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate

from engine.games.geister.board import Move, Square, as_seen
from engine.games.geister.letters import LETTERS, letters_after
from engine.games.geister.view import View
from engine.solver.position import Position


class Goal(StrEnum):
    WIN = "win"
    """The solver has to win in `moves` own moves, whatever the hidden ghosts are."""
    SURVIVE = "survive"
    """The solver has to last through `moves` enemy moves, whatever the hidden ghosts are."""
    GUESS = "guess"
    """The solver has to find the move that loses the fewest arrangements within `moves`."""
    BAIT = "bait"
    """The solver has to offer the last bad ghost to an enemy who will capture it."""


@dataclass(frozen=True)
class Exercise:
    start: Position
    goal: Goal
    moves: int

    def positions(self, line: Iterable[Move]) -> list[Position]:
        """Lists the start, and the position after each move of both sides. It does not search.

        Raises `Refusal` for an illegal move.
        """
        return list(accumulate(line, Position.after, initial=self.start))

    def view_after(self, line: Sequence[Move]) -> View:
        """Gives the view after these moves.

        A composed position has no starting squares, so its ghosts are lettered as they stand.
        """
        *earlier, position = self.positions(line)
        captured = earlier[-1].view.last_capture if earlier else None
        view = replace(position.view, previous_capture=captured)
        if self.start.history:
            return view
        return replace(view, letters=letters_after(map(str, line), _as_they_stand(self.start.view)))


def _as_they_stand(view: View) -> dict[Square, str]:
    """Letters each side's ghosts from the front, as their owner sees the board."""
    return {
        square: letter
        for seat, letters in enumerate(LETTERS)
        for square, letter in zip(
            sorted(view.kinds_of(seat), key=lambda one: as_seen(one, seat)[::-1]),
            letters,
            strict=False,
        )
    }
