"""What version 1.1 stored. Its logs replay only under the rules of their day, which are here."""

from dataclasses import replace
from typing import Any, Literal

from engine.games.chance import Chance
from engine.games.game import Value
from engine.session import apply, clock, commands, play
from engine.session.state import Session


class SetRated(Value):
    type: Literal["set_rated"]
    rated: bool


def upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Converts a session's JSON, in which `rated` was not yet among the table's options."""
    return stored | {"format": 3, "table_options": {"rated": stored.get("rated", True)}}


def replay(
    session: Session,
    by: int | None,
    command: commands.Command | SetRated,
    now: float,
    chance: Chance,
) -> Session:
    match command:
        case SetRated(rated=rated):
            command = commands.SetOption(name="rated", value=str(rated))
        case commands.Tick():  # An idle game was closed with no result, whoever had stalled.
            return play.enforce_time(clock.tick(session, command, now), now)
        case commands.Join():  # A seat was held for no longer after an outage.
            held = replace(session, held_until=0)
            return replace(apply(held, by, command, now, chance), held_until=session.held_until)
    return apply(session, by, command, now, chance)
