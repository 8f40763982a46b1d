"""Where a table is played, which is also where a command can come from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Channel:
    """A server's channel or thread. Everyone there reads it, so it gets the spectator's view."""

    id: int
    server_id: int
    parent_id: int | None = None
    """The channel that a thread belongs to."""
    own: bool = False
    """A public thread that is opened for this table. Its parent may see the table too."""

    @classmethod
    def to_open_under(cls, parent_id: int, server_id: int, table_id: int) -> "Channel":
        """Names a thread that is yet to be opened.

        Until the front end has opened it, a thread goes by an id that no channel has.
        """
        return cls(-table_id, server_id, parent_id, own=True)

    @property
    def pending(self) -> bool:
        return self.id < 0

    @property
    def nearest_id(self) -> int:
        """Gives the id of the place where people can find the table now."""
        return self.parent_id if self.pending and self.parent_id else self.id


@dataclass(frozen=True)
class Dm:
    """One person's DM with the bot. It gets that person's view, and there are no spectators."""

    id: int
    """It is negative for a game that has made room for another, and goes on beside that."""


@dataclass(frozen=True)
class Aside(Dm):
    """A server's game that has given up its channel, and is played in each of its players' DMs.

    It goes by an id that no channel has, so it is in no other game's way, not even in a DM.
    """

    server_id: int
    left_id: int
    """The channel that it has left, where players with closed DMs can still be mentioned."""


Venue = Channel | Dm


def server_of(venue: Venue) -> int | None:
    return venue.server_id if isinstance(venue, Channel | Aside) else None


def is_under(venue: Venue, channel: Venue) -> bool:
    """Tells whether a venue is a thread that was opened for its table in that channel."""
    return isinstance(venue, Channel) and venue.own and venue.parent_id == channel.id
