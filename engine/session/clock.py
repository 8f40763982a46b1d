"""What time does to a session. It marks a turn as overdue, and closes what is idle."""

from dataclasses import replace
from functools import partial

from engine.games.game import Pace, Seat
from engine.session.commands import Closure, Tick
from engine.session.state import Phase, Player, Session, TimeControl

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_LIVE = TimeControl(
    turn=5 * MINUTE, warning=MINUTE, idle_lobby=2 * HOUR, idle_game=7 * DAY, idle_alone=HOUR
)
_DAILY = replace(_LIVE, turn=DAY, warning=3 * HOUR, idle_lobby=3 * DAY)
TIME_CONTROLS = {Pace.LIVE: _LIVE, Pace.DAILY: _DAILY}
IDLE_WITH_GUESTS = 30 * DAY
"""A game with guests goes on only when they are all at one screen again, which can take weeks."""


def with_clock(total: float, increment: float) -> TimeControl:
    return replace(_LIVE, total=total, increment=increment)


def time_left(session: Session, player: Player) -> float | None:
    """Returns the time on a player's clock when this turn began, or None if no clock runs."""
    total = session.time_control.total
    return total - player.spent if total and _is_running(session) else None


def is_strict(session: Session) -> bool:
    """Tells whether the player on turn loses by being late."""
    return deadline(session) is not None and (_is_running(session) or session.time_control.strict)


def runs_to_the_second(session: Session) -> bool:
    """Tells whether the deadline is too urgent to wait for the next sweep."""
    return session.pace is Pace.LIVE and is_strict(session)


def charged(session: Session, player: Player, now: float) -> Player:
    """Returns the player with the turn that they have just taken charged to their clock."""
    if time_left(session, player) is None:
        return player
    used = max(0, now - session.turn_began - session.turn_credit)
    return replace(player, spent=player.spent + used - session.time_control.increment)


def deadline(session: Session) -> float | None:
    """Returns when the turn's time is up, or None unless one member keeps another waiting."""
    people_on_turn = any(session.players[seat].computer is None for seat in session.turn.seats)
    if not people_on_turn or len(session.members) < 2:
        return None
    left = time_left(session, session.players[session.turn.seats[0]])
    allowed = session.time_control.turn
    if left is not None:
        allowed = min(left, allowed) if session.pace is Pace.DAILY else left
    return session.turn_began + session.turn_credit + allowed


def computer_on_turn(session: Session) -> Seat | None:
    return next((seat for seat in session.turn.seats if session.players[seat].computer), None)


def next_timer(session: Session) -> float | None:
    """Returns when the next tick or computer's action is due, or None after the end."""
    if session.phase is Phase.OVER:
        return None
    if session.paused:
        return session.paused_until
    if computer_on_turn(session) is not None:
        return session.active_at
    due = deadline(session)
    if due is None or session.overdue:
        return closes_at(session)
    return due if session.warned else due - _warning(session)


def closes_at(session: Session) -> float:
    control = session.time_control
    return _idle_since(session) + (control.idle_game if session.started else control.idle_lobby)


def is_abandoned(session: Session, now: float) -> bool:
    """Tells whether the game has been left so long that someone else may end it."""
    control, due = session.time_control, deadline(session)
    if due is None:
        return session.started and now >= _idle_since(session) + control.idle_alone
    return session.overdue and now >= due + control.turn


def tick(session: Session, credits: Tick, now: float) -> Session:
    """Applies the passing of time. The result equals `session` if that changes nothing."""
    if session.paused_until is not None:
        return resumed(session, now) if now >= session.paused_until else session
    session = replace(
        _without_future_times(session, now),
        turn_credit=credits.turn_credit,
        idle_credit=credits.idle_credit,
    )
    if (due := deadline(session)) is not None:
        session = replace(
            session, warned=session.warned or now >= due - _warning(session), overdue=now >= due
        )
    return session.closed(Closure.IDLE, now) if now >= closes_at(session) else session


def resumed(session: Session, now: float) -> Session:
    """Ends a pause. The turn begins anew, so nothing of the pause counts as late or idle."""
    return replace(
        session,
        paused_until=None,
        resumptions=session.resumptions + 1,
        active_at=now,
        idle_credit=0,
        turn_began=now,
        turn_credit=0,
    )


def note_activity(before: Session, after: Session, by: int, now: float) -> Session:
    players = tuple(replace(p, acted_at=now) if p.number == by else p for p in after.players)
    noted = partial(replace, after, players=players, active_at=now, idle_credit=0)
    if (before.started, before.turn.number) != (after.started, after.turn.number):
        return noted(turn_began=now, turn_credit=0, warned=False, overdue=False)
    return noted(turn_began=min(after.turn_began, now))


def _is_running(session: Session) -> bool:
    has_clock = session.time_control.total is not None and len(session.members) > 1
    return has_clock and session.turn.number > 0


def _warning(session: Session) -> float:
    """Returns how early a player is reminded. Under a live clock that would only disturb them."""
    is_hurried = _is_running(session) and session.pace is Pace.LIVE
    return 0 if is_hurried else session.time_control.warning


def _idle_since(session: Session) -> float:
    return session.active_at + session.idle_credit


def _without_future_times(session: Session, now: float) -> Session:
    """Moves future times to `now`, so a turn restarts after the system clock was set back."""
    return replace(
        session,
        players=tuple(replace(p, acted_at=min(p.acted_at, now)) for p in session.players),
        active_at=min(session.active_at, now),
        turn_began=min(session.turn_began, now),
    )
