"""Tables in threads of their own. The table comes first, and a front end then opens its thread."""

from contextlib import suppress
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.errors import DatabaseUnavailable
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.store import sessions
from engine.store.table import Table
from engine.tables import access, listing, requests, seating
from engine.tables.access import Caller
from engine.tables.transactions import Transactions
from engine.tables.view import TableView, view_for
from engine.venue import Channel


class Threads:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions, self._database = transactions, transactions.database

    async def new_table(
        self, caller: Caller, game: str, instead_of: int | None = None
    ) -> TableView:
        """Seats the caller in a new lobby beside their channel's, unless they wait in one.

        They then give up any seat that they have in the lobby `instead_of`.
        """
        view = await self._open_lobby(caller, game, instead_of)
        if instead_of is not None:
            await self.leave_lobby(instead_of, caller.user_id)
        return view

    async def leave_lobby(self, table_id: int, user_id: int) -> None:
        """Gives up any seat that a member has in a lobby, after they have sat down elsewhere.

        It never fails: their new seat is saved, and a lobby that is missed here lapses by itself.
        """

        async def work(db: AsyncConnection) -> Table:
            table = await sessions.load(db, table_id)
            # The game may have started meanwhile, and leaving its set-up would end it.
            if table is None or table.session.started:
                raise Refusal(Reason.ALREADY_STARTED)
            number = seating.number_for(table, user_id)
            return await self._transactions.apply(db, table, [commands.Leave()], number)

        with suppress(Refusal, DatabaseUnavailable):
            await self._transactions.commit(work)

    async def _open_lobby(self, caller: Caller, game: str, instead_of: int | None) -> TableView:
        here = access.channel(caller)

        async def work(db: AsyncConnection) -> Table:
            now = self._transactions.now()
            lobby = await seating.new_lobby(db, here, game, now, caller.server_locale)
            for table in await _lobbies(db, here):
                is_alike = table.session.game == game and table.id != instead_of
                if is_alike and table.seats_of(caller.user_id):
                    raise _Waiting(table)
            table = await seating.open_table(db, lobby, under=here.parent_id or here.id)
            return await requests.carry_out(
                self._transactions, db, table, caller, [commands.Join()]
            )

        try:
            return view_for(await self._transactions.commit(work, caller), caller.user_id)
        except _Waiting as waiting:
            return view_for(waiting.table, caller.user_id)

    async def open_seats(self, caller: Caller) -> list[TableView]:
        """Lists the lobbies that the caller can join in their channel's threads, oldest first."""
        async with self._database.read() as db:
            lobbies = reversed(await _lobbies(db, access.channel(caller)))
            return await listing.joinable(
                db, caller, [view_for(t, caller.user_id) for t in lobbies]
            )

    async def close_spare_lobbies(self, started: Table) -> None:
        """Closes the threads nearby in which a started game's players still wait alone for one.

        It never fails: the start is saved, and a lobby that is missed here lapses by itself.
        """
        if not isinstance(started.venue, Channel):
            return
        with suppress(DatabaseUnavailable):
            lobbies = await self._database.query(_lobbies, started.venue)
            for table in lobbies:
                if table.session.game == started.session.game and len(table.session.players) == 1:
                    for person in table.people.values():
                        if started.seats_of(person.id):
                            await self.leave_lobby(table.id, person.id)

    async def settle(self, table_id: int, thread_id: int) -> bool:
        """Gives a table its thread. Returns False while another table is open there."""

        async def work(db: AsyncConnection) -> Table:
            table = await sessions.load(db, table_id)
            if not (table and isinstance(table.venue, Channel) and table.venue.pending):
                raise Refusal(Reason.NO_GAME)
            if await sessions.open_ids(db, sessions.at(thread_id)):
                raise Refusal(Reason.CHANNEL_BUSY)
            thread = replace(table.venue, id=thread_id)
            return await seating.move(db, table, thread, self._transactions.now())

        try:
            await self._transactions.commit(work)
        except Refusal as refusal:
            return refusal.reason is not Reason.CHANNEL_BUSY
        return True


class _Waiting(Exception):
    """Signals that the caller already sits in such a lobby, as after a double tap."""

    def __init__(self, table: Table) -> None:
        self.table = table


async def _lobbies(db: AsyncConnection, here: Channel) -> list[Table]:
    """Loads the lobbies in a channel's threads, without searching its many past tables."""
    venues = await sessions.open_in_server(db, here.server_id, listing.SEARCHED)
    parent_id = here.parent_id or here.id
    beside = [one for one, venue in venues.items() if venue.own and venue.parent_id == parent_id]
    found = await sessions.load_where(db, sessions.among(beside), ~sessions.HAS_STARTED)
    return [table for table in found if not table.session.challenge]
