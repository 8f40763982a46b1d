"""Keeps one application's token away from another's database.

The bot would find itself in none of the stored servers, close their games and in the end delete
their data.
"""

from bot.hosting.problem import Problem
from bot.hosting.reaching import rest_client
from bot.hosting.storage import describe, opened
from bot.settings import Settings
from engine.store import owner
from engine.store.migrating import stored_revision


async def own_database(settings: Settings) -> None:
    async with rest_client(settings) as http:
        application_id = int((await http.application_info())["id"])
    await check_owner(settings.database_url, application_id)
    async with opened(settings.database_url) as engine, engine.begin() as db:
        await owner.keep(db, application_id)


async def check_owner(url: str, application_id: int) -> None:
    async with opened(url) as engine:
        if await stored_revision(engine) is None:
            return
        async with engine.connect() as db:
            other = await owner.other_than(db, application_id)
    if other is not None:
        raise Problem(
            f"The database {describe(url)} holds the games of the Discord application {other}, "
            f"but DISCORD_TOKEN is of {application_id}: set the right token, or another "
            "DATABASE_URL."
        )
