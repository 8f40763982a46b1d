"""Asks the solver for a win, within the computer's budget."""

from contextlib import suppress

from engine.budget import Budget, Exhausted
from engine.games.geister.board import Move
from engine.solver.lines import fastest_win
from engine.solver.position import Position
from engine.solver.search import Solver

_SHARE = 0.35
"""The proof may spend this share of the budget. The rest is left for the search."""
_BATCH = 64
"""The budget is checked after every so many of the solver's nodes."""
_COST = 4
"""One node of the solver costs this many nodes of the budget."""


def sure_win(position: Position, longest: int, budget: Budget) -> Move | None:
    """The first move of the shortest win that no hidden ghost can spoil.

    None if there is none within `longest` own moves, or if the budget runs out first.
    """

    def more_nodes() -> int:
        budget.spend(_COST * _BATCH, _SHARE)
        return _BATCH

    solver = Solver(position.view.exit_rule, _BATCH, more_nodes)
    longest = min(longest, position.own_moves_left)
    with suppress(Exhausted):
        if win := fastest_win(solver, position.own, position.enemy, longest):
            return win[0].move
    return None
