"""Notices as a front end gets them, with the outbox of their messages."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import Database
from engine.notices import Notice
from engine.preferences import Server
from engine.store import notices, sessions, tournaments
from engine.store.notices import Reader
from engine.store.outbox import Outbox
from engine.store.rows import Unreadable
from engine.tables.view import TableView, view_of

__all__ = ["NoticeView", "Notices", "Reader", "TournamentFacts"]


@dataclass(frozen=True)
class TournamentFacts:
    name: str
    open_for_entry: bool
    starts_at: float | None
    may_return: frozenset[int]
    """The ids of those who have missed a set-up and can come back."""


@dataclass(frozen=True)
class NoticeView:
    """Holds only what a spectator may know, so it can be shown in the notice's channel."""

    id: int
    notice: Notice
    server: Server | None
    readers: Mapping[int, Reader]
    """The readers who want alerts, by number. There are none if what it is about cannot be read."""
    table: TableView | None
    tournament: TournamentFacts | None
    outbox: Outbox
    revision: int


class Notices:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    def watch(self, watcher: Callable[[int], None]) -> None:
        """Has `watcher` called with the id of each notice that this process commits."""
        self._database.watch(notices.ADDED, watcher)

    async def due(self) -> Sequence[int]:
        return await self._database.query(notices.due_by, self._now())

    async def load(self, notice_id: int) -> NoticeView | None:
        table = event = None
        async with self._database.read() as db:
            if (stored := await notices.load(db, notice_id)) is None:
                return None
            notice, server, readers, outbox, revision = stored
            if notice.game_id:
                with suppress(Unreadable):
                    table = await sessions.load(db, notice.game_id)
            if notice.tournament_id:
                event = await _tournament(db, notice.tournament_id)
        is_lost = (notice.game_id or notice.tournament_id) and not (table or event)
        return NoticeView(
            notice_id,
            notice,
            server,
            {} if is_lost else {n: one for n, one in readers.items() if one.person.alerts},
            view_of(table, None) if table else None,
            event,
            outbox,
            revision,
        )

    async def save(self, notice_id: int, revision: int, outbox: Outbox) -> bool:
        """Stores an outbox as `revision`. Gives False if another change took that revision."""
        return await self._database.commit(notices.save_outbox, notice_id, revision, outbox)

    async def lose_channel(self, channel_id: int) -> None:
        await self._database.commit(notices.drop_channel, channel_id)


async def _tournament(db: AsyncConnection, tournament_id: int) -> TournamentFacts | None:
    if (event := await tournaments.load(db, tournament_id)) is None:
        return None
    state = event.state
    away = [one.number for one in state.entrants if one.is_away and state.may_return(one.number)]
    people = await tournaments.people_of(db, event) if away else {}
    may_return = frozenset(people[number].id for number in away if number in people)
    starts_at = state.start.at if state.start else None
    return TournamentFacts(event.name, state.open_for_entry, starts_at, may_return)
