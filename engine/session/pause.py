"""Pausing a daily game: all members have to agree, and any of them can resume it."""

from dataclasses import replace

from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.session import clock, commands
from engine.session.state import Phase, Session

LONGEST = 30 * clock.DAY


def is_allowed(session: Session) -> bool:
    """Tells whether the game can be paused. A strict one cannot, as a tournament waits for it."""
    is_daily = session.pace is Pace.DAILY
    return session.phase is Phase.PLAYING and is_daily and not session.time_control.strict


def apply(session: Session, by: int, command: commands.PauseCommand, now: float) -> Session:
    if isinstance(command, commands.Resume):
        if not session.paused:
            raise Refusal(Reason.NOT_PAUSED)
        return clock.resumed(session, now)
    require_running(session)
    if not is_allowed(session):
        raise Refusal(Reason.NO_PAUSE)
    if by in session.pause_votes:
        raise Refusal(Reason.ALREADY_ASKED)
    if command.agrees and not session.pause_votes:
        raise Refusal(Reason.STALE)
    return replace(session, pause_votes=(*session.pause_votes, by))


def count_votes(session: Session, now: float) -> Session:
    """Pauses the game if all members have voted to, which someone's leaving can bring about."""
    if not session.pause_votes or session.phase is not Phase.PLAYING:
        return session
    members = {member.number for member in session.members}
    votes = tuple(number for number in session.pause_votes if number in members)
    if not votes or len(votes) < len(members):
        return replace(session, pause_votes=votes)
    return replace(session, pause_votes=(), paused_until=now + LONGEST, warned=False, overdue=False)


def require_running(session: Session) -> None:
    if session.paused:
        raise Refusal(Reason.PAUSED)
