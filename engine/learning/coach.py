"""Finds the turning points of a finished game, from one seat's view. It says only what it proves.

A move is *safe for n* if the enemy cannot then force a win in n moves, whatever the hidden ghosts
are, and even if it knew the viewer's.
"""

from dataclasses import dataclass
from enum import StrEnum

from engine.budget import Exhausted
from engine.games.game import Action
from engine.games.geister.board import Move
from engine.games.geister.view import View
from engine.learning.analysis import Analysis, Odds
from engine.learning.exercise import Exercise, Goal
from engine.learning.hindsight import PastTurn, turns
from engine.refusal import Reason, Refusal
from engine.solver.search import Solver

NODES = 60_000
MOST_POINTS = 3
LONGEST_WIN = 4
"""The most moves of a forced win, for either side, that are looked for."""
SAFE_FOR = 3
"""The fewest enemy moves that a move has to be safe for, to be called so."""
_LONGEST_GUESS = 2
"""Odds take a search for every move and arrangement, so they are counted only close to the end."""
_SHARE_OF_A_TURN = 0.25
"""The most of the nodes that one turn may take."""


class CoachClaim(StrEnum):
    MISSED_WIN = "missed_win"
    """`better` wins in `moves`, whatever was hidden. `played` does not, even with one more."""
    ALLOWED_LOSS = "allowed_loss"
    """After `played` the enemy could force a win in `lost_in`, without knowing the viewer's kinds,
    in every arrangement that fits what was revealed by the end. `better` is safe for `moves`."""
    FOURTH_BAD = "fourth_bad"
    """`played` captured the fourth bad ghost. `better` is safe for `moves`."""
    GUESS = "guess"
    """No move was safe for `moves`. `better`, if there is one, has the best odds."""


_GOALS = {
    CoachClaim.MISSED_WIN: Goal.WIN,
    CoachClaim.ALLOWED_LOSS: Goal.SURVIVE,
    CoachClaim.FOURTH_BAD: Goal.SURVIVE,
    CoachClaim.GUESS: Goal.GUESS,
}


@dataclass(frozen=True)
class TurningPoint:
    claim: CoachClaim
    view: View
    """The position before the move, as the viewer saw it then."""
    played: Move
    better: Move | None
    moves: int
    lost_in: int | None = None
    odds: Odds | None = None
    """The odds of `played`, if the claim is a guess."""
    better_odds: Odds | None = None


@dataclass(frozen=True)
class Review:
    points: tuple[TurningPoint, ...]
    """The last `MOST_POINTS` turning points at most, in the order of play."""
    complete: bool
    """False if the nodes ran out on some turn, so that a turning point may have been missed."""


def review(view: View, history: tuple[Action, ...], nodes: int = NODES) -> Review:
    """Finds the turning points of a game, given a player's last view of it.

    A view cannot tell that a game was drawn or aborted, so the caller must refuse a running one.
    """
    points: list[TurningPoint] = []
    later: TurningPoint | None = None
    left, complete = nodes, True
    for turn in turns(view, history):
        allowed = min(left, int(nodes * _SHARE_OF_A_TURN))
        solver = Solver(view.exit_rule, allowed)
        try:
            point = _judge(turn, Analysis(turn.position, solver))
        except Exhausted:
            point, complete = None, False
        left -= allowed - solver.nodes_left
        # The same oversight on several turns in a row is told once.
        if point and not (later and later.claim is point.claim):
            points.append(point)
        later = point
        if len(points) == MOST_POINTS:
            break
    return Review(tuple(reversed(points)), complete)


def retry(
    view: View, history: tuple[Action, ...], moves_played: int, claim: CoachClaim, moves: int
) -> Exercise:
    """The exercise for the turning point with this `view.moves_played`, claim and `moves`.

    It does not search. Raises `Refusal` if no review could have such a point.
    """
    if 1 <= moves <= LONGEST_WIN + 1:
        for turn in turns(view, history):
            if turn.position.view.moves_played == moves_played:
                return Exercise(turn.position, _GOALS[claim], moves)
    raise Refusal(Reason.STALE)


def _judge(turn: PastTurn, analysis: Analysis) -> TurningPoint | None:
    step = analysis.step(turn.played)
    if analysis.loss(step, turn.arrangements()[0], step.moved, 0) == 0:
        return _fourth_bad(turn, analysis)
    return _missed_win(turn, analysis) or _allowed_loss(turn, analysis) or _guess(turn, analysis)


def _fourth_bad(turn: PastTurn, analysis: Analysis) -> TurningPoint | None:
    if moves := analysis.unsafe_from(SAFE_FOR):
        return _odds(turn, analysis, moves)
    win = analysis.fastest_win(SAFE_FOR)
    better = win[0] if win else analysis.safe_step(SAFE_FOR)
    assert better
    return TurningPoint(
        CoachClaim.FOURTH_BAD, turn.position.view, turn.played, better.move, SAFE_FOR
    )


def _missed_win(turn: PastTurn, analysis: Analysis) -> TurningPoint | None:
    view, step = turn.position.view, analysis.step(turn.played)
    if not (win := analysis.fastest_win(LONGEST_WIN)):
        return None
    better, moves = win
    if analysis.wins(step, moves) or analysis.wins(step, moves + 1):
        return None
    return TurningPoint(CoachClaim.MISSED_WIN, view, turn.played, better.move, moves)


def _allowed_loss(turn: PastTurn, analysis: Analysis) -> TurningPoint | None:
    position, step = turn.position, analysis.step(turn.played)
    hidden = position.after(turn.played).public(position.seat)
    lost_in = 0
    for enemy in turn.arrangements():
        if not (moves := analysis.loss(step, enemy, hidden, LONGEST_WIN)):
            return None
        lost_in = max(lost_in, moves)
    # A move that only puts the loss off by one is no better.
    moves = max(lost_in + 1, SAFE_FOR)
    if not (better := analysis.safe_step(moves)):
        return None
    return TurningPoint(
        CoachClaim.ALLOWED_LOSS, position.view, turn.played, better.move, moves, lost_in
    )


def _guess(turn: PastTurn, analysis: Analysis) -> TurningPoint | None:
    if analysis.is_safe(analysis.step(turn.played), _LONGEST_GUESS):
        return None
    moves = analysis.unsafe_from(_LONGEST_GUESS)
    return _odds(turn, analysis, moves) if moves and analysis.is_a_choice(moves) else None


def _odds(turn: PastTurn, analysis: Analysis, moves: int) -> TurningPoint | None:
    odds = analysis.odds(moves)
    best = min(odds, key=odds.__getitem__)
    if odds[best].losing == odds[best].arrangements:
        return None
    better = best if odds[best] < odds[turn.played] else None
    return TurningPoint(
        CoachClaim.GUESS,
        turn.position.view,
        turn.played,
        better,
        moves,
        odds=odds[turn.played],
        better_odds=odds[better] if better else None,
    )
