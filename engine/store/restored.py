"""The first start on a SQLite database that was restored from a backup."""

from sqlalchemy import text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.header import BACKUP_MARK
from engine.database.schema import games, tournaments


async def resume(db: AsyncConnection, now: float) -> bool:
    """Tells whether the database is a backup. If so, its open subjects are all written again.

    Their messages may show what happened after the backup. That is as if their writer had died, so
    each gets a lease that has run out.
    """
    if await db.scalar(text("PRAGMA application_id")) != BACKUP_MARK:
        return False
    for subjects in (games, tournaments):
        lost = {"leased_to": "before the restore", "leased_until": 0, "deliver_at": now}
        await db.execute(update(subjects).where(subjects.c.ended_at.is_(None)).values(lost))
    await db.execute(text("PRAGMA application_id=0"))
    return True
