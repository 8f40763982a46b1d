"""Work that is due: timers and deliveries. A sweep reads only that, by index."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from sqlalchemy import Column, ColumnElement, Select, func, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import Database
from engine.database.schema import ON_THE_CLOCK, games, notices, servers, tournaments
from engine.store.sessions import IS_OPEN

TIMERS, DELIVERIES = games.c.timer_at, games.c.deliver_at
BATCH = 100

_OTHER_WORK = (
    tournaments.c.timer_at,
    tournaments.c.deliver_at,
    notices.c.deliver_at,
    servers.c.puzzle_at,
)


def _firsts(
    work_at_tables: Sequence[Column[float]], other_work: Sequence[Column[float]]
) -> Select[Any]:
    at_tables = (
        select(func.min(work)).where(games.c.live == live)
        for work in work_at_tables
        for live in (True, False)
    )
    others = (select(func.min(work)) for work in other_work)
    return select(*(one.scalar_subquery() for one in (*at_tables, *others)))


_FIRSTS = _firsts([TIMERS, DELIVERIES], _OTHER_WORK)
_FIRST_TIMERS = _firsts([TIMERS], [tournaments.c.timer_at])


async def tables(
    database: Database, work: Column[float], now: float, *, live: bool
) -> AsyncIterator[int]:
    """Yields the ids of the live or daily tables whose `work` is due, longest overdue first."""
    after = (float("-inf"), 0)
    while True:
        async with database.read() as db:
            rows = (await db.execute(batch(work, now, after, live=live))).all()
        for _, table_id in rows:
            yield table_id
        if len(rows) < BATCH:
            return
        after = (rows[-1][0], rows[-1][1])


def batch(
    work: Column[float], now: float, after: tuple[float, int], *, live: bool
) -> Select[float, Any]:
    due = select(work, games.c.id).where(games.c.live == live, work <= now)
    return due.where(tuple_(work, games.c.id) > after).order_by(work, games.c.id).limit(BATCH)


async def clocks(db: AsyncConnection, most: int) -> Sequence[tuple[int, float]]:
    """Lists the id and timer of each table whose clock must end on the second, soonest first."""
    running = select(games.c.id, TIMERS).where(ON_THE_CLOCK).order_by(TIMERS)
    return (await db.execute(running.limit(most))).all()


async def next_time(db: AsyncConnection) -> float:
    """Returns when the next timer, delivery or daily puzzle is due, or infinity if none is."""
    times = (await db.execute(_FIRSTS)).one()
    return min((time for time in times if time is not None), default=float("inf"))


async def is_timer_due(db: AsyncConnection, now: float) -> bool:
    return any(time is not None and time <= now for time in (await db.execute(_FIRST_TIMERS)).one())


async def move_timer(
    db: AsyncConnection, table_id: int, version: int, now: float, to: float
) -> bool:
    """Postpones a due timer. Returns False if a command or another process has changed it first."""
    still_due = games.c.id == table_id, games.c.version == version, games.c.timer_at <= now
    return (await db.execute(update(games).where(*still_due).values(timer_at=to))).rowcount == 1


async def put_off(db: AsyncConnection, work: Column[float], table_id: int, to: float) -> None:
    await db.execute(update(games).where(games.c.id == table_id, work < to).values({work: to}))


async def bring_forward(db: AsyncConnection, seconds: float) -> None:
    """Moves planned work and sightings back, after the system clock was set back by `seconds`."""
    for work in (TIMERS, DELIVERIES):
        # Naming both values of `live` lets the index find these among all the finished games.
        planned = games.c.live.in_([True, False]), work.is_not(None)
        await db.execute(update(games).where(*planned).values({work: work - seconds}))
    for work in _OTHER_WORK:
        await db.execute(update(work.table).where(work.is_not(None)).values({work: work - seconds}))
    for table, is_open in ((games, IS_OPEN), (tournaments, tournaments.c.ended_at.is_(None))):
        await db.execute(update(table).where(is_open).values(shown_at=table.c.shown_at - seconds))


async def redeliver(db: AsyncConnection, which: ColumnElement[bool], now: float) -> Sequence[int]:
    """Makes delivery due for the open tables that meet `which`, and returns their ids.

    This is for screens that change without a command, as when a player is renamed.
    """
    mark = update(games).where(IS_OPEN, which).values(revision=games.c.revision + 1, deliver_at=now)
    return (await db.scalars(mark.returning(games.c.id))).all()


async def correct(db: AsyncConnection, table_id: int, now: float) -> None:
    """Makes delivery due for a finished table, whose result has changed."""
    changed = {"revision": games.c.revision + 1, "deliver_at": now}
    await db.execute(update(games).filter_by(id=table_id).values(changed))
