"""Puts a view to the proof search."""

from collections.abc import Collection

from engine.computer.budget import Budget
from engine.computer.geister.grid import CELLS, SQUARES, mask_of
from engine.computer.geister.proof import Proof, Side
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
    own, enemy = _side(view, seat, ()), _side(view, 1 - seat, unmasked)
    step = Proof(seat, view.exit_rule, budget).shortest(own, enemy, longest)
    return None if step is None else Move(SQUARES[step.origin], SQUARES[step.target])


def _side(view: View, seat: Seat, unmasked: Collection[Square]) -> Side:
    kinds = view.kinds_of(seat) | dict.fromkeys(unmasked, Kind.BAD)
    good, bad, hidden = (
        mask_of(CELLS[square] for square in kinds if kinds[square] is kind)
        for kind in (Kind.GOOD, Kind.BAD, None)
    )
    disguised = GHOSTS_OF_A_KIND - view.graveyards[seat].count(Kind.BAD) - bad.bit_count()
    if disguised == hidden.bit_count():
        return Side(good, bad | hidden, 0, 0)
    return Side(good | hidden, bad, hidden if disguised else 0, disguised)
