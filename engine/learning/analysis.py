"""Questions about a position, for the seat that sees it and is on turn. Any may be `Exhausted`."""

from collections.abc import Collection
from typing import NamedTuple

from engine.games.geister.board import OUT, Move
from engine.games.geister.state import Kind
from engine.learning.deeds import touches
from engine.solver.lines import fastest_win
from engine.solver.position import Position
from engine.solver.search import Solver
from engine.solver.side import SideMasks, Step, meet

LONGEST_WIN = 4
"""The most moves of a forced win, for either side, that are looked for."""
SAFE_FOR = 3
"""The fewest enemy moves that a move has to be safe for, to be called so."""


class Odds(NamedTuple):
    """A move's risk, counted over every arrangement of the hidden ghosts as equally likely."""

    losing: int
    """The arrangements in which a move loses at once, or lets the enemy force a win.

    For a move that is not safe, 0 means that it puts the guess off.
    """
    arrangements: int


class Analysis:
    def __init__(self, position: Position, solver: Solver) -> None:
        self.position = position
        self.solver = solver
        self.own, self.enemy = position.own, position.enemy
        self.steps = solver.steps(self.own)
        self._own_moves = position.own_moves_left
        self._enemy_moves = position.view.limit - position.view.moves_played - self._own_moves

    def step(self, move: Move) -> Step:
        return next(step for step in self.steps if step.move == move)

    def fastest_win(self, most: int) -> tuple[Step, int] | None:
        return fastest_win(self.solver, self.own, self.enemy, min(most, self._own_moves))

    def wins(self, step: Step, moves: int) -> bool:
        """Tells whether a step forces a win in `moves`, itself included, whatever is hidden."""
        return self.solver.wins_by(step, self.enemy, min(moves, self._own_moves))

    def is_safe(self, step: Step, moves: int) -> bool:
        """Tells whether the enemy cannot then force a win in `moves`, whatever is hidden."""
        return not self._loses(step, self.enemy, moves)

    def safe_step(self, moves: int) -> Step | None:
        return next((step for step in self.steps if self.is_safe(step, moves)), None)

    def safe_moves(self, moves: int) -> list[Move]:
        return [step.move for step in self.steps if self.is_safe(step, moves)]

    def is_a_gift(self, move: Move) -> bool:
        """Tells whether a move offers a good ghost that the enemy can capture unpunished.

        It is no gift if the enemy has to fear the fourth bad ghost, or if a friend can capture back
        without that fear.
        """
        view, seat = self.position.view, self.position.seat
        own, enemy = view.kinds_of(seat), view.kinds_of(1 - seat).keys()
        if own[move.origin] is Kind.BAD or move.target == OUT or move.target in enemy:
            return False
        covered = touches(move.target, own.keys() - {move.origin}) and self.enemy.bad_left > 1
        return touches(move.target, enemy) and not covered and self.own.bad_left > 1

    def without_gifts(self, moves: Collection[Move]) -> list[Move]:
        """Leaves the gifts out of these moves, unless there is nothing else."""
        return [move for move in moves if not self.is_a_gift(move)] or list(moves)

    def guesses(self, moves: int) -> dict[Move, Odds]:
        """Gives the moves that are worth a guess, with their odds.

        A gift is left out unless every other move loses in every arrangement. So is a move that
        loses wherever some other one does, and in more arrangements besides.
        """
        losing, count = self._losing_arrangements(moves), len(self.position.arrangements())
        hopeful = [move for move in losing if len(losing[move]) < count]
        kept = self.without_gifts(hopeful or losing)
        return {
            move: Odds(len(losing[move]), count)
            for move in kept
            if not any(losing[other] < losing[move] for other in kept)
        }

    def best_guess(self, moves: int) -> Move:
        guesses = self.guesses(moves)
        return min(guesses, key=guesses.__getitem__)

    def unsafe_from(self, most: int) -> int | None:
        """Gives the fewest enemy moves, up to `most`, for which no step is safe, or None."""
        return next((moves for moves in range(1, most + 1) if not self.safe_step(moves)), None)

    def loss(self, step: Step, enemy: SideMasks, own_after: SideMasks, most: int) -> int | None:
        """Gives the fewest moves in which `enemy` wins after a step, or 0 if the step loses."""
        left = meet(step, enemy)
        if isinstance(left, bool):
            return None if left else 0
        return self.solver.shortest(left, own_after, min(most, self._enemy_moves))

    def _losing_arrangements(self, moves: int) -> dict[Move, set[SideMasks]]:
        """Maps each move to the arrangements in which the enemy can then force a win in `moves`."""
        arrangements = self.position.arrangements()
        return {
            step.move: {enemy for enemy in arrangements if self._loses(step, enemy, moves)}
            for step in self.steps
        }

    def odds(self, moves: int) -> dict[Move, Odds]:
        count = len(self.position.arrangements())
        losing = self._losing_arrangements(moves)
        return {move: Odds(len(arrangements), count) for move, arrangements in losing.items()}

    def is_a_choice(self, moves: int) -> bool:
        """Tells whether every move loses in some arrangement where another move would not."""
        losing = list(self._losing_arrangements(moves).values())
        return set.intersection(*losing) not in losing

    def _loses(self, step: Step, enemy: SideMasks, moves: int) -> bool:
        return self.loss(step, enemy, step.moved, moves) is not None
