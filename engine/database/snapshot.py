"""Reading the database as it was at one moment, while others go on writing."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import Database


@asynccontextmanager
async def snapshot(database: Database) -> AsyncIterator[AsyncConnection]:
    """Lends a connection on which every statement sees only the commits that the first one saw."""
    async with database.read() as db:
        if not database.file:
            yield await db.execution_options(isolation_level="REPEATABLE READ")
            return
        await db.exec_driver_sql("BEGIN")  # SQLite's driver begins no transaction for a read.
        try:
            yield db
        finally:
            if not db.invalidated:
                await db.exec_driver_sql("ROLLBACK")
