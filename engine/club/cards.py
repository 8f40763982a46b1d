"""A tournament's card as a front end gets it: the view, with the outbox of its message."""

from typing import NamedTuple

from engine.club.tournament_view import TournamentView, view_of
from engine.database.connection import Database
from engine.store import tournaments
from engine.store.outbox import Outbox


class Card(NamedTuple):
    view: TournamentView
    outbox: Outbox
    revision: int


class Cards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, tournament_id: int) -> Card | None:
        async with self._database.read() as db:
            if (event := await tournaments.load(db, tournament_id)) is None:
                return None
            return Card(await view_of(db, event), event.outbox, event.revision)

    async def save(self, tournament_id: int, revision: int, outbox: Outbox) -> bool:
        """Stores an outbox as `revision`. Gives False if another change took that revision."""
        return await self._database.commit(tournaments.save_outbox, tournament_id, revision, outbox)
