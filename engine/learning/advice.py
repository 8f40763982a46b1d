"""The hint: the move that `hard` would choose among those that the proof allows, and why."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.budget import Exhausted
from engine.games.game import Action
from engine.games.geister.board import Move
from engine.games.geister.state import Kind
from engine.games.geister.state import Reason as GeisterReason
from engine.games.geister.view import View
from engine.learning.analysis import LONGEST_WIN, SAFE_FOR, Analysis, Odds
from engine.learning.deeds import NEAR, Deed, deeds, steps_to_exit, touches
from engine.refusal import Reason, Refusal
from engine.solver.position import Position, unmasks
from engine.solver.search import Solver

NODES = 30_000


class Finding(StrEnum):
    """What was proved, from the viewer's view."""

    WIN = "win"
    """`move` wins in `moves`, whatever is hidden."""
    DANGER = "danger"
    """`move` is safe for `moves`, and some other moves are not."""
    GUESS = "guess"
    """No move is safe for `moves`, but for gifts that only put the danger off by one move."""
    CALM = "calm"
    """There is no short win, and every move is safe for `moves`."""
    UNKNOWN = "unknown"
    """The nodes ran out."""


class Purpose(StrEnum):
    """What a move is good for. It is read off the board, since the computer gives no reasons."""

    STOP = "stop"
    """It captures a ghost that is near an exit."""
    PROTECT = "protect"
    """It captures a ghost that could have captured a good one."""
    CAPTURE = "capture"
    RESCUE = "rescue"
    BAIT = "bait"
    DARE = "dare"
    """A good ghost steps next to an enemy who has to fear the fourth bad ghost."""
    THREATEN = "threaten"
    SACRIFICE = "sacrifice"
    """It is a gift, but nothing else holds as long."""
    RUN = "run"
    FEINT = "feint"
    """A bad ghost runs or flees, as a good one would."""
    GUARD = "guard"
    COVER = "cover"
    ADVANCE = "advance"
    SCOUT = "scout"
    """A bad ghost advances."""
    WAIT = "wait"


_PURPOSES = {
    Deed.ARRIVED: (Purpose.RUN, Purpose.FEINT),
    Deed.APPROACHED: (Purpose.THREATEN, Purpose.BAIT),
    Deed.FLED: (Purpose.RESCUE, Purpose.FEINT),
    Deed.RAN: (Purpose.RUN, Purpose.FEINT),
    Deed.GUARDED: (Purpose.GUARD, Purpose.GUARD),
    Deed.COVERED: (Purpose.COVER, Purpose.COVER),
    Deed.ADVANCED: (Purpose.ADVANCE, Purpose.SCOUT),
    Deed.MOVED: (Purpose.WAIT, Purpose.WAIT),
}
"""For each deed but a capture, its purpose for a good ghost and for a bad one."""


@dataclass(frozen=True)
class Advice:
    finding: Finding
    move: Move
    purpose: Purpose
    moves: int = SAFE_FOR
    odds: Odds | None = None
    """The odds of `move`, if the finding is a guess."""


class _Allowed(NamedTuple):
    finding: Finding
    choices: list[Move]
    moves: int = SAFE_FOR
    odds: dict[Move, Odds] | None = None


def advise(view: View, history: tuple[Action, ...], nodes: int = NODES) -> Advice:
    """Raises `Refusal` unless the viewer has a move to make."""
    if view.arranging:
        raise Refusal(GeisterReason.STILL_ARRANGING)
    if view.seat not in view.on_turn:
        raise Refusal(Reason.NOT_YOUR_TURN if view.on_turn else Reason.GAME_OVER)
    analysis = Analysis(Position(view, history), Solver(view.exit_rule, nodes))
    try:
        finding, choices, moves, odds = _allowed(analysis)
    except Exhausted:
        legal = [step.move for step in analysis.steps]
        finding, choices, moves, odds = _Allowed(Finding.UNKNOWN, analysis.without_gifts(legal))
    move = choice(analysis.position, choices)
    return Advice(finding, move, purpose(analysis, move), moves, odds[move] if odds else None)


def choice(position: Position, moves: list[Move]) -> Move:
    """Gives the one of these moves that `hard` would choose."""
    from engine.computer.geister.opinion import preferred

    return preferred(position.view, position.history, moves)


def purpose(analysis: Analysis, move: Move) -> Purpose:
    view, seat = analysis.position.view, analysis.position.seat
    own = view.kinds_of(seat)
    deed = deeds(own.keys(), view.kinds_of(1 - seat).keys(), move, seat)[move.origin]
    if deed is Deed.CAPTURED:
        if steps_to_exit(move.target, 1 - seat) < NEAR:
            return Purpose.STOP
        good = {square for square, kind in own.items() if kind is Kind.GOOD}
        return Purpose.PROTECT if touches(move.target, good) else Purpose.CAPTURE
    if analysis.is_a_gift(move):
        return Purpose.SACRIFICE
    if unmasks(move.target, seat, view.exit_rule) and own[move.origin] is Kind.BAD:
        return Purpose.WAIT
    found = _PURPOSES[deed][own[move.origin] is Kind.BAD]
    return Purpose.DARE if found is Purpose.THREATEN and analysis.own.bad_left == 1 else found


def _allowed(analysis: Analysis) -> _Allowed:
    if win := analysis.fastest_win(LONGEST_WIN):
        return _Allowed(Finding.WIN, [win[0].move], win[1])
    safe = analysis.safe_moves(SAFE_FOR)
    finding = Finding.CALM if len(safe) == len(analysis.steps) else Finding.DANGER
    if kept := [move for move in safe if not analysis.is_a_gift(move)]:
        return _Allowed(finding, kept)
    if lasting := [move for move in safe if analysis.is_safe(analysis.step(move), SAFE_FOR + 1)]:
        return _Allowed(finding, lasting)
    moves = analysis.unsafe_from(SAFE_FOR) or SAFE_FOR
    guesses = analysis.guesses(moves)
    return _Allowed(Finding.GUESS, list(guesses), moves, guesses)
