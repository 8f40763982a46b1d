"""Helpers for the commands that work on a database which a bot has set up, and may be using."""

import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.admin.instance import Instance
from bot.admin.problem import Problem, cause
from bot.admin.storage import describe, opened, require_no_rescued_copy
from bot.settings import Settings
from engine.database.connection import Database
from engine.database.migrating import revisions, stored_revision
from engine.database.url import sqlite_file
from engine.store import counts, personal_data

_SILENT_SECONDS = 60
"""On PostgreSQL, a connected bot records its uptime several times within this period."""


class OlderDatabase(Problem):
    """The database has yet to be migrated."""


@asynccontextmanager
async def existing_database(url: str) -> AsyncIterator[Database]:
    """Lends the database, but neither creates nor migrates it: an older bot may be using it."""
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
            raise OlderDatabase(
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
    """Tells whether a bot may be using the database.

    A bot on another machine is known only by its recent uptime in PostgreSQL, so one that has
    just stopped counts too.
    """
    if is_bot_running(settings):
        return True
    if database.file:
        return False
    return await database.query(counts.bot_was_up, since=now - _SILENT_SECONDS)


def parse_user_id(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", text.strip()) or not 0 < int(text) < 2**63:
        raise Problem(
            "USER_ID must be a member's Discord id, a number of up to 19 digits: switch on "
            "Developer Mode in Discord, right-click the member and choose Copy User ID."
        )
    return int(text)


async def require_known(database: Database, user_id: int) -> None:
    async with database.read() as db:
        if not await personal_data.is_known(db, user_id):
            raise Problem(
                f"Nothing is stored about the member {user_id}: if they have played and were "
                "not forgotten, check the id and DATABASE_URL."
            )
