"""What a front end can ask of tables."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.background import Background
from engine.games import DEFAULT_GAME
from engine.games.chance import Chance
from engine.preferences import Notes
from engine.refusal import Reason, Refusal
from engine.session import commands, play
from engine.session.commands import Command, PlayerCommand
from engine.store import sessions
from engine.store.database import Database
from engine.store.table import Table
from engine.tables import access, notes, seating
from engine.tables.access import Caller
from engine.tables.outbox import Outboxes, Worker
from engine.tables.timers import Timers
from engine.tables.transactions import Change, Transactions
from engine.tables.uptime import Shards, Uptime
from engine.tables.view import TableView, view_for, view_of, views_of
from engine.venue import Dm, Venue

_ONE_SHARD = Shards()


class Tables:
    """A method that returns has committed. One that raises `Refusal` has changed nothing.

    The exception: asking for a seat first ends an abandoned table that is in the way.
    """

    def __init__(
        self,
        database: Database,
        chance: Chance,
        now: Callable[[], float],
        background: Background,
        shards: Shards = _ONE_SHARD,
        worker: Worker | None = None,
    ) -> None:
        self._database, self.now = database, now
        self.uptime = Uptime(database, now, shards)
        self.transactions = Transactions(database, chance, now, self.uptime, worker)
        self.timers = Timers(self.transactions, background)
        self.outboxes = Outboxes(database)

    async def submit(self, caller: Caller, table_id: int, *asked: PlayerCommand) -> TableView:
        """Carries out all of the commands, or none."""

        async def work(db: AsyncConnection) -> Table:
            table = access.visible(await sessions.load(db, table_id), caller)
            return await self._apply(db, table, caller, asked)

        return view_for(await self.transactions.commit(work, caller), caller.user_id)

    async def join(self, caller: Caller, game: str | None, *then: PlayerCommand) -> TableView:
        """Seats the caller in the lobby where they are, which is opened if need be.

        With further commands, a caller who has a seat already is not refused.
        """
        if isinstance(caller.venue, Dm) and commands.Start() not in then:
            raise Refusal(Reason.SERVERS_ONLY)  # Nobody else could join there.
        await self._make_room(caller, caller.venue)

        async def work(db: AsyncConnection) -> Table:
            table = await sessions.open_in(db, caller.venue.id) or await seating.open_lobby(
                db, caller.venue, game or DEFAULT_GAME, self.now(), caller.server_locale
            )
            seated = then and table.seats_of(caller.user_id)
            return await self._apply(
                db, table, caller, then if seated else [commands.Join(), *then]
            )

        return view_for(await self.transactions.commit(work, caller), caller.user_id)

    async def rematch(
        self, caller: Caller, table_id: int, *then: PlayerCommand, discloses: bool
    ) -> TableView:
        """Accepts a rematch, which is offered if need be. It starts once all have accepted."""
        previous = await self._load(caller, table_id)
        if previous.number_of(caller.user_id) is None:
            raise Refusal(Reason.NOT_A_PLAYER)
        await self._make_room(caller, previous.venue)

        async def work(db: AsyncConnection) -> Table:
            table = await sessions.open_in(db, previous.venue.id)
            table = table or await seating.open_rematch(db, previous, self.now())
            if not await seating.is_rematch_of(db, table, previous):
                raise Refusal(Reason.CHANNEL_BUSY)
            accept = commands.AcceptRematch(discloses=discloses)
            return await self._apply(db, table, caller, [accept, *then])

        return view_for(await self.transactions.commit(work, caller), caller.user_id)

    async def open(
        self, venue: Venue, game: str, user_ids: Sequence[int], *then: PlayerCommand
    ) -> TableView:
        """Opens a table that nobody is asking for just now, and gives the spectator's view.

        The members are seated in order, and the first of them sends the further commands.
        """
        if not user_ids or (isinstance(venue, Dm) and len(user_ids) > 1):
            raise ValueError("A table needs a member, and one in a DM has exactly one")

        async def work(db: AsyncConnection) -> Table:
            if await sessions.open_in(db, venue.id):
                raise Refusal(Reason.CHANNEL_BUSY)
            table = await seating.open_lobby(db, venue, game, self.now())
            for user_id in user_ids:
                number = seating.number_for(table, user_id)
                table = await self.transactions.apply(db, table, [commands.Join()], number)
                table = await seating.seat(db, table, number, Caller(user_id, 0, venue))
            return await self.transactions.apply(db, table, then, table.number_of(user_ids[0]))

        return view_of(await self.transactions.commit(work), None)

    async def mark(self, caller: Caller, table_id: int, piece: str, guess: str | None) -> TableView:
        """Notes the caller's guess about a piece, for their own views alone."""
        return await self._note(
            caller, table_id, lambda table, number: notes.with_mark(table, number, piece, guess)
        )

    async def name_guest(self, caller: Caller, table_id: int, guest: int, name: str) -> TableView:
        return await self._note(
            caller, table_id, lambda table, host: notes.with_guest_name(table, host, guest, name)
        )

    async def close_unreadable(self, caller: Caller) -> bool:
        """Closes those of the tables that the caller can mean which cannot be read."""
        in_dm = isinstance(caller.venue, Dm)
        meant = sessions.played_by(caller.user_id) if in_dm else sessions.at(caller.venue.id)
        async with self._database.read() as db:
            unreadable = await sessions.unreadable_ids(db, meant)
        for table_id in unreadable:
            await self.transactions.close_unreadable(table_id)
        return bool(unreadable)

    async def view(self, caller: Caller, table_id: int) -> TableView:
        return view_for(await self._load(caller, table_id), caller.user_id)

    async def view_in_play(
        self, caller: Caller, table_id: int, step: int | None = None
    ) -> TableView:
        """Refused unless the caller is playing there now and, if a step is given, may act at it."""
        table = await self._load(caller, table_id)
        play.require_playing(table.session, seating.number_for(table, caller.user_id), step)
        return view_for(table, caller.user_id)

    async def successor(self, caller: Caller, table_id: int) -> TableView | None:
        """The table that is open now where another was played."""
        table = await self._open_at((await self._load(caller, table_id)).venue)
        return view_for(table, caller.user_id) if table else None

    async def view_here(self, caller: Caller) -> TableView | None:
        """The open table where the caller is."""
        table = await self._open_at(caller.venue)
        return view_for(table, caller.user_id) if table else None

    async def meant_by(self, caller: Caller) -> list[TableView]:
        """The open tables that a request can mean: the channel's, or in a DM all of one's own."""
        if not isinstance(caller.venue, Dm):
            return list(filter(None, [await self.view_here(caller)]))
        async with self._database.read() as db:
            own = await sessions.load_where(
                db, sessions.IS_OPEN, sessions.played_by(caller.user_id)
            )
        return [view_for(table, caller.user_id) for table in own if table.seats_of(caller.user_id)]

    async def is_current(self, view: TableView) -> bool:
        async with self._database.read() as db:
            return await sessions.version(db, view.id) == view.version

    def watch(self, watcher: Callable[[Change], None]) -> None:
        """Has `watcher` called after each commit of this process that changes a table."""

        def tell(table_id: int, table: Table | None, caller: Caller | None) -> None:
            watcher(Change(table_id, views_of(table) if table else None, caller))

        self.transactions.listeners.append(tell)

    async def _apply(
        self, db: AsyncConnection, table: Table, caller: Caller, asked: Sequence[PlayerCommand]
    ) -> Table:
        granted: list[Command] = [access.authorised(command, table, caller) for command in asked]
        if commands.Claim() in granted:
            granted.insert(0, (await self.uptime.credit(db, table)).tick)
        number = seating.number_for(table, caller.user_id)
        after = await self.transactions.apply(db, table, granted, number, caller.request_id)
        if after.session.seats_of(number) and not table.session.seats_of(number):
            return await seating.seat(db, after, number, caller)
        name = caller.nickname or caller.name
        if name and commands.VoteAbort() in asked and play.was_aborted_by_one(after.session):
            await sessions.note_abort(db, table.id, caller.user_id, name)
            after = replace(after, aborted_by=name)
        return await seating.follow_profile(db, after, number, caller)

    async def _note(
        self, caller: Caller, table_id: int, amended: Callable[[Table, int], Notes]
    ) -> TableView:
        async def work(db: AsyncConnection) -> Table:
            table = access.visible(await sessions.load(db, table_id), caller)
            number = seating.number_for(table, caller.user_id)
            return await notes.keep(db, table, number, amended(table, number), self.now())

        return view_for(await self.transactions.commit(work), caller.user_id)

    async def _make_room(self, newcomer: Caller, venue: Venue) -> None:
        """Ends the table at a venue if it has been abandoned or cannot be read."""

        async def take_over(db: AsyncConnection) -> Table:
            if (table := await sessions.open_in(db, venue.id)) is None:
                raise Refusal(Reason.NO_GAME)
            credit = await self.uptime.credit(db, table)
            return await self.transactions.apply(
                db, table, [credit.tick, commands.TakeOver()], None
            )

        try:
            table = await self._open_at(venue)
        except sessions.Unreadable as unreadable:
            await self.transactions.close_unreadable(unreadable.table_id)
            return
        if table and table.session.started and not table.seats_of(newcomer.user_id):
            with suppress(Refusal):
                await self.transactions.commit(take_over)

    async def _load(self, caller: Caller, table_id: int) -> Table:
        async with self._database.read() as db:
            return access.visible(await sessions.load(db, table_id), caller)

    async def _open_at(self, venue: Venue) -> Table | None:
        async with self._database.read() as db:
            return await sessions.open_in(db, venue.id)
