"""Who may see a table, and who may do what there. The session checks seats and turns."""

from dataclasses import dataclass
from enum import Flag, auto

from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.session.commands import Command, PlayerCommand
from engine.store.table import Table
from engine.venue import Channel, Venue, is_under


class Right(Flag):
    """Says what a caller may do where they call from, beyond what every member may."""

    NONE = 0
    MODERATE = auto()
    """They may end anyone's game."""
    MANAGE = auto()
    """They may change the server's settings, and moderate its records."""
    ORGANISE = auto()
    """They may create tournaments, and run their own."""
    OVERSEE = auto()
    """They may run anyone's tournament: start it, cancel it and remove its entrants."""


@dataclass(frozen=True, eq=False)
class Caller:
    """Describes one request: who makes it, from where and with which rights."""

    user_id: int
    request_id: int
    """A command under an id that was seen before changes nothing."""
    venue: Venue
    rights: Right = Right.NONE
    locale: str = ""
    server_locale: str = ""
    name: str | None = None
    nickname: str | None = None
    """Their nickname in the server that they call from."""
    in_browser: bool = False
    """No message is the answer to this request."""
    at: float | None = None
    """When the request reached the bot."""


def may_see(table: Table, caller: Caller) -> bool:
    near = _is_at(table, caller) or is_under(table.venue, caller.venue)
    return near or table.number_of(caller.user_id) is not None


def visible(table: Table | None, caller: Caller) -> Table:
    """Returns the table if the caller may see it, and otherwise refuses as if there were none."""
    if table is None or not may_see(table, caller):
        raise Refusal(Reason.NO_GAME)
    return table


def authorised(command: PlayerCommand, table: Table, caller: Caller) -> Command:
    """Returns the command, or its stronger form if the caller is a moderator there.

    A moderator needs nobody's vote to abort other people's game, and can kick without being host.
    """
    moderates = Right.MODERATE in caller.rights and _is_at(table, caller)
    number = table.number_of(caller.user_id)
    if isinstance(command, commands.VoteAbort) and moderates and number is None:
        return commands.Close(why=commands.Closure.ABORTED)
    if isinstance(command, commands.Kick) and moderates:
        return command if command.number == number else commands.Remove(number=command.number)
    return command


def channel(caller: Caller, right: Right = Right.NONE) -> Channel:
    """Returns the caller's channel. Refuses a DM, and a caller who lacks the right."""
    if not isinstance(caller.venue, Channel):
        raise Refusal(Reason.SERVERS_ONLY)
    if right not in caller.rights:
        raise Refusal(Reason.ORGANISERS_ONLY if right is Right.ORGANISE else Reason.MANAGERS_ONLY)
    return caller.venue


def _is_at(table: Table, caller: Caller) -> bool:
    return caller.venue.id == table.venue.id
