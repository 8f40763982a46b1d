"""During play: actions, and the ways to end a game early."""

from collections.abc import Iterable
from dataclasses import replace

from engine.games.chance import Chance
from engine.games.game import AGREEMENT, TIME, GameState, Outcome, Seat
from engine.refusal import Reason, Refusal
from engine.session import clock, commands, pause
from engine.session.commands import Closure
from engine.session.state import TURNS_TO_BE_RATED, Session


def apply(
    session: Session, by: int, command: commands.PlayCommand, now: float, chance: Chance
) -> Session:
    match command:
        case commands.Act():
            return _act(session, by, command, now, chance)
        case commands.Resign():
            return _withdraw(session, session.seats_of(by), now)
        case commands.OfferDraw():
            return _offer_draw(session, by, now)
        case commands.AcceptDraw():
            if not set(session.draw_offers) - {by}:
                raise Refusal(Reason.STALE)
            return _offer_draw(session, by, now)
        case commands.RetractDraw():
            if by not in session.draw_offers:
                raise Refusal(Reason.STALE)
            return replace(session, draw_offers=tuple(n for n in session.draw_offers if n != by))
        case commands.ClaimTimeout():
            return _claim(session, by, now)
        case commands.Pause() | commands.Resume():
            return pause.apply(session, by, command, now)


def leave(session: Session, by: int, now: float) -> Session:
    """Closes a game for a player who walks away, which they may do until they are ready."""
    pause.require_running(session)
    if session.turn.number > 0 or by not in session.awaited or session.time_control.strict:
        raise Refusal(Reason.TOO_LATE_TO_LEAVE)
    return session.closed(Closure.LEFT, now)


def vote_abort(session: Session, by: int, now: float) -> Session:
    # Version 1.0 could leave a session open although all remaining members had voted.
    if not _unanimous(session, session.abort_votes):
        session = replace(session, abort_votes=_with_vote(session.abort_votes, by))
    return count_abort_votes(session, now)


def count_abort_votes(session: Session, now: float) -> Session:
    """Aborts the game if all members have voted to, which someone's leaving can bring about."""
    if session.ended_at is None and session.members and _unanimous(session, session.abort_votes):
        return session.closed(Closure.ABORTED, now)
    return session


def was_aborted_by_one(session: Session) -> bool:
    """Tells whether a moderator or the only member aborted the game, rather than a vote."""
    agreed = len(session.members) > 1 and _unanimous(session, session.abort_votes)
    return session.started and session.closure is Closure.ABORTED and not agreed


def enforce_time(session: Session, now: float) -> Session:
    """Makes a late player lose without a claim, under a clock or a strict time control."""
    if not (session.overdue and clock.is_strict(session)):
        return session
    if all(member.number in session.awaited for member in session.members):
        return session.closed(Closure.NO_SHOW, now)
    return _lose_on_time(session, now)


def take_over(session: Session, now: float) -> Session:
    """Ends an abandoned game. Whoever was kept waiting wins, so stalling avoids no loss."""
    if session.paused or not clock.is_abandoned(session, now):
        raise Refusal(Reason.CHANNEL_BUSY)
    return _won_by_the_waiting(session, now).closed(Closure.TAKEN_OVER, now)


def settle_stalling(session: Session) -> Session:
    """Gives a game that has just been closed as idle to whoever was kept waiting."""
    if session.closure is not Closure.IDLE or session.ended_at is None:
        return session
    running = replace(session, ended_at=None, closure=None)
    return _won_by_the_waiting(running, session.ended_at).closed(Closure.IDLE, session.ended_at)


def _won_by_the_waiting(session: Session, now: float) -> Session:
    if not (session.overdue and any(one.number not in session.awaited for one in session.members)):
        return session
    session = _drop_the_late(session, now)
    waiting = tuple(seat for seat, one in enumerate(session.players) if not one.withdrawn)
    return replace(session, outcome=Outcome(winners=waiting, ending=TIME))


def require_playing(session: Session, by: int, step: int | None) -> None:
    """Raises `Refusal` unless `by` is playing now and, if a step is given, may act at it."""
    if session.ended_at is not None:
        raise Refusal(Reason.GAME_OVER)
    if not session.seats_of(by):
        raise Refusal(Reason.NOT_A_PLAYER)
    if not session.started:
        raise Refusal(Reason.NOT_STARTED)
    if step is not None:
        _seat_to_act(session, by, step)


def _seat_to_act(session: Session, by: int, step: int) -> Seat:
    """Returns the seat for which `by` may act at `step`, or raises `Refusal`."""
    pause.require_running(session)
    turn = session.turn
    if step != turn.step:
        raise Refusal(Reason.STALE)
    for seat in session.seats_of(by):
        if seat in turn.seats:
            return seat
    raise Refusal(Reason.ALREADY_READY if turn.number == 0 else Reason.NOT_YOUR_TURN)


def _act(session: Session, by: int, act: commands.Act, now: float, chance: Chance) -> Session:
    seat = _seat_to_act(session, by, act.step)
    shown = act.secret_choices
    if shown is not None and shown != session.rules.secret_choices(session.view(seat), seat):
        raise Refusal(Reason.STALE)
    assert session.state
    state = session.rules.apply(session.state, seat, act.action, chance)
    ends_turn = session.rules.turn(state).number != session.turn.number
    if session.turn.number > 0 and (ends_turn or session.rules.outcome(state)):
        player = clock.charged(session, session.players[seat], now)
        if player.turns_taken < TURNS_TO_BE_RATED:
            player = replace(player, turns_taken=player.turns_taken + 1)
        if player != session.players[seat]:
            session = session.with_player(player)
    has_votes = session.draw_offers or session.abort_votes or session.pause_votes
    if has_votes and session.players[seat].computer is None:
        # Playing on is how a person declines what the others have asked for.
        session = replace(
            session,
            draw_offers=tuple(number for number in session.draw_offers if number == by),
            abort_votes=tuple(number for number in session.abort_votes if number == by),
            pause_votes=tuple(number for number in session.pause_votes if number == by),
        )
    return _with_state(session, state, now)


def _withdraw(session: Session, seats: Iterable[Seat], now: float) -> Session:
    leaving = set(seats)
    if all(p.withdrawn or seat in leaving for seat, p in enumerate(session.players)):
        return session.closed(Closure.LEFT, now)
    state = session.state
    assert state
    for seat in sorted(leaving):
        state = session.rules.withdraw(state, seat)
        session = session.with_player(replace(session.players[seat], withdrawn=True))
    return _with_state(session, state, now)


def _offer_draw(session: Session, by: int, now: float) -> Session:
    if not session.rules.draws:
        raise Refusal(Reason.NOT_OF_THIS_GAME)
    if any(player.computer for player in session.players):
        raise Refusal(Reason.COMPUTER_PLAYS_ON)
    offers = _with_vote(session.draw_offers, by)
    if _unanimous(session, offers):
        return replace(
            session, ended_at=now, outcome=Outcome(winners=(), ending=AGREEMENT, drawn=True)
        )
    return replace(session, draw_offers=offers)


def _claim(session: Session, by: int, now: float) -> Session:
    pause.require_running(session)
    deadline = clock.deadline(session)
    if deadline is None or by in session.awaited:
        raise Refusal(Reason.NOTHING_TO_CLAIM)
    if not session.overdue:
        raise Refusal(Reason.TIME_NOT_UP, deadline=deadline)
    return _lose_on_time(session, now)


def _lose_on_time(session: Session, now: float) -> Session:
    session = _drop_the_late(session, now)
    return replace(session, outcome=session.outcome and session.outcome.but(ending=TIME))


def _drop_the_late(session: Session, now: float) -> Session:
    late = (seat for number in session.awaited for seat in session.seats_of(number))
    return _withdraw(session, late, now)


def _with_vote(votes: tuple[int, ...], by: int) -> tuple[int, ...]:
    if by in votes:
        raise Refusal(Reason.ALREADY_ASKED)
    return (*votes, by)


def _unanimous(session: Session, votes: tuple[int, ...]) -> bool:
    return all(member.number in votes for member in session.members)


def _with_state(session: Session, state: GameState, now: float) -> Session:
    outcome = session.rules.outcome(state)
    return replace(session, state=state, outcome=outcome, ended_at=now if outcome else None)
