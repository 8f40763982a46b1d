"""For the commands that work on a database which a bot has set up, and may be using."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.admin.instance import Instance
from bot.admin.problem import Problem, cause
from bot.admin.storage import describe, opened, require_no_rescued_copy
from bot.settings import Settings
from engine.database.connection import Database, sqlite_file
from engine.database.migrating import revisions, stored_revision
from engine.store import counts

_SILENT_SECONDS = 60
"""On PostgreSQL, a connected bot notes that it is up several times in so long."""


@asynccontextmanager
async def existing_database(url: str) -> AsyncIterator[Database]:
    """It is neither created nor migrated: an older bot may be running on it."""
    missing = Problem(
        f"There is no database of the bot's at {describe(url)}: start the bot, "
        "or check DATABASE_URL."
    )
    if (file := sqlite_file(url)) and not os.access(file, os.F_OK):
        require_no_rescued_copy(file)
        raise missing
    async with opened(url) as database:
        if (revision := await stored_revision(database)) is None:
            raise missing
        if revision != revisions()[-1]:
            raise Problem(
                f"The database {describe(url)} is from an older geisterbot (schema {revision}): "
                "stop that bot and run `geisterbot migrate` first."
            )
        yield database


def is_bot_running(settings: Settings) -> bool:
    """Tells whether a bot with these settings runs on this machine."""
    try:
        return Instance(settings).is_running()
    except OSError as error:
        raise Problem(
            f"Cannot tell whether the bot is running ({cause(error)}): ask as the bot's user."
        ) from None


async def may_be_in_use(settings: Settings, database: Database, now: float) -> bool:
    """A bot on another machine shows only in PostgreSQL, and like one that has just stopped."""
    if is_bot_running(settings):
        return True
    if database.file:
        return False
    async with database.read() as db:
        return await counts.bot_was_up(db, since=now - _SILENT_SECONDS)
