"""Players for matches. Like the computer, each sees only its own view and the moves so far."""

from collections.abc import Callable
from random import Random

from engine.computer.level import Level
from engine.computer.players import choose
from engine.games.game import Action, Seat
from engine.games.geister import Geister
from engine.games.geister.arranging import setup_action
from engine.games.geister.board import OUT, STARTING_SQUARES, Move, Square, as_seen
from engine.games.geister.moving import legal_moves
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind
from engine.games.geister.view import View

Player = Callable[[View, tuple[Action, ...], Seat, Random], Action]


def computer(level: Level, seconds: float, nodes: int | None = None) -> Player:
    def play(view: View, history: tuple[Action, ...], seat: Seat, rng: Random) -> Action:
        seed = rng.getrandbits(32)
        return choose(Geister.name, view, history, seat, level, seed, seconds=seconds, nodes=nodes)

    return play


def at_random(view: View, history: tuple[Action, ...], seat: Seat, rng: Random) -> Action:
    if view.arranging:
        return _any_setup(seat, rng)
    return str(rng.choice(list(legal_moves(view, seat))))


def rushing(view: View, history: tuple[Action, ...], seat: Seat, rng: Random) -> Action:
    """Runs for an exit with its foremost good ghost, whatever stands in the way."""
    if view.arranging:
        return _any_setup(seat, rng)
    kinds = view.kinds_of(seat)

    def reluctance(move: Move) -> tuple[bool, bool, int, float]:
        before, after = _steps_to_go(move.origin, seat), _steps_to_go(move.target, seat)
        return after >= before, kinds[move.origin] is Kind.BAD, after, rng.random()

    return str(min(legal_moves(view, seat), key=reluctance))


def _any_setup(seat: Seat, rng: Random) -> Action:
    return setup_action(rng.sample(STARTING_SQUARES[seat], GHOSTS_OF_A_KIND))


def _steps_to_go(square: Square, seat: Seat) -> int:
    if square == OUT:
        return -1
    column, row = as_seen(square, seat)
    return row + min(column, 5 - column)
