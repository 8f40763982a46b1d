"""The stretches of time in which each shard took commands."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import uptime
from engine.database.upserts import upsert


class Stretch(NamedTuple):
    shard: int
    since: float
    until: float


async def keep(db: AsyncConnection, stretch: Stretch) -> None:
    key = {"shard": stretch.shard, "since": stretch.since}
    await upsert(db, uptime, key, {"until": stretch.until}, initial={})


async def after(db: AsyncConnection, shards: Collection[int], time: float) -> list[Stretch]:
    rows = await db.execute(select(uptime).where(uptime.c.shard.in_(shards), uptime.c.until > time))
    return [Stretch(*row) for row in rows]


async def last_seen(db: AsyncConnection, shards: Collection[int]) -> float | None:
    latest = select(func.max(uptime.c.until)).where(uptime.c.shard.in_(shards))
    found: float | None = await db.scalar(latest)
    return found


async def drop_before(db: AsyncConnection, shards: Collection[int], time: float) -> None:
    await db.execute(delete(uptime).where(uptime.c.shard.in_(shards), uptime.c.until < time))


async def drop_after(db: AsyncConnection, shards: Collection[int], time: float) -> None:
    own = uptime.c.shard.in_(shards)
    await db.execute(delete(uptime).where(own, uptime.c.since > time))
    await db.execute(update(uptime).where(own, uptime.c.until > time).values(until=time))
