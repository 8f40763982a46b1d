"""A table: a stored session with its id, venue and people."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engine.games.game import Seat
from engine.preferences import Notes, Person, Server
from engine.results import RatingChange
from engine.session.state import Session
from engine.store.outbox import Outbox
from engine.venue import Venue

_NO_NOTES = Notes()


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
    outbox: Outbox = field(default_factory=Outbox)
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
