"""The Discord application to which the stored games belong."""

from sqlalchemy import delete, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import application, games
from engine.database.upserts import upsert


async def other_application(db: AsyncConnection, application_id: int) -> int | None:
    """Returns the id of another Discord application, if the stored games belong to one."""
    others = select(application.c.id).where(application.c.id != application_id)
    found: int | None = await db.scalar(others.where(exists(games.select())))
    return found


async def keep_application(db: AsyncConnection, application_id: int) -> None:
    await db.execute(delete(application).where(application.c.id != application_id))
    await upsert(db, application, {"id": application_id}, changes={}, initial={})
