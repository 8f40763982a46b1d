"""When a player is to be notified. It follows from the session and the time alone."""

from enum import StrEnum
from typing import NamedTuple

from engine.commands import Closure
from engine.games.game import Pace
from engine.session import clock
from engine.table import Table

STILL_THERE = 2 * clock.MINUTE
"""Someone who acted this recently is taken to be watching."""
PATIENCE = clock.MINUTE
"""How long someone who is watching has before they are notified all the same."""
WARNING = {Pace.LIVE: clock.MINUTE, Pace.DAILY: 3 * clock.HOUR}


class Occasion(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    CLAIM = "claim"
    OVER = "over"


class Alert(NamedTuple):
    at: float
    occasion: Occasion


def alerts(table: Table, number: int) -> list[Alert]:
    """All of a member's alerts, past and future, for as long as the turn lasts."""
    session = table.session
    player = session.player(number)
    assert player
    if session.closure is Closure.CHANNEL_GONE:
        return [Alert(0, Occasion.OVER)]
    if not table.people[number].alerts or not session.started:
        return []
    if session.ended_at is not None:
        watching = player.acted_at >= session.ended_at - STILL_THERE
        return [] if watching else [Alert(0, Occasion.OVER)]
    deadline = clock.deadline(session)
    if number not in session.awaited:
        return [Alert(0, Occasion.CLAIM)] if session.overdue else []
    # A set-up comes with a new message anyway.
    watching = session.turn.number > 0 and player.acted_at >= session.turn_began - STILL_THERE
    turn = Alert(
        max(session.turn_began, player.acted_at) + PATIENCE if watching else 0, Occasion.TURN
    )
    if deadline is None:
        return [turn]
    return [turn, Alert(deadline - WARNING[session.pace], Occasion.REMINDER)]


def occasion(table: Table, number: int, now: float) -> Occasion | None:
    """The latest of a member's alerts that is due."""
    return next((one.occasion for one in reversed(alerts(table, number)) if one.at <= now), None)


def next_alert(table: Table, now: float) -> float | None:
    times = (one.at for number in table.people for one in alerts(table, number))
    return min((time for time in times if time > now), default=None)
