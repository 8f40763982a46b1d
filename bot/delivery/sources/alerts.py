"""Decides when a player is notified, from their view and the time alone."""

from enum import StrEnum
from typing import NamedTuple

from engine.session.clock import MINUTE
from engine.session.commands import Closure
from engine.tables import TableView

WATCHING = 2 * MINUTE
"""Someone who acted this recently is taken to be watching."""
GRACE = MINUTE
"""How long someone who is watching has before they are notified all the same."""
BETWEEN_ARRIVALS = 10 * MINUTE
"""However many come and go, a host is notified about this often."""


class Occasion(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    CLAIM = "claim"
    OVER = "over"


class Alert(NamedTuple):
    occasion: Occasion
    at: float = 0


def alert_for(view: TableView) -> Alert | None:
    """Gives a member's present alert, or the one that is still to come in this turn."""
    if view.closure is Closure.CHANNEL_GONE:
        return Alert(Occasion.OVER)
    if not (view.started and view.viewer and view.viewer.alerts):
        return None
    if view.ended_at is not None:
        return None if view.acted_at >= view.ended_at - WATCHING else Alert(Occasion.OVER)
    if not view.awaits_me:
        return Alert(Occasion.CLAIM) if view.overdue else None
    if view.warned:
        return Alert(Occasion.REMINDER)
    # A set-up comes with a new message anyway.
    if view.turn.number > 0 and view.acted_at >= view.turn_began - WATCHING:
        return Alert(Occasion.TURN, max(view.turn_began, view.acted_at) + GRACE)
    return Alert(Occasion.TURN)


def arrival_key(view: TableView) -> str | None:
    """Gives the post key of the alert that tells a waiting host that someone has joined, if any.

    The key changes at most every ten minutes, and with it the alert is posted anew.
    """
    is_told = view.me and view.me.is_host and view.viewer and view.viewer.alerts
    waited = view.joined_at - view.acted_at
    if is_told and waited > WATCHING:
        return f"company {view.acted_at:.0f} {waited // BETWEEN_ARRIVALS:.0f}"
    return None


def due(view: TableView, now: float) -> Occasion | None:
    alert = alert_for(view)
    return alert.occasion if alert and alert.at <= now else None
