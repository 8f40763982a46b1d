"""During play: actions, and the ways to end a game early."""

from collections.abc import Iterable
from typing import Any

from engine import commands
from engine.commands import Closure
from engine.games.chance import Chance
from engine.games.game import AGREEMENT, TIME, Outcome, Refusal, Seat
from engine.reasons import Reason
from engine.session import clock
from engine.session.state import Session


def obey(
    session: Session, by: int, command: commands.PlayCommand, now: float, chance: Chance
) -> Session:
    match command:
        case commands.Act():
            return _act(session, by, command, now, chance)
        case commands.Resign():
            return _withdraw(session, session.seats_of(by), now)
        case commands.OfferDraw():
            return _offer_draw(session, by, now)
        case commands.Claim():
            return _claim(session, by, now)


def may_leave(session: Session, by: int) -> bool:
    """Until they are ready, a player can still walk away from options that they dislike."""
    return session.turn.number == 0 and by in session.awaited


def leave(session: Session, by: int, now: float) -> Session:
    if not may_leave(session, by):
        raise Refusal(Reason.TOO_LATE_TO_LEAVE)
    return session.closed(Closure.LEFT, now)


def vote_abort(session: Session, by: int, now: float) -> Session:
    votes = _with_vote(session.abort_votes, by)
    if _unanimous(session, votes):
        return session.closed(Closure.ABORTED, now)
    return session.but(abort_votes=votes)


def seat_to_act(session: Session, by: int, step: int) -> Seat:
    """The seat for which `by` may act at `step`. Raises `Refusal` if there is none."""
    turn = session.turn
    if step != turn.step:
        raise Refusal(Reason.STALE)
    for seat in session.seats_of(by):
        if seat in turn.seats:
            return seat
    raise Refusal(Reason.ALREADY_READY if turn.number == 0 else Reason.NOT_YOUR_TURN)


def _act(session: Session, by: int, act: commands.Act, now: float, chance: Chance) -> Session:
    seat = seat_to_act(session, by, act.step)
    state = session.rules.apply(session.state, seat, act.action, chance)
    if session.players[seat].computer is None:
        # Playing on is how a person declines what the others have asked for.
        session = session.but(
            draw_offers=tuple(number for number in session.draw_offers if number == by),
            abort_votes=tuple(number for number in session.abort_votes if number == by),
        )
    return _with_state(session, state, now)


def _withdraw(session: Session, seats: Iterable[Seat], now: float) -> Session:
    leaving = set(seats)
    if all(p.withdrawn or seat in leaving for seat, p in enumerate(session.players)):
        return session.closed(Closure.LEFT, now)
    state = session.state
    for seat in sorted(leaving):
        state = session.rules.withdraw(state, seat)
        session = session.with_player(session.players[seat].number, withdrawn=True)
    return _with_state(session, state, now)


def _offer_draw(session: Session, by: int, now: float) -> Session:
    if not session.rules.draws:
        raise Refusal(Reason.NOT_OF_THIS_GAME)
    if any(player.computer for player in session.players):
        raise Refusal(Reason.COMPUTER_PLAYS_ON)
    offers = _with_vote(session.draw_offers, by)
    if _unanimous(session, offers):
        return session.but(ended_at=now, outcome=Outcome(winners=(), ending=AGREEMENT, drawn=True))
    return session.but(draw_offers=offers)


def _claim(session: Session, by: int, now: float) -> Session:
    deadline = clock.deadline(session)
    if deadline is None or by in session.awaited:
        raise Refusal(Reason.NOTHING_TO_CLAIM)
    if not session.overdue:
        raise Refusal(Reason.TIME_NOT_UP, deadline=deadline)
    late = (seat for number in session.awaited for seat in session.seats_of(number))
    session = _withdraw(session, late, now)
    return session.but(outcome=session.outcome and session.outcome.but(ending=TIME))


def _with_vote(votes: tuple[int, ...], by: int) -> tuple[int, ...]:
    if by in votes:
        raise Refusal(Reason.ALREADY_ASKED)
    return (*votes, by)


def _unanimous(session: Session, votes: tuple[int, ...]) -> bool:
    return all(member.number in votes for member in session.members)


def _with_state(session: Session, state: Any, now: float) -> Session:
    outcome = session.rules.outcome(state)
    return session.but(state=state, outcome=outcome, ended_at=now if outcome else None)
