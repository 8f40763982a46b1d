"""Keeps one application's token away from another application's database.

The bot would find itself in none of the stored servers, close their games and in the end delete
their data.
"""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.admin.problem import Problem
from bot.admin.storage import connected, describe, opened
from engine.database.migrating import stored_revision
from engine.store.application import keep_application, other_application


async def own_database(url: str, application_id: int) -> None:
    """Records that the database is this application's, or refuses one that is another's."""
    async with connected(url) as database, database.write() as db:
        await _require_no_other(db, url, application_id)
        await keep_application(db, application_id)


async def check_owner(url: str, application_id: int) -> None:
    """Refuses another application's database, and changes nothing. A new database passes."""
    async with opened(url) as database:
        if await stored_revision(database) is not None:
            await database.query(_require_no_other, url, application_id)


async def _require_no_other(db: AsyncConnection, url: str, application_id: int) -> None:
    if (other := await other_application(db, application_id)) is not None:
        raise Problem(
            f"The database {describe(url)} holds the games of the Discord application {other}, "
            f"but DISCORD_TOKEN is of {application_id}: set the right token, or another "
            "DATABASE_URL."
        )
