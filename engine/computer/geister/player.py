"""Chooses a set-up or a move in Geister."""

from collections.abc import Sequence
from random import Random

from engine.computer.budget import Budget
from engine.computer.level import Level
from engine.games.game import Action, Seat
from engine.games.geister.arranging import setup_action
from engine.games.geister.board import EXITS, OUT, STARTING_SQUARES, Move, as_seen
from engine.games.geister.moving import legal_moves
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind
from engine.games.geister.view import View


def choose(
    view: View, history: Sequence[Action], seat: Seat, level: Level, rng: Random, budget: Budget
) -> Action:
    if view.arranging:
        return setup_action(rng.sample(STARTING_SQUARES[seat], GHOSTS_OF_A_KIND))
    own = view.kinds_of(seat)

    def worth(move: Move) -> float:
        if move.target == OUT:
            return 20
        if move.target in EXITS[seat] and own[move.origin] is Kind.GOOD:
            return 10
        return as_seen(move.origin, seat)[1] - as_seen(move.target, seat)[1] + rng.random()

    return str(max(legal_moves(view, seat), key=worth))
