"""Finds the moves of a finished game about which something can be proved, from one seat's view.

A move is *safe for n* if the enemy cannot then force a win in n moves, whatever the hidden ghosts
are, and even if it knew the viewer's.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from engine.budget import Exhausted
from engine.games.game import Action
from engine.games.geister.board import Move
from engine.games.geister.view import View
from engine.learning.advice import choice
from engine.learning.analysis import LONGEST_WIN, SAFE_FOR, Analysis, Odds
from engine.learning.exercise import Exercise, Goal
from engine.learning.hindsight import Hindsight, PastTurn
from engine.refusal import Reason, Refusal
from engine.solver.search import Solver

NODES = 60_000
MOST_PROOFS = 2
_MOST_TURNS = 100
"""Only so many of the last turns are searched, since each costs more in a longer game."""
_LONGEST_GUESS = 2
"""Odds take a search for every move and arrangement, so they are counted only close to the end."""
_SHARE_OF_A_TURN = 0.25
"""The most of the nodes that one turn may take."""


class Claim(StrEnum):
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
    Claim.MISSED_WIN: Goal.WIN,
    Claim.ALLOWED_LOSS: Goal.SURVIVE,
    Claim.FOURTH_BAD: Goal.SURVIVE,
    Claim.GUESS: Goal.GUESS,
}


@dataclass(frozen=True)
class Proof:
    claim: Claim
    view: View
    """The position before the move, as the viewer saw it then."""
    played: Move
    better: Move | None
    moves: int
    lost_in: int | None = None
    odds: Odds | None = None
    """The odds of `played`, if the claim is a guess."""
    better_odds: Odds | None = None


class Proofs(NamedTuple):
    found: tuple[Proof, ...]
    """The last `MOST_PROOFS` at most, in the order of play."""
    complete: bool
    """This is false if some turn was not searched to the end, so a proof may have been missed."""


def prove(past: Hindsight, nodes: int = NODES) -> Proofs:
    found: list[Proof] = []
    later: Proof | None = None
    left, complete = nodes, len(past.own_turns) <= _MOST_TURNS
    for played in reversed(past.own_turns[-_MOST_TURNS:]):
        allowed = min(left, int(nodes * _SHARE_OF_A_TURN))
        turn, solver = past.turn(played), Solver(past.view.exit_rule, allowed)
        analysis = Analysis(turn.position, solver)
        try:
            proof = _judge(turn, analysis)
        except Exhausted:
            proof, complete = None, False
        # The same oversight on several turns in a row is told once.
        if proof and not (later and later.claim is proof.claim):
            found.append(_with_best_defence(proof, analysis))
        left -= allowed - solver.nodes_left
        later = proof
        if len(found) == MOST_PROOFS:
            break
    return Proofs(tuple(reversed(found)), complete)


def retry(
    view: View, history: tuple[Action, ...], moves_played: int, claim: Claim, moves: int
) -> Exercise:
    """Makes the exercise for the proof with this `view.moves_played`, claim and `moves`.

    It does not search. Raises `Refusal` if no review could have such a proof.
    """
    past = Hindsight(view, history)
    if not (1 <= moves <= LONGEST_WIN + 1 and moves_played in past.own_turns):
        raise Refusal(Reason.STALE)
    return Exercise(past.turn(moves_played).position, _GOALS[claim], moves)


def _with_best_defence(proof: Proof, analysis: Analysis) -> Proof:
    """Improves the move that a proof recommends.

    Any safe move proves the claim, but the one to learn from is the computer's choice.
    """
    with suppress(Exhausted):
        if _GOALS[proof.claim] is Goal.SURVIVE:
            if win := analysis.fastest_win(SAFE_FOR):
                return replace(proof, better=win[0].move)
            safe = analysis.without_gifts(analysis.safe_moves(proof.moves))
            return replace(proof, better=choice(analysis.position, safe))
    return proof


def _judge(turn: PastTurn, analysis: Analysis) -> Proof | None:
    step = analysis.step(turn.played)
    if analysis.loss(step, turn.arrangements()[0], step.moved, 0) == 0:
        return _fourth_bad(turn, analysis)
    return _missed_win(turn, analysis) or _allowed_loss(turn, analysis) or _guess(turn, analysis)


def _fourth_bad(turn: PastTurn, analysis: Analysis) -> Proof | None:
    if moves := analysis.unsafe_from(SAFE_FOR):
        return _odds(turn, analysis, moves)
    better = analysis.safe_step(SAFE_FOR)
    assert better
    return Proof(Claim.FOURTH_BAD, turn.position.view, turn.played, better.move, SAFE_FOR)


def _missed_win(turn: PastTurn, analysis: Analysis) -> Proof | None:
    view, step = turn.position.view, analysis.step(turn.played)
    if not (win := analysis.fastest_win(LONGEST_WIN)):
        return None
    better, moves = win
    if analysis.wins(step, moves) or analysis.wins(step, moves + 1):
        return None
    return Proof(Claim.MISSED_WIN, view, turn.played, better.move, moves)


def _allowed_loss(turn: PastTurn, analysis: Analysis) -> Proof | None:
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
    return Proof(Claim.ALLOWED_LOSS, position.view, turn.played, better.move, moves, lost_in)


def _guess(turn: PastTurn, analysis: Analysis) -> Proof | None:
    if analysis.is_safe(analysis.step(turn.played), _LONGEST_GUESS):
        return None
    moves = analysis.unsafe_from(_LONGEST_GUESS)
    return _odds(turn, analysis, moves) if moves and analysis.is_a_choice(moves) else None


def _odds(turn: PastTurn, analysis: Analysis, moves: int) -> Proof | None:
    odds, best = analysis.odds(moves), analysis.best_guess(moves)
    if odds[best].losing == odds[best].arrangements:
        return None
    better = best if odds[best] < odds[turn.played] else None
    return Proof(
        Claim.GUESS,
        turn.position.view,
        turn.played,
        better,
        moves,
        odds=odds[turn.played],
        better_odds=odds[better] if better else None,
    )
