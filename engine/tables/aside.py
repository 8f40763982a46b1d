"""Taking a game out of its channel, so that it goes on in its players' DMs."""

from contextlib import suppress
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.notices import NoticeKind
from engine.refusal import Reason, Refusal
from engine.session import clock
from engine.store import sessions
from engine.store.table import Table
from engine.tables import notices, seating
from engine.tables.transactions import Transactions
from engine.venue import Aside, Channel, Dm, Venue


async def set_aside(db: AsyncConnection, table: Table, now: float) -> Table:
    """Frees a started game's channel and tells its players. The session does not change."""
    if not isinstance(table.venue, Channel):
        return table
    venue = Aside(-table.id, table.venue.server_id, table.venue.id)
    return await _move_and_tell(db, table, venue, NoticeKind.SET_ASIDE, now)


async def if_unused(transactions: Transactions, table_id: int) -> None:
    """Sets a game aside if others may have its channel, because it is paused or abandoned."""

    async def work(db: AsyncConnection) -> Table:
        table, now = await sessions.load(db, table_id), transactions.now()
        if table is None or table.session.ended_at is not None:
            raise Refusal(Reason.NO_GAME)
        credit = await transactions.credits.of(db, table)
        session = clock.tick(table.session, credit.tick, now)
        if not (session.paused or clock.is_abandoned(session, now)):
            raise Refusal(Reason.CHANNEL_BUSY)
        return await set_aside(db, table, now)

    with suppress(Refusal):
        await transactions.commit(work)


async def if_thread_deleted(transactions: Transactions, thread_id: int) -> None:
    """Sets aside the game of a deleted thread, since closing it would let a player undo a loss."""

    async def work(db: AsyncConnection) -> Table:
        now, here = transactions.now(), sessions.at(thread_id)
        for table in await sessions.load_where(db, here, sessions.IS_OPEN, sessions.HAS_STARTED):
            if isinstance(venue := table.venue, Channel) and venue.own and venue.parent_id:
                aside = Aside(-table.id, venue.server_id, venue.parent_id)
                return await _move_and_tell(db, table, aside, NoticeKind.THREAD_DELETED, now)
        raise Refusal(Reason.NO_GAME)

    with suppress(Refusal):
        await transactions.commit(work)


async def open_table_for(db: AsyncConnection, venue: Venue, game: str, now: float) -> Table | None:
    """Loads the table that is open at a venue, for someone who wants to play `game` there.

    In a DM, a running game of another kind makes room instead. Its board stays where it is.
    """
    table = await sessions.open_in(db, venue.id)
    if table and isinstance(venue, Dm) and table.session.started and table.session.game != game:
        await seating.move(db, table, replace(venue, id=-table.id), now)
        return None
    return table


async def _move_and_tell(
    db: AsyncConnection, table: Table, venue: Aside, kind: NoticeKind, now: float
) -> Table:
    playing = [member.number for member in table.session.members]
    await notices.tell(db, table, kind, playing, now)
    return await seating.move(db, table, venue, now)
