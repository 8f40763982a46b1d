"""`geisterbot copy`: moving to another database."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import make_url

from bot.admin.existing import existing_database, is_bot_running, may_be_in_use
from bot.admin.problem import Problem, cause
from bot.admin.storage import describe
from bot.settings import Settings
from engine.database.backup import delete
from engine.database.connection import Database
from engine.database.copying import copy_rows, is_empty
from engine.database.errors import DatabaseUnavailable
from engine.database.migrating import NewerDatabase, migrate
from engine.database.url import normalise_url, sqlite_file


async def copy_database(settings: Settings, typed_url: str) -> None:
    try:
        target_url = normalise_url(typed_url.strip())
    except ValueError as error:
        raise Problem(f"The target's URL {error}.") from None
    origin, destination = describe(settings.database_url), describe(target_url)
    if _place(target_url) == _place(settings.database_url):
        raise Problem(f"The target {destination} is the source itself: give another URL.")
    async with existing_database(settings.database_url) as source:
        if is_bot_running(settings):
            raise Problem(
                f"A bot is running on {origin}, and its next moves would be missing from the "
                "copy: stop it first."
            )
        async with _empty_database(target_url) as target:
            rows = await _copy(source, target, f"{origin} to {destination}")
        print(
            f"Copied {rows} rows from {origin} to {destination}, and checked them. "
            "To use the copy, set DATABASE_URL to it and start the bot."
        )
        if await may_be_in_use(settings, source, time.time()):
            print(
                f"Warning: a bot has used {origin} within the last minute. Unless it stopped "
                "before the copy began, stop it and copy again, into an empty database.",
                file=sys.stderr,
            )


def _place(url: str) -> object:
    """Gives what two URLs of one database have in common.

    Another name for the same database gets past this, and is refused as not empty.
    """
    parts = make_url(url)
    return sqlite_file(url) or (parts.host, parts.port, parts.database, parts.query.get("host"))


async def _copy(source: Database, target: Database, route: str) -> int:
    try:
        return await copy_rows(source, target)
    except DatabaseUnavailable as error:
        raise Problem(
            f"Cannot copy {route} ({cause(error)}), so no row was kept: check the source with "
            "`geisterbot doctor`, and that the target has room and nothing else uses it."
        ) from None


@asynccontextmanager
async def _empty_database(url: str) -> AsyncIterator[Database]:
    """Lends the target, which has to be empty, with the newest schema."""
    file, target = sqlite_file(url), Database(url)
    with _new_file(file) if file and not os.access(file, os.F_OK) else nullcontext():
        try:
            await _prepare(target, describe(url))
            yield target
        finally:
            await target.dispose()


async def _prepare(target: Database, name: str) -> None:
    not_empty = Problem(f"The target {name} is not empty: give a new file or a new database.")
    try:
        if not await is_empty(target):
            raise not_empty
        await migrate(target)
    except NewerDatabase:
        raise not_empty from None
    except DatabaseUnavailable as error:
        # After a failed connect, aiosqlite's thread prints a traceback if the loop ends first.
        await asyncio.sleep(0.1)
        remedy = (
            "give the path of a new file"
            if target.file
            else "check the URL, that the server is running, and that the database exists and "
            "belongs to that user"
        )
        raise Problem(f"Cannot use the target {name} ({cause(error)}): {remedy}.") from None


@contextmanager
def _new_file(file: Path) -> Iterator[None]:
    """Creates a file that only its owner can read, and removes it if the work fails."""
    try:
        file.touch(mode=0o600, exist_ok=False)
    except (OSError, ValueError) as error:
        raise Problem(
            f"Cannot create {file} ({cause(error)}): check that its folder exists and is writable."
        ) from None
    try:
        yield
    except BaseException:
        delete(file)
        raise
