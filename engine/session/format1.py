"""What version 1.0 stored. Its logs replay only under the rules of their day, which are here."""

from dataclasses import replace
from typing import Any, Literal

from engine.games.chance import Chance
from engine.games.game import Value
from engine.session import apply, apply_from_player, clock, commands
from engine.session.clock import DAY, HOUR, MINUTE
from engine.session.state import TURNS_TO_BE_RATED, Session

_IDLE = {"idle_lobby": 2 * HOUR, "idle_game": 7 * DAY, "idle_alone": HOUR}
_TIME_CONTROLS = {
    "live": {"turn": 5 * MINUTE, "warning": MINUTE, **_IDLE},
    "daily": {"turn": DAY, "warning": 3 * HOUR, **_IDLE},
}


class OldTick(Value):
    """Was version 1.0's tick. A turn that had run out before `awake_since` started afresh."""

    type: Literal["tick"] = "tick"
    awake_since: float


class Vacate(Value):
    """Closed an abandoned game with no result in version 1.0."""

    type: Literal["vacate"] = "vacate"


def upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Converts a session's JSON to format 2, adding the time control that was a constant."""
    if stored["state"]:  # A game was then rated from its start.
        players = [player | {"turns_taken": TURNS_TO_BE_RATED} for player in stored["players"]]
        stored = stored | {"players": players}
    control = _TIME_CONTROLS[stored["pace"]]
    return stored | {"format": 2, "time_control": control, "warned": stored["overdue"]}


def replay(
    session: Session,
    by: int | None,
    command: commands.Command | OldTick | Vacate,
    now: float,
    chance: Chance,
) -> Session:
    if isinstance(command, OldTick):
        due = clock.deadline(session)
        if due is not None and not session.overdue and due <= now and due < command.awake_since:
            return replace(session, turn_began=now, active_at=now)
        ticked = clock.tick(session, commands.Tick(), now)
        return replace(ticked, warned=ticked.overdue)
    if isinstance(command, Vacate):
        return session.closed(commands.Closure.TAKEN_OVER, now)
    if by is not None and isinstance(command, commands.PlayerCommand):
        # Votes to abort were counted only when one was cast.
        return apply_from_player(session, by, command, now, chance)
    return apply(session, by, command, now, chance)
