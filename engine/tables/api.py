"""What a front end can ask of tables."""

from collections.abc import Callable
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.background import Background
from engine.computer.pace import ReplyTiming
from engine.computer.pool import Pool
from engine.database.connection import Database
from engine.games import DEFAULT_GAME, GAMES
from engine.games.chance import Chance
from engine.refusal import Reason, Refusal
from engine.session import commands, play
from engine.session.commands import PlayerCommand
from engine.store import sessions
from engine.store.rows import Unreadable
from engine.store.table import Table
from engine.tables import access, aside, notes, requests, seating
from engine.tables.access import Caller
from engine.tables.challenges import Challenges
from engine.tables.computer import Computer
from engine.tables.grants import Grants
from engine.tables.listing import Listing, listing
from engine.tables.next_game import NextGame
from engine.tables.outbox import LeaseHolder, Outboxes
from engine.tables.threads import Threads
from engine.tables.timers import Timers
from engine.tables.transactions import Change, Transactions
from engine.tables.uptime import Shards, Uptime
from engine.tables.versions import Versions
from engine.tables.view import TableView, view_for, views_of
from engine.venue import Channel, Dm, Venue

_ONE_SHARD = Shards()


class Tables:
    """Serves front ends. A method that returns has committed, and a `Refusal` changes nothing.

    The exceptions: asking for a seat first moves or ends an unused table that is in the way,
    and a command that comes after a clock has run out records that loss.
    """

    def __init__(
        self,
        database: Database,
        chance: Chance,
        now: Callable[[], float],
        background: Background,
        shards: Shards = _ONE_SHARD,
        holder: LeaseHolder | None = None,
        timing: ReplyTiming | None = None,
    ) -> None:
        self._database, self.now = database, now
        self.uptime = Uptime(database, now, shards)
        self.transactions = Transactions(database, chance, now, self.uptime, holder)
        self.pool = Pool()
        computer = Computer(self.transactions, self.pool, background, timing)
        self.timers = Timers(self.transactions, computer, background)
        self.threads = Threads(self.transactions)
        self.challenges = Challenges(self.transactions, self.threads)
        self.next_game = NextGame(self.transactions)
        self._versions = versions = Versions(database)
        self.transactions.listeners.append(lambda _id, table, _caller: versions.note(table))
        self.outboxes = Outboxes(database, self.transactions.credits.sightings, versions)
        self.grants = Grants(self.transactions)

    async def submit(self, caller: Caller, table_id: int, *asked: PlayerCommand) -> TableView:
        """Carries out all of the commands, or none."""

        async def work(db: AsyncConnection, assume_up: bool = True) -> Table:
            table = access.visible(await sessions.load(db, table_id), caller)
            return await requests.carry_out(
                self.transactions, db, table, caller, asked, assume_up=assume_up
            )

        if commands.ClaimTimeout() in asked:
            await self.uptime.confirm()
        try:
            table = await self.transactions.commit(work, caller)
        except requests.OutOfTime:
            # The loss stands only if the bot can prove that it was listening up to the deadline.
            await self.uptime.confirm()
            try:
                table = await self.transactions.commit(partial(work, assume_up=False), caller)
            except requests.OutOfTime:
                await self.transactions.tick(table_id)
                raise
        if commands.Start() in asked:
            await self.threads.close_spare_lobbies(table)
        return view_for(table, caller.user_id)

    async def join(self, caller: Caller, game: str | None, *then: PlayerCommand) -> TableView:
        """Seats the caller in the lobby where they are, which is opened if need be.

        With further commands, a caller who has a seat already is not refused.
        """
        wanted = game or DEFAULT_GAME
        has_company = GAMES[wanted].allows_guests or commands.Start() in then
        if isinstance(caller.venue, Dm) and not has_company:
            raise Refusal(Reason.SERVERS_ONLY)  # Nobody else could join there.
        await self._make_room(caller, caller.venue)

        async def work(db: AsyncConnection) -> Table:
            venue, now = caller.venue, self.now()
            if (table := await aside.open_table_for(db, venue, wanted, now)) is None:
                lobby = await seating.new_lobby(db, venue, wanted, now, caller.server_locale)
                table = await seating.open_table(db, lobby)
            seated = then and table.seats_of(caller.user_id)
            asked = then if seated else (*_sitting_down(table), *then)
            return await requests.carry_out(self.transactions, db, table, caller, asked)

        return view_for(await self.transactions.commit(work, caller), caller.user_id)

    async def rematch(
        self, caller: Caller, table_id: int, *then: PlayerCommand, discloses: bool | None
    ) -> TableView:
        """Accepts a rematch, which is offered if need be. It starts once all have accepted.

        If `discloses` is None, the caller's choice in the previous game stands.
        """
        previous = await self._load(caller, table_id)
        if (player := previous.session.player(previous.number_of(caller.user_id))) is None:
            raise Refusal(Reason.NOT_A_PLAYER)
        consents = player.discloses if discloses is None else discloses or _is_unseen(previous)
        await self._make_room(caller, previous.venue)

        async def work(db: AsyncConnection) -> Table:
            table = await aside.open_table_for(
                db, previous.venue, previous.session.game, self.now()
            )
            table = table or await seating.open_rematch(db, previous, self.now())
            if not await seating.is_rematch_of(db, table, previous):
                raise Refusal(Reason.CHANNEL_BUSY)
            accept = commands.AcceptRematch(discloses=consents)
            return await requests.carry_out(self.transactions, db, table, caller, [accept, *then])

        return view_for(await self.transactions.commit(work, caller), caller.user_id)

    async def mark(self, caller: Caller, table_id: int, piece: str, guess: str | None) -> TableView:
        """Notes the caller's guess about a piece, for their own views alone."""

        async def work(db: AsyncConnection) -> Table:
            table, number = await _seat_at(db, table_id, caller)
            marked = notes.with_mark(table, number, piece, guess)
            return await notes.save(db, table, number, marked, self.now())

        return view_for(await self.transactions.commit(work), caller.user_id)

    async def name_guest(self, caller: Caller, table_id: int, guest: int, name: str) -> TableView:
        """Names one of the caller's guests, and remembers the name for later games."""

        async def work(db: AsyncConnection) -> Table:
            table, number = await _seat_at(db, table_id, caller)
            named = notes.with_guest_name(table, number, guest, name)
            await notes.remember_guest(db, caller.user_id, name.strip())
            return await notes.save(db, table, number, named, self.now())

        return view_for(await self.transactions.commit(work), caller.user_id)

    async def close_unreadable(self, caller: Caller) -> bool:
        """Closes the venue's table, or in a DM the caller's, if unreadable. Tells if any was."""
        in_dm = isinstance(caller.venue, Dm)
        meant = sessions.played_by(caller.user_id) if in_dm else sessions.at(caller.venue.id)
        unreadable = await self._database.query(sessions.unreadable_ids, meant)
        for table_id in unreadable:
            await self.transactions.close_unreadable(table_id)
        return bool(unreadable)

    async def view(self, caller: Caller, table_id: int) -> TableView:
        return view_for(await self._load(caller, table_id), caller.user_id)

    async def view_in_play(
        self, caller: Caller, table_id: int, step: int | None = None
    ) -> TableView:
        """Returns the caller's view. Refuses unless they are playing and may act at any `step`."""
        table = await self._load(caller, table_id)
        play.require_playing(table.session, seating.number_for(table, caller.user_id), step)
        return view_for(table, caller.user_id)

    async def successor(self, caller: Caller, table_id: int) -> TableView | None:
        """Returns the table that is now open at this table's venue, if there is one."""
        table = await self._open_at((await self._load(caller, table_id)).venue)
        return view_for(table, caller.user_id) if table else None

    async def view_here(self, caller: Caller) -> TableView | None:
        """Returns the table that is open at the caller's venue, if there is one."""
        table = await self._open_at(caller.venue)
        return view_for(table, caller.user_id) if table else None

    async def open_to(self, caller: Caller) -> list[TableView]:
        """Lists the open table at the caller's venue and their own, oldest first.

        It leaves out what no command from a channel reaches: the games in other channels.
        """
        async with self._database.read() as db:
            here = await sessions.open_in(db, caller.venue.id)
            own = await sessions.own_beside(db, caller.user_id, caller.venue)
        found = {table.id: table for table in (here, *own) if table}
        return [view_for(found[one], caller.user_id) for one in sorted(found)]

    async def list_for(self, caller: Caller, can_see: Callable[[Channel], bool]) -> Listing:
        return await self._database.query(listing, caller, can_see)

    async def is_current(self, view: TableView) -> bool:
        """Tells whether it is certain that no message shows a later version than the view's."""
        return await self._versions.newest(view.id) == view.version

    async def was_handled(self, caller: Caller) -> bool:
        """Tells whether a command has been committed under the caller's request id."""
        return await self._database.query(sessions.was_handled, caller.request_id)

    def watch(self, watcher: Callable[[Change], None]) -> None:
        """Has `watcher` called after each commit of this process that changes a table."""

        def tell(table_id: int, table: Table | None, caller: Caller | None) -> None:
            watcher(Change(table_id, views_of(table) if table else None, caller))

        self.transactions.listeners.append(tell)

    async def _make_room(self, newcomer: Caller, venue: Venue) -> None:
        """Frees a venue whose table is paused, has been abandoned or cannot be read.

        A paused game, or one with a guest or the computer, is set aside, and any other is ended.
        """
        try:
            table = await self._open_at(venue)
        except Unreadable as unreadable:
            await self.transactions.close_unreadable(unreadable.table_id)
            return
        if table is None or not table.session.started:
            return
        if table.session.paused:
            await aside.if_unused(self.transactions, table.id)
        elif table.seats_of(newcomer.user_id):
            return
        elif all(player.is_member for player in table.session.players):
            await self.transactions.tick(table.id, commands.TakeOver())
        else:
            await aside.if_unused(self.transactions, table.id)

    async def _load(self, caller: Caller, table_id: int) -> Table:
        table = await self._database.query(sessions.load, table_id)
        self._versions.note(table)
        return access.visible(table, caller)

    async def _open_at(self, venue: Venue) -> Table | None:
        return await self._database.query(sessions.open_in, venue.id)


async def _seat_at(db: AsyncConnection, table_id: int, caller: Caller) -> tuple[Table, int]:
    table = access.visible(await sessions.load(db, table_id), caller)
    return table, seating.number_for(table, caller.user_id)


def _sitting_down(table: Table) -> list[PlayerCommand]:
    consent = [commands.Consent(given=True)] if _is_unseen(table) else []
    return [commands.Join(), *consent]


def _is_unseen(table: Table) -> bool:
    """Tells whether disclose starts switched on, as nobody else could learn anything from it."""
    return table.session.rules.needs_consent and table.server is None
