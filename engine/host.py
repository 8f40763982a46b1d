"""The one road for every command: load, apply, commit, and only then tell anyone."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from engine import seating
from engine.commands import Close, Closure, Command, Join, Tick, Vacate
from engine.games.chance import Chance
from engine.games.game import Refusal
from engine.reasons import Reason
from engine.session import clock, log
from engine.session.state import Phase
from engine.store import records, tables
from engine.table import Caller, Place, Table
from engine.uptime import ONE_SHARD, Shards, Uptime

Sender = Caller | int | None
"""A person, the player with this number, or a timer."""

_ATTEMPTS = 20


class Host:
    """Carries out commands. Any number of hosts may share one database.

    A method that returns has committed. One that raises `Refusal` has changed nothing.
    """

    def __init__(
        self,
        database: AsyncEngine,
        chance: Chance,
        now: Callable[[], float],
        shards: Shards = ONE_SHARD,
    ) -> None:
        self.database = database
        self.chance = chance
        self.now = now
        self.uptime = Uptime(database, now, shards)
        self.listeners: list[Callable[[Table], None]] = []
        """Called with each game that has changed."""

    async def table(self, game_id: int) -> Table | None:
        async with self.database.connect() as db:
            return await tables.load(db, game_id)

    async def table_in(self, channel_id: int) -> Table | None:
        """The channel's open game."""
        async with self.database.connect() as db:
            return await tables.open_in(db, channel_id)

    async def tables_of(self, user_id: int) -> list[Table]:
        """The open games in which someone has a seat."""
        async with self.database.connect() as db:
            return await tables.load_where(db, tables.IS_OPEN, tables.played_by(user_id))

    async def submit(self, game_id: int, sender: Sender, *commands: Command) -> Table:
        """Carries out all of the commands, or none."""

        async def work(db: AsyncConnection) -> Table:
            table = await tables.load(db, game_id)
            if table is None:
                raise Refusal(Reason.NO_GAME)
            return await self._carry_out(db, table, sender, commands)

        return await self._commit(work, sender)

    async def join(self, place: Place, caller: Caller, game: str | None, *then: Command) -> Table:
        """Seats the caller in the channel's lobby, which is opened if need be.

        With further commands, a caller who has a seat already is not refused.
        """
        await self._vacate(place.channel_id, caller)

        async def work(db: AsyncConnection) -> Table:
            table = await tables.open_in(db, place.channel_id)
            table = table or await seating.open_lobby(db, place, caller, game, self.now())
            if then and table.seats_of(caller.user_id):
                return await self._carry_out(db, table, caller, then)
            return await self._carry_out(db, table, caller, (Join(), *then))

        return await self._commit(work, caller)

    async def rematch(self, previous: Table, caller: Caller, *first: Command) -> Table:
        """Accepts a rematch, which is offered if need be. It starts once all have accepted."""
        if previous.number_of(caller.user_id) is None:
            raise Refusal(Reason.NOT_A_PLAYER)

        async def work(db: AsyncConnection) -> Table:
            table = await tables.open_in(db, previous.channel_id)
            table = table or await seating.open_rematch(db, previous, caller, self.now())
            if table.session.rematch_of != previous.id:
                raise Refusal(Reason.CHANNEL_BUSY)
            return await self._carry_out(db, table, caller, (*first, Join()))

        return await self._commit(work, caller)

    async def catch_up(self, table: Table) -> Table:
        """The game after the clock has had its effect, if it has any."""
        now, session = self.now(), table.session
        deadline = None if session.overdue else clock.deadline(session)
        since = await self.uptime.since(table, deadline) if deadline and deadline <= now else now
        if since is None or clock.tick(session, now, since) is session:
            return table
        return await self.submit(table.id, None, Tick(awake_since=since))

    async def close(self, game_id: int, why: Closure) -> None:
        """Ends a game with no result, unless it is over already."""
        with suppress(Refusal):
            await self.submit(game_id, None, Close(why=why))

    def announce(self, table: Table) -> None:
        for listener in self.listeners:
            listener(table)

    async def _vacate(self, channel_id: int, newcomer: Caller) -> None:
        table = await self.table_in(channel_id)
        if table and table.session.phase is Phase.PLAYING and not table.seats_of(newcomer.user_id):
            with suppress(Refusal):
                await self.catch_up(table)
                await self.submit(table.id, None, Vacate())

    async def _commit(
        self, work: Callable[[AsyncConnection], Awaitable[Table]], sender: Sender
    ) -> Table:
        """Runs `work` in a transaction, and afresh whenever another command got in between."""
        for attempts_left in reversed(range(_ATTEMPTS)):
            try:
                async with self.database.begin() as db:
                    table = await work(db)
                break
            except (tables.Conflict, IntegrityError):
                await self._refuse_repeat(sender)
                if not attempts_left:
                    raise
        self.announce(table)
        return table

    async def _refuse_repeat(self, sender: Sender) -> None:
        if isinstance(sender, Caller):
            async with self.database.connect() as db:
                if await tables.was_handled(db, sender.request_id):
                    raise Refusal(Reason.REPEATED) from None

    async def _carry_out(
        self, db: AsyncConnection, table: Table, sender: Sender, commands: Sequence[Command]
    ) -> Table:
        caller = sender if isinstance(sender, Caller) else None
        by = _number(table, sender)
        session, entry = log.record(table.session, by, commands, self.now(), self.chance)
        saved = await tables.save(db, table, session, entry, caller and caller.request_id)
        if not table.session.started:
            saved = await seating.drop_leavers(db, saved)
        if caller and by is not None and Join() in commands:
            saved = await seating.seat(db, saved, by, caller)
        elif caller:
            saved = await seating.follow_locale(db, saved, caller)
        await records.count_result(db, saved)
        return saved


def _number(table: Table, sender: Sender) -> int | None:
    if not isinstance(sender, Caller):
        return sender
    number = table.number_of(sender.user_id)
    return table.session.next_number if number is None else number
