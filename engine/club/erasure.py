"""Forgetting a person, and deleting dead lobbies and the servers that have removed the bot."""

from collections.abc import Awaitable, Callable, Collection, Sequence

from engine.club import departures
from engine.club.scrubbing import Scrubber
from engine.club.tournaments import Tournaments
from engine.session.clock import DAY
from engine.store import (
    due,
    erasure,
    grants,
    limits,
    names,
    notices,
    servers,
    sessions,
    tournaments,
)
from engine.tables.transactions import Transactions

KEPT_AFTER_REMOVAL = 30 * DAY
DEAD_LOBBY_KEPT = DAY
"""For this long, a late tap on one of its buttons is still told how it ended."""
NOTICE_KEPT = DAY


class Erasure:
    """Deletes data in batches. Each is a transaction of its own, so moves get in between."""

    def __init__(
        self, transactions: Transactions, events: Tournaments, absent_servers: Collection[int]
    ) -> None:
        """Keeps `absent_servers`, which is `Servers.absent`, by reference to see it change."""
        self._transactions, self._database = transactions, transactions.database
        self._events, self._absent_servers = events, absent_servers
        self._scrubber = Scrubber(self._database)

    async def forget(
        self, user_id: int, show_results: Callable[[Sequence[int]], Awaitable[None]]
    ) -> int:
        """Takes a person out of their games and deletes them. Gives the number of those games.

        In between it awaits `show_results` with the games' ids, since afterwards nobody knows
        the person's DM. What enforces a limit on them stays until `clean_up` finds it expired.
        """
        table_ids = await self._withdraw(user_id)
        await show_results(table_ids)
        # They may have sat down again meanwhile.
        given_up = {*table_ids, *await self._withdraw(user_id)}
        more = True
        while more:
            async with self._database.write() as db:
                await tournaments.hold_places(db, user_id)
                more = await erasure.erase_person(db, user_id)
                now = self._transactions.now()
                still_open = await due.redeliver(db, sessions.among(given_up), now)
        self._transactions.refresh(still_open)
        await self._scrubber.scrub()
        return len(given_up)

    async def clean_up(self) -> None:
        """Deletes what has expired. Side by side, the steps could deadlock on the same rows."""
        await self._scrubber.catch_up()
        await self._prune()
        await self._purge()

    async def _prune(self) -> None:
        """Deletes expired grants, limits and notices, and the lobbies that closed long ago."""
        now = self._transactions.now()
        ended_before, old = now - DEAD_LOBBY_KEPT, notices.delivered_before(now - NOTICE_KEPT)
        # Read first: the sweep skips its queries only while this process has committed nothing.
        async with self._database.read() as db:
            expired = [store for store in (grants, limits) if await store.has_expired(db, now)]
            more = await erasure.has_dead_lobbies(db, ended_before)
            has_old = await notices.has_any(db, old)
        while has_old:
            has_old = await self._database.commit(erasure.erase_notices, old)
        for store in expired:
            await self._database.commit(store.delete_expired, now)
        while more:
            more = await self._database.commit(erasure.erase_dead_lobbies, ended_before)

    async def _purge(self) -> None:
        """Deletes the data of the servers that removed the bot long enough ago."""
        if not self._absent_servers:
            return
        removed_by = self._transactions.now() - KEPT_AFTER_REMOVAL
        expired = await self._database.query(servers.removed_before, removed_by)
        for server_id in expired:
            # The stored time is not enough: the bot may have been invited back while offline.
            more = True
            while more and server_id in self._absent_servers:
                more = await self._database.commit(erasure.erase_server, server_id)

    async def _withdraw(self, user_id: int) -> Sequence[int]:
        """Takes someone out of their games. Their name is erased first, so no result shows it."""
        await self._database.commit(names.withhold, user_id)
        return await departures.withdraw(self._transactions, self._events, user_id)
