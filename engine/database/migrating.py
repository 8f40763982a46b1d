"""Bringing the database's schema up to date.

Revisions are numbered like their files, 0001 and up, so the usual start, with nothing to do,
never imports alembic.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, exc, inspect, text

from engine.database.connection import Database, maintenance_engine
from engine.database.errors import reporting_failures
from engine.database.retention import back_up_before_migration
from engine.database.url import sqlite_file

logger = logging.getLogger(__name__)

# The scripts are found by path, because another package may be called `migrations` too. In the
# wheel, their folder has the longer name.
_ROOT = Path(__file__).parents[2]
SCRIPTS = next(filter(Path.is_dir, (_ROOT / "geisterbot_migrations", _ROOT / "migrations")))

_ADVISORY_LOCK = int.from_bytes(b"geister")


class NewerDatabase(Exception):
    """A later version of the bot wrote this database."""


def revisions() -> list[str]:
    """Lists every schema that this version knows, oldest first."""
    return sorted(script.name[:4] for script in SCRIPTS.glob("versions/[0-9]*.py"))


async def stored_revision(database: Database) -> str | None:
    """Returns the database's schema, or None if it has none. Raises `NewerDatabase`."""
    with reporting_failures(OSError):
        if database.file and not database.file.exists():
            return None
        async with maintenance_engine(database.url).connect() as connection:
            return await connection.run_sync(_read_revision)


async def migrate(database: Database) -> None:
    """Upgrades to the newest schema, wholly or not at all, or raises `NewerDatabase`.

    Processes that start together take turns. An existing SQLite file is copied first.
    """
    if await stored_revision(database) == revisions()[-1]:
        return
    with reporting_failures(OSError, exc.SQLAlchemyError):
        if database.file:
            database.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        async with maintenance_engine(database.url).begin() as connection:
            await connection.run_sync(_upgrade)


def _read_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in revisions():
        raise NewerDatabase(revision)
    return revision


def _upgrade(connection: Connection) -> None:
    file = sqlite_file(connection.engine.url)
    if file:  # A table that is copied and dropped would leave its names in the free pages.
        connection.exec_driver_sql("PRAGMA secure_delete=ON")
    lock = "BEGIN IMMEDIATE" if file else f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})"
    connection.exec_driver_sql(lock)
    revision, newest = _read_revision(connection), revisions()[-1]
    if revision == newest:
        return
    if revision is None:
        logger.info("Setting up a new database")
        with _without_progress():
            _run_alembic(connection)
        return
    if file:
        logger.info(
            "Copying the database (%d MB) before migrating it", file.stat().st_size // 10**6
        )
        logger.info("Copied the database to %s", back_up_before_migration(file, revision))
    logger.info("Migrating the database to schema %s", newest)
    _run_alembic(connection)


@contextmanager
def _without_progress() -> Iterator[None]:
    """Keeps the migrations from logging each step, which only helps where there are many games."""
    logger.disabled = True
    try:
        yield
    finally:
        logger.disabled = False


def _run_alembic(connection: Connection) -> None:
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    upgrade(config, "head")
