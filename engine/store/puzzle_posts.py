"""When each server's daily puzzle is due to be posted."""

from sqlalchemy import exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import servers
from engine.preferences import Server
from engine.store.servers import server_from


async def is_any_due(db: AsyncConnection, now: float) -> bool:
    return bool(await db.scalar(select(exists().where(servers.c.puzzle_at <= now))))


async def claim_server(db: AsyncConnection, now: float, until: float) -> Server | None:
    """Claims one server whose daily puzzle is due, if there is any.

    The puzzle becomes due again at `until`, in case this process dies before posting it.
    """
    is_due = servers.c.puzzle_at <= now
    first = (
        select(servers.c.id).where(is_due).order_by(servers.c.puzzle_at).limit(1).correlate(None)
    )
    claim = update(servers).where(servers.c.id == first.scalar_subquery(), is_due)
    row = (await db.execute(claim.values(puzzle_at=until).returning(servers))).first()
    return server_from(row.id, row) if row else None


async def set_puzzle_time(db: AsyncConnection, server_id: int, at: float | None) -> None:
    await db.execute(update(servers).filter_by(id=server_id).values(puzzle_at=at))
