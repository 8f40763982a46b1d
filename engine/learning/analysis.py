"""Questions about a position, for the seat that sees it and is on turn. Any may be `Exhausted`."""

from typing import NamedTuple

from engine.games.geister.board import Move
from engine.solver.lines import fastest_win
from engine.solver.position import Position
from engine.solver.search import Solver
from engine.solver.side import SideMasks, Step, meet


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
        """Whether it forces a win in `moves` own moves, itself included, whatever is hidden."""
        return self.solver.wins_by(step, self.enemy, min(moves, self._own_moves))

    def is_safe(self, step: Step, moves: int) -> bool:
        """Whether the enemy cannot then force a win in `moves` moves, whatever is hidden."""
        return not self._loses(step, self.enemy, moves)

    def safe_step(self, moves: int) -> Step | None:
        return next((step for step in self.steps if self.is_safe(step, moves)), None)

    def unsafe_from(self, most: int) -> int | None:
        """The fewest enemy moves that no step is safe for; None if one is safe for `most`."""
        return next((moves for moves in range(1, most + 1) if not self.safe_step(moves)), None)

    def loss(self, step: Step, enemy: SideMasks, own_after: SideMasks, most: int) -> int | None:
        """The fewest moves in which `enemy` wins after a step; 0 if the step itself loses."""
        left = meet(step, enemy)
        if isinstance(left, bool):
            return None if left else 0
        return self.solver.shortest(left, own_after, min(most, self._enemy_moves))

    def _losing_arrangements(self, moves: int) -> dict[Move, set[SideMasks]]:
        """For each move, the arrangements in which the enemy can then force a win in `moves`."""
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
        """Whether every move loses in some arrangement where another move would not."""
        losing = list(self._losing_arrangements(moves).values())
        return set.intersection(*losing) not in losing

    def _loses(self, step: Step, enemy: SideMasks, moves: int) -> bool:
        return self.loss(step, enemy, step.moved, moves) is not None
