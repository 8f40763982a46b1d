"""Decides exactly whether a side can force a win in so many moves of its own.

Both answers are proved: a search that runs out of nodes raises `Exhausted` instead of saying no.
"""

from collections.abc import Callable

from engine.budget import Exhausted
from engine.games.geister.board import Move
from engine.games.geister.state import ExitRule
from engine.solver.grid import AROUND, FAR, LAST_STEP, TO_EXIT, mask_of
from engine.solver.side import SideMasks, Step, cells, meet, steps_of

_IN_RANGE = {
    rule: [
        [
            mask_of(cell for cell, far in enumerate(to_exit) if far < moves + LAST_STEP[rule])
            for moves in range(FAR)
        ]
        for to_exit in TO_EXIT
    ]
    for rule in ExitRule
}
"""For each rule, seat and number of moves, the cells from which a runner can escape."""
_MOST_SQUARES_LOST = 3
"""One move can take away at most so many of the empty squares that the other side can move to."""


class Solver:
    """`own` is the side that is to win. A solver remembers its results, so ask one repeatedly.

    When it has visited `nodes` positions, `more_nodes` says how many more it may visit.
    """

    def __init__(
        self, rule: ExitRule, nodes: int, more_nodes: Callable[[], int] = lambda: 0
    ) -> None:
        self.nodes_left = nodes
        self._more_nodes = more_nodes
        self._rule = rule
        self._in_range = _IN_RANGE[rule]
        self._steps: dict[SideMasks, list[Step]] = {}
        self._known: dict[tuple[SideMasks, SideMasks, int], bool] = {}
        self._refutations: dict[int, Move] = {}
        """For each number of moves, the latest reply that held. It often holds again."""

    def steps(self, side: SideMasks) -> list[Step]:
        if side not in self._steps:
            self._steps[side] = steps_of(side, self._rule)
        return self._steps[side]

    def shortest(self, own: SideMasks, enemy: SideMasks, most: int) -> int | None:
        """Gives the fewest moves in which `own`, on turn, wins, or None if `most` are too few."""
        return next((moves for moves in range(1, most + 1) if self.wins(own, enemy, moves)), None)

    def wins(self, own: SideMasks, enemy: SideMasks, moves: int) -> bool:
        """Tells whether `own`, on turn, wins by its move number `moves` at the latest."""
        if not self._conceivable(own, enemy, moves):
            return False
        key = own, enemy, moves
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._has_a_winning_step(own, enemy, moves)
        return known

    def wins_by(self, step: Step, enemy: SideMasks, moves: int) -> bool:
        """Tells whether the side that makes this step wins within `moves`, the step included."""
        left = meet(step, enemy)
        if isinstance(left, bool):
            return left
        own, moves = step.moved, moves - 1
        if not moves:
            return False
        hopeful = self._conceivable(own, left, moves) or _may_be_walled_in(left, own, moves)
        return hopeful and self._beats_every_reply(own, left, moves)

    def wins_after(self, reply: Step, own: SideMasks, moves: int) -> bool:
        """Tells whether `own` wins within `moves`, once the enemy has made this reply."""
        left = meet(reply, own)
        if isinstance(left, bool):
            return not left
        return self.wins(left, reply.moved, moves)

    def _has_a_winning_step(self, own: SideMasks, enemy: SideMasks, moves: int) -> bool:
        self._count()
        must_run = not (
            enemy.bad or own.disguised or own.runners & self._in_range[own.seat][moves - 1]
        )
        for step in self.steps(own):
            if must_run and not step.advances:
                break
            if self.wins_by(step, enemy, moves):
                return True
        return False

    def _beats_every_reply(self, own: SideMasks, enemy: SideMasks, moves: int) -> bool:
        self._count()
        replies, ghosts, refutation = self.steps(enemy), own.ghosts, self._refutations.get(moves)
        likely = [one for one in replies if one.escapes or one.target & ghosts]
        first = self.steps(own)[0]
        if first.escapes and not first.target & enemy.ghosts:
            # A ghost is about to escape, and of the quiet replies only a block can matter.
            replies = [one for one in replies if one.target == first.target]
        likely += [one for one in replies if one.move is refutation]
        for reply in likely + replies:
            if not self.wins_after(reply, own, moves):
                if not (reply.escapes or reply.target & ghosts):
                    self._refutations[moves] = reply.move
                return False
        return True

    def _conceivable(self, own: SideMasks, enemy: SideMasks, moves: int) -> bool:
        """Tells whether there is time for any of the three ways to win."""
        if moves < 1:
            return False
        if own.runners & self._in_range[own.seat][moves]:
            return True
        if enemy.bad and enemy.runners.bit_count() <= moves:
            return True
        # An enemy that is walled in has to capture, and a hidden ghost may be the fourth bad one.
        if not own.disguised or own.bad_left >= moves:
            return False
        return moves > 2 or _free(enemy, own) <= _MOST_SQUARES_LOST

    def _count(self) -> None:
        self.nodes_left = self.nodes_left or self._more_nodes()
        if self.nodes_left <= 0:
            raise Exhausted
        self.nodes_left -= 1


def _may_be_walled_in(side: SideMasks, other: SideMasks, moves: int) -> bool:
    """Tells whether `side`, on turn, may be forced to capture the fourth bad ghost in `moves`."""
    if not other.disguised or other.bad_left > moves:
        return False
    return moves > 1 or not _free(side, other)


def _free(side: SideMasks, other: SideMasks) -> int:
    """Counts the empty squares that the side can move to."""
    around = 0
    for cell in cells(side.ghosts):
        around |= AROUND[cell]
    return (around & ~side.ghosts & ~other.ghosts).bit_count()
