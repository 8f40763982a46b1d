"""What time does to a session. It never decides a game: it only lets the others do so."""

from engine.commands import Closure
from engine.games.game import Pace, Refusal, Seat
from engine.reasons import Reason
from engine.session.state import Phase, Session

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

TURN_TIME = {Pace.LIVE: 5 * MINUTE, Pace.DAILY: DAY}
IDLE_TIME = {Phase.LOBBY: 2 * HOUR, Phase.PLAYING: 7 * DAY}
IDLE_TIME_ALONE = HOUR
"""How long a member who plays with no other member can keep a channel without acting."""


def deadline(session: Session) -> float | None:
    """When the turn's time is up. A turn is timed only if one member keeps another waiting."""
    people_on_turn = any(session.players[seat].computer is None for seat in session.turn.seats)
    if not people_on_turn or len(session.members) < 2:
        return None
    return session.turn_began + TURN_TIME[session.pace]


def computer_on_turn(session: Session) -> Seat | None:
    return next((seat for seat in session.turn.seats if session.players[seat].computer), None)


def next_timer(session: Session) -> float | None:
    """When something is due that no person will ask for: a tick, or a computer's action."""
    if session.phase is Phase.OVER:
        return None
    if computer_on_turn(session) is not None:
        return session.active_at
    due = None if session.overdue else deadline(session)
    return due or session.active_at + IDLE_TIME[session.phase]


def vacate(session: Session, now: float) -> Session:
    due = deadline(session)
    if due is None:
        abandoned = session.started and now >= session.active_at + IDLE_TIME_ALONE
    else:
        abandoned = session.overdue and now >= due + TURN_TIME[session.pace]
    if not abandoned:
        raise Refusal(Reason.CHANNEL_BUSY)
    return session.closed(Closure.TAKEN_OVER, now)


def tick(session: Session, now: float, awake_since: float) -> Session:
    """The very same session if nothing is due."""
    if session.phase is Phase.OVER:
        return session
    due = deadline(session)
    if due is not None and due <= now and not session.overdue:
        if due < awake_since:
            return session.but(turn_began=now, active_at=now)
        session = session.but(overdue=True)
    if now >= session.active_at + IDLE_TIME[session.phase]:
        return session.closed(Closure.IDLE, now)
    return session


def note_activity(before: Session, after: Session, by: int, now: float) -> Session:
    after = after.with_player(by, acted_at=now).but(active_at=now)
    if (before.started, before.turn.number) != (after.started, after.turn.number):
        return after.but(turn_began=now, overdue=False)
    return after
