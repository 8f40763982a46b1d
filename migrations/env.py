"""Alembic's entry point, for the bot at start and for the `alembic` command with DATABASE_URL."""

import asyncio
import os

from alembic import context
from alembic.operations import MigrationScript
from sqlalchemy import Connection

from engine.database.connection import maintenance_engine
from engine.database.migrating import revisions
from engine.database.schema import metadata
from engine.database.url import normalise_url


def number_in_sequence(_context: object, _heads: object, scripts: list[MigrationScript]) -> None:
    """The bot reads the order of revisions from their file names."""
    for script in scripts:
        script.rev_id = f"{len(revisions()) + 1:04}"


def run_migrations(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        transactional_ddl=True,
        process_revision_directives=number_in_sequence,
    )
    with context.begin_transaction():
        context.run_migrations()


async def run_from_command_line() -> None:
    if not (url := os.environ.get("DATABASE_URL")):
        raise SystemExit("Set DATABASE_URL, for example to sqlite:///scratch.db.")
    engine = maintenance_engine(normalise_url(url))
    async with engine.begin() as connection:
        await connection.run_sync(run_migrations)


if given := context.config.attributes.get("connection"):
    run_migrations(given)
else:
    # psycopg cannot use the loop that is the default on Windows.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(run_from_command_line())
