"""Every command, whoever sends it, is applied and committed here before anyone is told."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable
from engine.games.chance import Chance
from engine.refusal import Reason, Refusal
from engine.session import log
from engine.session.commands import Command
from engine.store import moderation, sessions
from engine.store.rows import Unreadable
from engine.store.table import Table
from engine.tables import endings, notices, seating
from engine.tables.access import Caller
from engine.tables.credit import Credits
from engine.tables.outbox import LeaseHolder
from engine.tables.sightings import turn_of
from engine.tables.uptime import Uptime
from engine.tables.view import Views

Listener = Callable[[int, Table | None, Caller | None], None]
"""The engine's own kind of watcher. It is told a `Change`, with the table in place of its views."""
Work = Callable[[AsyncConnection], Awaitable[Table]]
"""Changes one table within a transaction, and returns it. It may be run more than once."""

_ATTEMPTS = 20

logger = logging.getLogger(__name__)


class Change(NamedTuple):
    """Describes a commit to a watcher."""

    table_id: int
    views: Views | None = None
    """This is None if the table has changed without a command. The watcher then loads the table."""
    caller: Caller | None = None


@dataclass
class Transactions:
    """Changes tables by compare-and-swap, so any number of processes may share the database."""

    database: Database
    chance: Chance
    now: Callable[[], float]
    uptime: Uptime
    holder: LeaseHolder | None
    """The process that delivers these changes, if there is one."""
    listeners: list[Listener] = field(default_factory=list)

    @cached_property
    def credits(self) -> Credits:
        return Credits(self.uptime)

    async def commit(self, work: Work, caller: Caller | None = None) -> Table:
        """Runs `work` in a transaction, and afresh whenever another change got in between."""
        for attempts_left in reversed(range(_ATTEMPTS)):
            table = None
            try:
                async with self.database.write() as db:
                    table = await work(db)
                break
            except (sessions.Conflict, IntegrityError):
                if caller and await self._was_handled(caller):
                    raise Refusal(Reason.REPEATED) from None
                if not attempts_left:
                    raise
            except DatabaseUnavailable:
                self.uptime.interrupt()
                if table is None or caller is None:
                    raise
                # The commit itself has failed, or only its answer.
                if not await self._was_handled(caller):
                    raise Refusal(Reason.UNCONFIRMED) from None
                break
        assert table
        self._announce(table.id, table, caller)
        return table

    async def apply(
        self,
        db: AsyncConnection,
        table: Table,
        commands: Sequence[Command],
        by: int | None,
        caller: Caller | None = None,
    ) -> Table:
        """Carries out commands of the player numbered `by`, with all that must follow from them."""
        now = self.now()
        session, entry = log.record(table.session, by, commands, now, self.chance)
        # Taking the lease here spares delivery a commit of its own before it writes. Moves in a
        # browser outrun the rate limit, so that delivery would mostly have to give it back.
        holder = None if caller and caller.in_browser else self.holder
        lease = table.outbox.lease or (holder.lease(now) if holder else None)
        is_same_turn = turn_of(session) == turn_of(table.session)
        shown_at = self.credits.sightings.of(table) if is_same_turn else None
        outbox = replace(table.outbox, lease=lease, shown_at=shown_at)
        after = table.revised(now, outbox, session=session, version=table.version + 1)
        await sessions.save(db, after, entry, caller.request_id if caller else None)
        await notices.tell_of_change(db, table, session, commands, by, now)
        if not table.session.started:
            after = await seating.drop_leavers(db, after)
            if session.started:
                await moderation.drop_kicks(db, table.id)
        if session.ended_at is not None:
            after = await endings.record(db, after, now)
        return after

    async def commit_or_close(self, work: Work) -> None:
        """Commits work of the engine's own. It ignores a refusal, and closes a damaged table."""
        with suppress(Refusal):
            try:
                await self.commit(work)
            except Unreadable as unreadable:
                await self.close_unreadable(unreadable.table_id)

    def sending(self, table_id: int, by: int | None, command: Command) -> Work:
        """Makes the work that applies one command of the engine's own."""

        async def work(db: AsyncConnection) -> Table:
            return await self.apply(db, await _load(db, table_id), [command], by)

        return work

    async def tick(self, table_id: int, *then: Command) -> None:
        """Commits a tick that credits the downtime, and `then` with it. It ignores a refusal."""

        async def work(db: AsyncConnection) -> Table:
            table = await _load(db, table_id)
            # Read in this transaction, so that it is the credit of the turn that it goes to.
            credit = await self.credits.of(db, table)
            return await self.apply(db, table, [credit.tick, *then], by=None)

        with suppress(Refusal):
            await self.commit(work)

    async def close_unreadable(self, table_id: int) -> None:
        async with self.database.write() as db:
            await notices.tell_of_damage(db, table_id, self.now())
            await sessions.close_unreadable(db, table_id, self.now())

    def refresh(self, table_ids: Iterable[int]) -> None:
        """Tells the watchers of tables that have changed without a command."""
        for table_id in table_ids:
            self._announce(table_id, None, None)

    def _announce(self, table_id: int, table: Table | None, caller: Caller | None) -> None:
        for listener in self.listeners:
            try:
                listener(table_id, table, caller)
            except Exception:  # The change is saved, and the caller must not hear otherwise.
                logger.exception("A watcher of table %d failed", table_id)

    async def _was_handled(self, caller: Caller) -> bool:
        try:
            return await self.database.query(sessions.was_handled, caller.request_id)
        except DatabaseUnavailable:
            raise Refusal(Reason.UNCONFIRMED) from None


async def _load(db: AsyncConnection, table_id: int) -> Table:
    if (table := await sessions.load(db, table_id)) is None:
        raise Refusal(Reason.NO_GAME)
    return table
