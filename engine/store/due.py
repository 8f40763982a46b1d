"""Work that is due: timers and deliveries. Each sweep reads only that, by index."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import ColumnElement, bindparam, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store.schema import games
from engine.store.tables import IS_OPEN, Conflict
from engine.table import Table

TIMERS = select(games.c.id).where(games.c.timer_at <= bindparam("now")).order_by(games.c.timer_at)
DELIVERIES = (
    select(games.c.id).where(games.c.deliver_at <= bindparam("now")).order_by(games.c.deliver_at)
)
_BOARDS = select(games.c.boards).where(games.c.id == bindparam("game_id"))
_SAVE_BOARDS = update(games).where(
    games.c.id == bindparam("game_id"),
    games.c.version == bindparam("at_version"),
    games.c.revision == bindparam("was"),
)


async def timers(db: AsyncConnection, now: float) -> Sequence[int]:
    return (await db.scalars(TIMERS, {"now": now})).all()


async def claim_timer(db: AsyncConnection, game_id: int, now: float, until: float) -> bool:
    """Puts a due timer off, so that others leave it alone unless this process dies."""
    claim = update(games).where(games.c.id == game_id, games.c.timer_at <= now)
    return (await db.execute(claim.values(timer_at=until))).rowcount == 1


async def deliveries(db: AsyncConnection, now: float) -> Sequence[int]:
    return (await db.scalars(DELIVERIES, {"now": now})).all()


async def next_times(db: AsyncConnection) -> list[float]:
    """When the next timer and the next delivery are due, if there are any."""
    times = [await db.scalar(select(func.min(at))) for at in (games.c.timer_at, games.c.deliver_at)]
    return [time for time in times if time is not None]


async def boards(db: AsyncConnection, game_id: int) -> str | None:
    found: str | None = await db.scalar(_BOARDS, {"game_id": game_id})
    return found


async def save_boards(
    db: AsyncConnection, table: Table, boards: str, deliver_at: float | None
) -> Table:
    """Raises `Conflict` if the game or its boards have changed, so that no change is missed."""
    revision = table.revision + 1
    swap = {"game_id": table.id, "at_version": table.version, "was": table.revision}
    values = {"boards": boards, "revision": revision, "deliver_at": deliver_at}
    if (await db.execute(_SAVE_BOARDS, swap | values)).rowcount != 1:
        raise Conflict
    return replace(table, boards=boards, revision=revision, deliver_at=deliver_at)


async def redeliver(db: AsyncConnection, which: ColumnElement[bool], now: float) -> Sequence[int]:
    """Marks open games whose screens have changed without a command, and gives their ids."""
    mark = update(games).where(IS_OPEN, which).values(revision=games.c.revision + 1, deliver_at=now)
    return (await db.scalars(mark.returning(games.c.id))).all()
