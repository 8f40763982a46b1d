"""The hint in a running game. Like the coach, it says only what it proves from the seat's view."""

from dataclasses import dataclass
from enum import StrEnum

from engine.budget import Exhausted
from engine.games.game import Action
from engine.games.geister.board import Move
from engine.games.geister.state import Reason as GeisterReason
from engine.games.geister.view import View
from engine.learning.analysis import Analysis, Odds
from engine.learning.coach import LONGEST_WIN, SAFE_FOR
from engine.refusal import Reason, Refusal
from engine.solver.position import Position
from engine.solver.search import Solver

NODES = 30_000


class Finding(StrEnum):
    WIN = "win"
    """`move` wins in `moves`, whatever is hidden."""
    DANGER = "danger"
    """`move` is safe for `moves`, and some other moves are not."""
    NO_SAFE_MOVE = "no_safe_move"
    """No move is safe for `moves`, and `move` has the best odds."""
    CALM = "calm"
    """There is no short win, and every move is safe for `moves`."""
    UNKNOWN = "unknown"
    """The nodes ran out."""


@dataclass(frozen=True)
class Advice:
    finding: Finding
    move: Move | None = None
    moves: int = SAFE_FOR
    odds: Odds | None = None


def advise(view: View, history: tuple[Action, ...], nodes: int = NODES) -> Advice:
    """Raises `Refusal` unless the viewer has a move to make."""
    if view.arranging:
        raise Refusal(GeisterReason.STILL_ARRANGING)
    if view.seat not in view.on_turn:
        raise Refusal(Reason.NOT_YOUR_TURN if view.on_turn else Reason.GAME_OVER)
    try:
        return _advice(Analysis(Position(view, history), Solver(view.exit_rule, nodes)))
    except Exhausted:
        return Advice(Finding.UNKNOWN)


def _advice(analysis: Analysis) -> Advice:
    if win := analysis.fastest_win(LONGEST_WIN):
        return Advice(Finding.WIN, win[0].move, win[1])
    if moves := analysis.unsafe_from(SAFE_FOR):
        odds = analysis.odds(moves)
        best = min(odds, key=odds.__getitem__)
        return Advice(Finding.NO_SAFE_MOVE, best, moves, odds[best])
    safe = [step.move for step in analysis.steps if analysis.is_safe(step, SAFE_FOR)]
    if len(safe) == len(analysis.steps):
        return Advice(Finding.CALM)
    return Advice(Finding.DANGER, safe[0])
