"""What each process tells the others about its shards."""

from collections.abc import Collection, Sequence

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store.club import upsert
from engine.store.schema import shards


async def report(db: AsyncConnection, ids: Collection[int], awake_since: float, now: float) -> None:
    for one in sorted(ids):
        times = {"awake_since": awake_since, "seen_at": now}
        await upsert(db, shards, {"id": one}, times, initial={})


async def awake_since(
    db: AsyncConnection, ids: Collection[int], seen_after: float
) -> Sequence[float]:
    seen = select(shards.c.awake_since).where(shards.c.id.in_(ids), shards.c.seen_at >= seen_after)
    return (await db.scalars(seen)).all()
