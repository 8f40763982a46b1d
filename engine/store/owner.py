"""Which application's games a database holds."""

from sqlalchemy import delete, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store.database import upsert
from engine.store.schema import application, games


async def other_than(db: AsyncConnection, application_id: int) -> int | None:
    """Until somebody has played, there is nothing to own."""
    others = select(application.c.id).where(application.c.id != application_id)
    found: int | None = await db.scalar(others.where(exists(games.select())))
    return found


async def keep(db: AsyncConnection, application_id: int) -> None:
    await db.execute(delete(application).where(application.c.id != application_id))
    await upsert(db, application, {"id": application_id}, changes={}, initial={})
