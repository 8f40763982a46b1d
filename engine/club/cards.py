"""The outbox of each tournament's card, for a front end that keeps it up to date."""

from dataclasses import dataclass, replace

from engine.club.tournament_view import TournamentView, view_of
from engine.database.connection import Database
from engine.store import tournaments
from engine.store.sessions import Conflict
from engine.store.table import Outbox


@dataclass(frozen=True)
class Card:
    public: TournamentView
    outbox: Outbox
    revision: int


class Cards:
    """It has the interface of `Outboxes`, so that cards are delivered as tables are."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, tournament_id: int, _now: float, /) -> Card | None:
        async with self._database.read() as db:
            if (event := await tournaments.load(db, tournament_id)) is None:
                return None
            return Card(await view_of(db, event), event.outbox, event.revision)

    async def save(self, card: Card, outbox: Outbox, /) -> Card | None:
        saved = replace(card, outbox=outbox, revision=card.revision + 1)
        try:
            async with self._database.write() as db:
                await tournaments.save_outbox(db, card.public.id, saved.revision, outbox)
        except Conflict:
            return None
        return saved
