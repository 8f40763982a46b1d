"""How much the database holds, and how much work is waiting in it."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, Table, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import games, people, servers, uptime
from engine.store.due import DELIVERIES, TIMERS
from engine.store.sessions import IS_OPEN


class Overdue(NamedTuple):
    tables: int
    longest: float
    """How many seconds the oldest work has been due."""


class Counts(NamedTuple):
    servers: int
    removed_servers: int
    """The servers that have removed the bot, and whose data is not deleted yet."""
    players: int
    running_games: int
    lobbies: int
    timers: Overdue
    deliveries: Overdue


async def count_all(db: AsyncConnection, now: float) -> Counts:
    return Counts(
        servers=await _count(db, servers, servers.c.removed_at.is_(None)),
        removed_servers=await _count(db, servers, servers.c.removed_at.is_not(None)),
        players=await _count(db, people),
        running_games=await _count(db, games, IS_OPEN, games.c.started),
        lobbies=await _count(db, games, IS_OPEN, ~games.c.started),
        timers=await _overdue(db, TIMERS, now),
        deliveries=await _overdue(db, DELIVERIES, now),
    )


async def undelivered(db: AsyncConnection, table_ids: Collection[int], now: float) -> int:
    """Counts those of the tables that have messages to write now."""
    return await _count(db, games, games.c.id.in_(table_ids), games.c.deliver_at <= now)


async def bot_was_up(db: AsyncConnection, since: float) -> bool:
    return await _count(db, uptime, uptime.c.until >= since) > 0


async def _count(db: AsyncConnection, rows: Table, *conditions: ColumnElement[bool]) -> int:
    return await db.scalar(select(func.count()).select_from(rows).where(*conditions)) or 0


async def _overdue(db: AsyncConnection, work: Column[float], now: float) -> Overdue:
    # The index begins with `live`, so the database uses it only if the query names that column.
    due = games.c.live.in_((True, False)), work <= now
    tables, first = (await db.execute(select(func.count(), func.min(work)).where(*due))).one()
    return Overdue(tables, now - first if tables else 0)
