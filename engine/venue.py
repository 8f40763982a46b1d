"""Where a table is played, which is also where a command can come from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Channel:
    """A server's channel or thread. Everyone there reads it, so it gets the spectator's view."""

    id: int
    server_id: int
    parent_id: int | None = None
    """The channel that a thread belongs to."""


@dataclass(frozen=True)
class Dm:
    """One person's DM with the bot. It gets that person's view, and there are no spectators."""

    id: int


Venue = Channel | Dm


def server_of(venue: Venue) -> int | None:
    return venue.server_id if isinstance(venue, Channel) else None
