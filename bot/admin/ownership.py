"""Keeps one application's token away from another's database.

The bot would find itself in none of the stored servers, close their games and in the end delete
their data.
"""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.admin.problem import Problem
from bot.admin.storage import describe, opened
from engine.store import owner
from engine.store.migrating import stored_revision


async def own_database(url: str, application_id: int) -> None:
    async with opened(url) as database, database.write() as db:
        await _require_no_other(db, url, application_id)
        await owner.keep(db, application_id)


async def check_owner(url: str, application_id: int) -> None:
    """Changes nothing, and passes a database that is not set up yet."""
    async with opened(url) as database:
        if await stored_revision(database) is not None:
            async with database.read() as db:
                await _require_no_other(db, url, application_id)


async def _require_no_other(db: AsyncConnection, url: str, application_id: int) -> None:
    if (other := await owner.other_than(db, application_id)) is not None:
        raise Problem(
            f"The database {describe(url)} holds the games of the Discord application {other}, "
            f"but DISCORD_TOKEN is of {application_id}: set the right token, or another "
            "DATABASE_URL."
        )
