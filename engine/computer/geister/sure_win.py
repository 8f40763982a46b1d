"""Puts a view to the proof search."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from itertools import combinations

from engine.computer.budget import Budget
from engine.computer.geister.belief import Belief
from engine.computer.geister.formation import Formation, formed
from engine.computer.geister.grid import CELLS, SQUARES
from engine.computer.geister.proof import Proof
from engine.computer.geister.worth import OWN, terrain_of
from engine.games.game import Seat
from engine.games.geister.board import OUT, Move, Square
from engine.games.geister.moving import legal_moves
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind
from engine.games.geister.view import View


def sure_win(
    view: View, seat: Seat, unmasked: Collection[Square], longest: int, budget: Budget
) -> Move | None:
    """Begins the shortest win of up to `longest` own moves that no hidden ghost can spoil."""
    for move in legal_moves(view, seat):
        if move.target == OUT:
            return move
    longest = min(longest, (view.limit - view.moves_played + 1) // 2)
    with _formed(view, seat, ()) as own, _formed(view, 1 - seat, unmasked) as enemy:
        step = Proof(view.exit_rule, budget).shortest(own, enemy, longest)
    if step is None:
        return None
    _, ghost, target, _ = step
    return Move(list(view.kinds_of(seat))[ghost], SQUARES[target.bit_length() - 1])


def _formed(
    view: View, seat: Seat, unmasked: Collection[Square]
) -> AbstractContextManager[Formation]:
    shown = view.kinds_of(seat)
    kinds = [Kind.BAD if square in unmasked else kind for square, kind in shown.items()]
    belief = _possible(kinds, GHOSTS_OF_A_KIND - view.graveyards[seat].count(Kind.GOOD))
    cells = [CELLS[square] for square in shown]
    return formed(cells, belief, terrain_of(seat, view.exit_rule), OWN)


def _possible(kinds: Sequence[Kind | None], good: int) -> Belief:
    """Every way in which so many of the ghosts can be good, all equally likely."""
    known = [1 << ghost for ghost, kind in enumerate(kinds) if kind is Kind.GOOD]
    hidden = [1 << ghost for ghost, kind in enumerate(kinds) if kind is None]
    worlds = (sum(known) + sum(chosen) for chosen in combinations(hidden, good - len(known)))
    return Belief(dict.fromkeys(worlds, 1.0), list(range(len(kinds))))
