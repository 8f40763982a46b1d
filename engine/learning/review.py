"""The review of a finished game: the computer's opinion of it, and what the solver can prove.

It starts from one player's last view and the public moves, so it knows no more than they do.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from engine.games.game import Action
from engine.games.geister.board import Move
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind
from engine.games.geister.view import View
from engine.learning import proofs, tells
from engine.learning.advice import Advice, advise
from engine.learning.deeds import Deed
from engine.learning.hindsight import Hindsight
from engine.learning.proofs import Claim, Proof
from engine.learning.tells import Disclosure, Readability, Readings

LEAST_FALL = 0.07
"""A smaller fall of the chances is not worth telling."""
_MOST_FALLS = 3
_SHARE_OF_A_HINT = 0.1
"""The share of the nodes with which the computer's move at each fall is found."""


class Fall(NamedTuple):
    """The viewer's chances before a move, and once the opponent has answered it."""

    before: float
    after: float

    @property
    def size(self) -> float:
        return self.before - self.after


class Reply(NamedTuple):
    """The opponent's next move."""

    letter: str
    deed: Deed
    captured: Kind | None


@dataclass(frozen=True)
class TurningPoint:
    view: View
    """The position before the move, as the viewer saw it then."""
    played: Move
    captured: Kind | None
    suspicion: float | None
    """The chance that the computer would have given the captured ghost to be good."""
    answer: Reply | None
    """This is None if the game ended first."""
    fall: Fall | None
    verdict: Proof | Advice
    """What can be proved of the move, or else the hint that the viewer would have had."""


@dataclass(frozen=True)
class Review:
    chances: tuple[tuple[int, float], ...]
    """The viewer's chance to win, by moves played: at each of their turns, and at a decided end."""
    points: tuple[TurningPoint, ...]
    """They are in the order of play."""
    complete: bool
    """This is false if a proof may have been missed."""
    third_bad: int | None
    """The number of the move with which the viewer captured a third bad ghost."""
    readability: Readability
    disclosure: Disclosure | None


def review(view: View, history: tuple[Action, ...], nodes: int = proofs.NODES) -> Review | None:
    """Reviews a game, given a player's last view of it. None if they never moved.

    A view cannot tell that a game was drawn or aborted, so the caller must refuse a running one.
    """
    from engine.computer.geister.opinion import estimates

    past = Hindsight(view, history)
    if not past.own_turns:
        return None
    result = _result(past)
    ended = result is not None or view.moves_played >= view.limit
    opinions = estimates(view, history, 0, len(history) - ended)
    readings = [one.good for one in opinions]
    proved, complete = proofs.prove(past, nodes)
    chances = {played: one.chance for played, one in enumerate(opinions) if one.chance is not None}
    chances |= {one.view.moves_played: 1 for one in proved if one.claim is Claim.MISSED_WIN}
    if result is not None:
        chances[len(history)] = result
    bad = [played + 1 for played in past.own_turns if past.captured_by(played) is Kind.BAD]
    return Review(
        chances=tuple(chances.items()),
        points=_points(past, chances, proved, readings, int(nodes * _SHARE_OF_A_HINT)),
        complete=complete,
        third_bad=next(iter(bad[GHOSTS_OF_A_KIND - 2 :]), None),
        readability=tells.readability(past, readings),
        disclosure=tells.disclosure(past, readings),
    )


def _result(past: Hindsight) -> float | None:
    """Gives the viewer's score if the game was won or lost on the board, and otherwise None."""
    mover = (len(past.history) - 1) % 2
    captured = past.view.graveyards[1 - mover]
    if captured.count(Kind.BAD) == GHOSTS_OF_A_KIND:
        return float(mover != past.seat)
    if past.view.escaped or captured.count(Kind.GOOD) == GHOSTS_OF_A_KIND:
        return float(mover == past.seat)
    return None


def _points(
    past: Hindsight,
    chances: dict[int, float],
    proved: tuple[Proof, ...],
    readings: Readings,
    nodes: int,
) -> tuple[TurningPoint, ...]:
    every = {one: Fall(chances[one], chances[later]) for one, later in pairwise(chances)}
    falls = {one: fall for one, fall in every.items() if fall.size >= LEAST_FALL}
    by_turn = {proof.view.moves_played: proof for proof in proved}
    # Once the opponent can force a win, the falls that follow teach nothing.
    lost = {
        played + 2 * later
        for played, one in by_turn.items()
        for later in range(1, one.lost_in or 0)
    }
    deepest = sorted(falls.keys() - lost, key=lambda one: (-falls[one].size, one))[:_MOST_FALLS]

    def point(played: int) -> TurningPoint:
        position, move, _ = past.turn(played)
        return TurningPoint(
            view=position.view,
            played=move,
            captured=past.captured_by(played),
            suspicion=readings[played].get(move.target),
            answer=_answer(past, played + 1, position.view),
            fall=falls.get(played),
            verdict=by_turn.get(played) or advise(position.view, position.history, nodes),
        )

    return tuple(map(point, sorted({*deepest, *by_turn})))


def _answer(past: Hindsight, played: int, before: View) -> Reply | None:
    if played == len(past.history):
        return None
    origin = Move.of(past.history[played]).origin
    return Reply(before.letters[origin], past.deeds_in(played)[origin], past.captured_by(played))
