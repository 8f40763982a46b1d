"""Opens the database for a command, with a sentence for every way in which that can fail."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from sqlalchemy import make_url

from bot.admin.problem import Problem, cause
from bot.settings import Settings
from engine.club.scrubbing import Scrubber
from engine.database.backup import has_foreign_log
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable, FileFault, Unusable, reporting_failures
from engine.database.migrating import NewerDatabase, migrate
from engine.database.postgresql_url import unknown_options
from engine.database.retention import newest_rescued, unfinished_rescue
from engine.database.url import sqlite_file
from engine.store import restored

logger = logging.getLogger(__name__)


def describe(url: str) -> str:
    """Names a database without its password."""
    parts = make_url(url)
    return str(
        sqlite_file(url) or f"{parts.database or parts.username} on {parts.host or 'localhost'}"
    )


def check_writable(path: Path) -> None:
    """Raises `Problem` unless the path can be written or, if it is missing, created."""
    nearest = next(place for place in (path, *path.parents) if os.access(place, os.F_OK))
    if nearest != path and not nearest.is_dir():
        raise Problem(f"{nearest} is a file where a folder is needed: correct DATABASE_URL.")
    if not os.access(nearest, os.W_OK | (os.X_OK if nearest.is_dir() else os.R_OK)):
        user = f"user {os.getuid()}" if hasattr(os, "getuid") else "the bot's user"
        raise Problem(
            f"Cannot write to {path}: the bot needs a folder of its own that belongs to "
            f"{user} with all its files, so `chown` that folder."
        )


@asynccontextmanager
async def opened(url: str) -> AsyncIterator[Database]:
    """Checks a database that this process has not opened yet, and makes its failures Problems."""
    if file := sqlite_file(url):
        for path in (file.parent, file):
            check_writable(path)
        require_no_rescued_copy(file)
        with _explained(url):
            require_own_log(file)
    async with connected(url) as database:
        yield database


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Database]:
    database = Database(url)
    try:
        with _explained(url):
            yield database
    except Problem:
        # After a failed connect, aiosqlite's thread prints a traceback if the loop ends first.
        await asyncio.sleep(0.1)
        raise
    finally:
        await database.dispose()


async def prepare_database(url: str) -> None:
    for name in unknown_options(make_url(url)):
        logger.warning("DATABASE_URL's option %s is ignored, because the driver lacks it.", name)
    async with opened(url) as database:
        await migrate(database)
        await database.try_writing()
        if not database.file:
            return
        if await database.commit(restored.resume, time.time()):
            logger.info("The database was restored from a backup, so the open boards are redrawn")
        await Scrubber(database).scrub()


def require_not_lost(settings: Settings) -> None:
    """Refuses a missing or empty database that has backups, since new ones would replace them."""
    if not (copies := settings.copies):
        return
    check_writable(copies.file.parent)
    with _explained(settings.database_url), reporting_failures(OSError):
        if copies.file.exists() and copies.file.stat().st_size:
            return
        require_no_rescued_copy(copies.file)
        found = copies.newest_first()
    if found:
        folders = " and ".join(sorted({str(copy.parent) for copy in found}))
        raise Problem(
            f"The database {copies.file} is missing or empty, but it has backups: run "
            "`geisterbot restore` to choose one, or to begin anew move all that it lists out of "
            f"{folders}."
        )


def require_own_log(file: Path) -> None:
    """Refuses a file beside another file's log, with which SQLite would undo or spoil it."""
    with reporting_failures(OSError):
        if has_foreign_log(file):
            raise Problem(
                f"The database {file} was overwritten with a copy, and the stale {file.name}-wal "
                f"beside it belongs to the file that was there: run `geisterbot restore {file}` "
                "to go on from the copy."
            )


def require_no_rescued_copy(file: Path) -> None:
    """Refuses a missing database of which a copy was rescued.

    Otherwise a restart, which is what anyone tries first, would begin with an empty database.
    """
    if not file.exists() and (rescued := newest_rescued(file)):
        raise Problem(
            f"The database {file} was deleted, but its games were saved: run "
            f"`geisterbot restore {rescued}`, or delete that copy to begin anew."
        )
    if not file.exists() and (partial := unfinished_rescue(file)):
        raise Problem(
            f"The database {file} was deleted, and saving it was cut off: try "
            f"`geisterbot restore {partial}` or a backup, or delete that copy to begin anew."
        )


def damage_problem(url: str) -> Problem:
    return Problem(
        f"The database {describe(url)} is damaged: stop the bot and restore a backup, which "
        "`geisterbot restore` lists."
    )


@contextmanager
def _explained(url: str) -> Iterator[None]:
    try:
        yield
    except NewerDatabase as error:
        raise Problem(
            f"The database {describe(url)} is from a newer geisterbot (schema {error}) and was "
            "left untouched: upgrade the bot, or restore a backup made by this version."
        ) from None
    except DatabaseUnavailable as error:
        if isinstance(error, Unusable) and error.fault is FileFault.DAMAGED:
            raise damage_problem(url) from None
        remedy = (
            "check DATABASE_URL, the disk's free space and that no other program holds the file"
            if sqlite_file(url)
            else "check DATABASE_URL and that the server is running"
        )
        why = cause(error)
        raise Problem(f"Cannot use the database {describe(url)} ({why}): {remedy}.") from None
