"""A finished game, step by step, as one viewer may know it."""

from collections.abc import Iterable
from typing import Any

from engine.games.game import Seat
from engine.session import log
from engine.session.state import Session


def views(final: Session, entries: Iterable[log.Entry], seat: Seat | None) -> list[Any]:
    """A view for the start of play and for each public step after it."""
    states = {
        session.turn.step: session.state
        for session in log.replay(entries)
        # Layouts that were only tried out during a set-up are no part of the game.
        if session.started and (session.turn.number > 0 or session.ended_at is not None)
    }
    return [final.rules.view(state, seat, disclosed=final.disclosed) for state in states.values()]
