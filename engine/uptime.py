"""Since when players have been able to move, so that no outage is held against them."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncEngine

from engine.store import shards
from engine.table import Table


class Shards(NamedTuple):
    """The numbered ways by which commands come in, and which of them lead to this process."""

    own: Collection[int]
    total: int

    def of(self, server_id: int | None) -> int:
        """With no server, the shard of all private messages."""
        return ((server_id or 0) >> 22) % self.total


ONE_SHARD = Shards(own=(0,), total=1)


class Uptime:
    def __init__(self, database: AsyncEngine, now: Callable[[], float], shards: Shards) -> None:
        self._database, self._now, self._shards = database, now, shards
        self._since = now()

    def note_outage(self) -> None:
        """Nobody could move just now, so no turn that has run out so far counts."""
        self._since = self._now()

    async def publish(self) -> None:
        """Tells the other processes, if there are any."""
        if len(self._shards.own) < self._shards.total:
            async with self._database.begin() as db:
                await shards.report(db, self._shards.own, self._since, self._now())

    async def since(self, table: Table, deadline: float) -> float | None:
        """None until each shard that the game needs has been seen alive after the deadline."""
        needed = {self._shards.of(table.server and table.server.id)}
        if table.session.rules.private_views:
            needed.add(self._shards.of(None))
        times = [self._since] if needed & set(self._shards.own) else []
        if others := needed - set(self._shards.own):
            async with self._database.connect() as db:
                seen = await shards.awake_since(db, others, seen_after=deadline)
            if len(seen) < len(others):
                return None
            times += seen
        return max(times)
