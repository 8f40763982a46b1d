"""A game as it is stored: its session, where it is played, and who sits there."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.games.game import Seat
from engine.preferences import Person, Server
from engine.session.state import Session


class Place(NamedTuple):
    """Where a game is played: a server's channel or thread, or a DM."""

    channel_id: int
    server_id: int | None = None
    parent_id: int | None = None
    """The channel that a thread belongs to."""
    locale: str = ""


class Caller(NamedTuple):
    """Who sends a command. A request id that was seen before changes nothing."""

    request_id: int
    user_id: int
    locale: str = ""


@dataclass(frozen=True, repr=False)  # A repr would put hidden ghosts within reach of a log.
class Table:
    id: int
    channel_id: int
    parent_id: int | None
    server: Server | None
    session: Session
    people: Mapping[int, Person]
    """The members, by player number. One who has asked to be forgotten is missing."""
    version: int = 0
    boards: str | None = None
    """What the game's messages show. The engine only keeps this for whoever delivers them."""
    revision: int = 0
    deliver_at: float | None = None

    def number_of(self, user_id: int) -> int | None:
        return next((number for number, one in self.people.items() if one.id == user_id), None)

    def seats_of(self, user_id: int) -> tuple[Seat, ...]:
        return self.session.seats_of(self.number_of(user_id))
