"""What the engine offers a front end that mirrors tables in messages: due work, and leases."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from engine.database.connection import Database
from engine.session.clock import HOUR
from engine.store import due, sessions
from engine.store.outbox import Lease, Outbox
from engine.store.rows import Unreadable
from engine.tables.sightings import Sightings
from engine.tables.versions import Versions
from engine.tables.view import Views, views_of

__all__ = ["Lease", "LeaseHolder", "Outbox", "Outboxes"]

UNREADABLE_RETRY = HOUR
"""The sweep puts an unreadable table off and never closes it, as this version may be at fault."""


@dataclass(frozen=True)
class LeaseHolder:
    """One run of a bot's process, which takes leases under its name."""

    name: str
    """Stays the same after a restart, whereas `run` changes."""
    started_at: float
    lease_seconds: float
    run: str = field(default_factory=lambda: secrets.token_hex(4))

    def lease(self, now: float) -> Lease:
        return Lease(f"{self.name}#{self.run}", now + self.lease_seconds)

    def holds(self, lease: Lease | None) -> bool:
        return lease is not None and lease.holder == f"{self.name}#{self.run}"

    def must_wait_for(self, lease: Lease | None, now: float) -> bool:
        """Tells whether another process holds the lease, and may still be alive."""
        if lease is None or self.holds(lease):
            return False
        # A restart need not wait for the run before it. But a lease that was taken after our
        # start shows that both runs are alive, as during a rolling update.
        taken_before_our_start = lease.until - self.lease_seconds <= self.started_at
        if taken_before_our_start and lease.holder.rpartition("#")[0] == self.name:
            return False
        # One that ends far ahead was taken before the system clock was set back.
        return now < lease.until < now + 2 * self.lease_seconds


class Outboxes:
    def __init__(self, database: Database, sightings: Sightings, versions: Versions) -> None:
        self._database, self._sightings, self._versions = database, sightings, versions

    async def load(self, table_id: int, now: float) -> Views | None:
        """Gives None if the table is deleted, or is unreadable. Then its delivery is put off."""
        try:
            table = await self._database.query(sessions.load, table_id)
        except Unreadable:
            await self._database.commit(
                due.put_off, due.DELIVERIES, table_id, now + UNREADABLE_RETRY
            )
            return None
        self._versions.note(table)
        return views_of(table) if table else None

    async def save(self, table_id: int, revision: int, outbox: Outbox) -> bool:
        """Stores an outbox as `revision`. Gives False if another change took that revision.

        So an outbox never claims to have delivered a change that it has not seen.
        """
        with suppress(sessions.Conflict):
            await self._database.commit(sessions.save_outbox, table_id, revision, outbox)
            self._sightings.drop(table_id, outbox.shown_at)
            return True
        return False
