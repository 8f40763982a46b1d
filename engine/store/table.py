"""A table: a stored session with its id, venue and people."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sqlalchemy import Row

from engine.games.game import Seat
from engine.preferences import Notes, Person, Server
from engine.results import RatingChange
from engine.session.state import Session
from engine.venue import Venue

_NO_NOTES = Notes()


class Lease(NamedTuple):
    """One process's right to write a table's messages. It runs out, in case that process dies."""

    holder: str
    until: float


@dataclass(frozen=True)
class Outbox:
    """The state of delivering a table. A command marks it as due in its own transaction."""

    messages: str | None = None
    """The front end's record of what its messages show. The engine does not read it."""
    due_at: float | None = None
    lease: Lease | None = None
    shown_at: float | None = None
    """When those who are waited for were first shown that, as by their turn's board."""

    @classmethod
    def of(cls, row: Row[*tuple[Any, ...]]) -> "Outbox":
        lease = Lease(row.leased_to, row.leased_until) if row.leased_to else None
        return cls(row.boards, row.deliver_at, lease, row.shown_at)

    def columns(self) -> dict[str, object]:
        return {
            "boards": self.messages,
            "deliver_at": self.due_at,
            "shown_at": self.shown_at,
            "leased_to": self.lease and self.lease.holder,
            "leased_until": self.lease and self.lease.until,
        }


class TournamentGame(NamedTuple):
    """The tournament, round and board to which a table belongs."""

    tournament_id: int
    round: int
    board: int


@dataclass(frozen=True)
class Table:
    id: int
    venue: Venue
    server: Server | None
    session: Session
    people: Mapping[int, Person]
    """The members, by player number. One who has asked to be forgotten is missing."""
    outbox: Outbox = Outbox()
    version: int = 0
    """Counts the entries of the log."""
    revision: int = 0
    """Counts every change, including the outbox's. Each write is a compare-and-swap on it."""
    notes: Mapping[int, Notes] = field(default_factory=dict)
    ratings: Mapping[int, RatingChange] = field(default_factory=dict)
    """How the result has changed each rating, by player number."""
    aborted_by: str | None = None
    """The name of whoever ended the game by their vote alone."""
    rated: bool = False
    voided: bool = False
    tournament: TournamentGame | None = None
    tournament_name: str | None = None

    def revised(self, now: float, outbox: Outbox | None = None, **changes: Any) -> "Table":
        """Returns the next revision, with these changes and its delivery due."""
        outbox = replace(outbox or self.outbox, due_at=now)
        return replace(self, outbox=outbox, revision=self.revision + 1, **changes)

    def notes_of(self, number: int | None) -> Notes:
        return _NO_NOTES if number is None else self.notes.get(number, _NO_NOTES)

    def number_of(self, user_id: int) -> int | None:
        return next((number for number, one in self.people.items() if one.id == user_id), None)

    def seats_of(self, user_id: int) -> tuple[Seat, ...]:
        return self.session.seats_of(self.number_of(user_id))
