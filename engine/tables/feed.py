"""Keeps browsers up to date with the tables that they follow, whichever process changes those."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.background import Background, Runner
from engine.database.errors import DatabaseUnavailable
from engine.refusal import Reason, Refusal
from engine.store import grants, sessions
from engine.store.grants import Grant
from engine.store.rows import Unreadable
from engine.store.sessions import Stamp
from engine.store.table import Table
from engine.tables import seating
from engine.tables.access import Caller
from engine.tables.grants import is_valid
from engine.tables.notifications import Notifications
from engine.tables.transactions import Transactions
from engine.tables.view import TableView, view_for

POLL_SECONDS = 0.5
"""The database is polled so often while nothing tells of other processes' changes."""
CHECK_SECONDS = 3
"""Otherwise it is polled so often, for lost notifications, expired grants and the command line."""

logger = logging.getLogger(__name__)


class Snapshot(NamedTuple):
    """Holds what one subscriber may know."""

    table: TableView
    rematch: TableView | None
    """Its lobby, if the subscriber has a seat there or is invited."""


@dataclass(eq=False)
class _Followed:
    table: Table | None = None
    """This is None until it is loaded, and once it has been deleted or cannot be read."""
    successor: Table | None = None
    """Once the table is over, the one that is open at its venue."""
    is_rematch: bool = False
    subscriptions: set["Subscription"] = field(default_factory=set)

    @property
    def rematch(self) -> Table | None:
        return self.successor if self.is_rematch else None

    def wake(self) -> None:
        for subscription in self.subscriptions:
            subscription.snapshot = None
            subscription.changed.set()


@dataclass(eq=False)
class Subscription:
    grant: Grant
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    """It is set when the table may have changed. Its reader clears it."""
    revoked: bool = False
    snapshot: Snapshot | None = None
    """It is kept until the table may have changed."""


class Feed:
    """Follows tables while anyone subscribes. A player is moved on to their rematch."""

    def __init__(self, transactions: Transactions, background: Background) -> None:
        self._database, self._now = transactions.database, transactions.now
        self._runner = Runner(background)
        self._others = None
        if not self._database.file:
            self._others = Notifications(
                self._database, self._runner, self._doubt, lambda: self._doubt(self._followed)
            )
        self._followed: dict[int, _Followed] = {}
        self._stale: set[int] = set()
        self._has_work = asyncio.Event()
        transactions.listeners.append(self._notice)

    @asynccontextmanager
    async def following(self, grant: Grant) -> AsyncIterator[Subscription]:
        subscription = Subscription(grant)
        self._add(subscription)
        self._runner.start("feed", self._keep_current)
        if self._others:
            self._others.listen()
        try:
            await self._database.query(self._load, grant.game_id)
            yield subscription
        finally:
            self._remove(subscription)
            if not self._followed:
                # The job ends by itself, since a cancelled query would cost its connection.
                self._has_work.set()
                if self._others:
                    self._others.stop_listening()

    async def current(self, subscription: Subscription) -> Snapshot:
        """Returns a subscriber's snapshot. Refuses once the grant or the table is gone."""
        grant = subscription.grant
        followed = self._followed[grant.game_id]
        table, rematch = followed.table, followed.rematch
        if subscription.revoked or table is None or not is_valid(grant, table, self._now()):
            raise Refusal(Reason.SIGNED_OUT)
        if rematch and rematch.number_of(grant.user_id) is None:
            rematch = None  # A key lets its member watch one game only.
        if rematch and rematch.session.started:
            await self._move(subscription, rematch.id)
            return await self.current(subscription)
        if subscription.snapshot is None:
            offer = view_for(rematch, grant.user_id) if rematch else None
            subscription.snapshot = Snapshot(view_for(table, grant.user_id), offer)
        return subscription.snapshot

    async def _move(self, subscription: Subscription, table_id: int) -> None:
        await self._database.commit(grants.move, subscription.grant.digest, table_id)
        self._remove(subscription)
        subscription.grant = subscription.grant._replace(game_id=table_id)
        self._add(subscription)
        await self._database.query(self._load, table_id)

    def _add(self, subscription: Subscription) -> None:
        followed = self._followed.setdefault(subscription.grant.game_id, _Followed())
        followed.subscriptions.add(subscription)

    def _remove(self, subscription: Subscription) -> None:
        table_id = subscription.grant.game_id
        self._followed[table_id].subscriptions.remove(subscription)
        if not self._followed[table_id].subscriptions:
            del self._followed[table_id]

    def _notice(self, table_id: int, table: Table | None, _caller: Caller | None) -> None:
        previous = table and table.session.turn.step == 0 and table.session.rematch_of
        also = [previous] if previous else []
        if self._others:
            self._others.send([table_id, *also])
        self._doubt(also if table else [table_id])
        if table:
            self._keep(table)

    def _keep(self, table: Table) -> None:
        """Remembers a table unless a newer one is known, as a load and a commit can race."""
        followed = self._followed.get(table.id)
        if followed and (followed.table is None or followed.table.revision <= table.revision):
            followed.table = table
            followed.wake()

    def _doubt(self, table_ids: Iterable[int]) -> None:
        self._stale.update(one for one in table_ids if one in self._followed)
        if self._stale:
            self._has_work.set()

    @property
    def _hears_of_changes(self) -> bool:
        return self._others is None or self._others.is_listening

    async def _keep_current(self) -> None:
        polled_at = monotonic()
        while self._followed:
            poll_at = polled_at + (CHECK_SECONDS if self._hears_of_changes else POLL_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(poll_at - monotonic()):
                    await self._has_work.wait()
            self._has_work.clear()
            try:
                if monotonic() >= poll_at:
                    polled_at = monotonic()
                    await self._poll()
                while self._stale:
                    await self._reload(self._stale.pop())
            except DatabaseUnavailable as error:
                logger.warning("The database is not available: %s", error)
                await asyncio.sleep(CHECK_SECONDS)
            except Exception:  # One broken table must not stop the updates of all the others.
                logger.exception("The feed failed")

    async def _poll(self) -> None:
        table_ids = list(self._followed)
        async with self._database.read() as db:
            await self._check_grants(db, table_ids)
            stamps = await sessions.stamps(db, table_ids)
        self._stale.update(one for one in table_ids if self._is_behind(one, stamps.get(one)))

    def _is_behind(self, table_id: int, stamp: Stamp | None) -> bool:
        followed = self._followed.get(table_id)
        if not (followed and followed.table and stamp):
            return True
        table, successor = followed.table, followed.successor
        # The revision also counts deliveries, so it would have every busy table loaded again.
        unheard = not self._hears_of_changes and stamp.revision > table.revision
        known = (successor.id, successor.version) if successor else (None, None)
        return unheard or stamp.version > table.version or stamp.successor != known

    async def _reload(self, table_id: int) -> None:
        async with self._database.read() as db:
            await self._check_grants(db, [table_id])
            await self._load(db, table_id)

    async def _check_grants(self, db: AsyncConnection, table_ids: Iterable[int]) -> None:
        followed = filter(None, map(self._followed.get, table_ids))
        tables = {one: each.table for each in followed for one in each.subscriptions}
        valid = await grants.still_valid(db, {one.grant.digest for one in tables}, self._now())
        for subscription, table in tables.items():
            if subscription.grant.digest not in valid:
                subscription.revoked = True
                subscription.changed.set()
            elif table and not is_valid(subscription.grant, table, self._now()):
                subscription.changed.set()

    async def _load(self, db: AsyncConnection, table_id: int) -> None:
        table, successor, is_rematch = None, None, False
        with suppress(Unreadable):
            table = await sessions.load(db, table_id)
            if table and table.session.ended_at is not None:
                successor = await sessions.open_in(db, table.venue.id)
        if table and successor:
            is_rematch = await seating.is_rematch_of(db, successor, table)
        if followed := self._followed.get(table_id):
            followed.successor, followed.is_rematch = successor, is_rematch
            if table:
                self._keep(table)
            else:
                followed.table = None
            followed.wake()
