"""Copying every row from one database into another, of either kind."""

import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, Table, exc, exists, insert, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import Database, maintenance_engine
from engine.database.errors import DatabaseUnavailable, reporting_failures
from engine.database.schema import metadata

ROWS_PER_BATCH = 500

_Batch = Sequence[Row[*tuple[Any, ...]]]


@dataclass
class _Checksum:
    """A sum of rows' hashes. It does not depend on their order, which differs between databases."""

    rows: int = 0
    total: int = 0

    def add(self, batch: _Batch) -> None:
        self.rows += len(batch)
        for row in batch:
            self.total += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())


async def is_empty(database: Database) -> bool:
    """Tells whether the database has no SQL tables but the bot's, and no rows in those."""
    async with database.read() as db:
        names = await db.run_sync(lambda connection: inspect(connection).get_table_names())
        for name in set(names) - {"alembic_version"}:
            table = metadata.tables.get(name)
            if table is None or await db.scalar(select(exists().select_from(table))):
                return False
    return True


async def copy_rows(source: Database, target: Database) -> int:
    """Copies every row into an empty database with the same schema, and returns their number.

    It is one transaction, which commits only if all reads back the same.
    """
    # SQLAlchemy raises the last two for a stored value that is not of its column's type.
    with reporting_failures(exc.SQLAlchemyError, ValueError, TypeError):
        return await _copy_and_compare(source, target)


async def _copy_and_compare(source: Database, target: Database) -> int:
    written = {table: _Checksum() for table in metadata.sorted_tables}
    # On PostgreSQL, a step may take longer than a move is given.
    transaction = target.write() if target.file else maintenance_engine(target.url).begin()
    async with source.snapshot() as reading, transaction as writing:
        if not target.file:  # Some servers are set to round floats, which would fail the check.
            await writing.execute(text("SET LOCAL extra_float_digits = 3"))
        for table, checksum in written.items():
            async with _batches(reading, table) as batches:
                async for batch in batches:
                    await writing.execute(insert(table), [row._asdict() for row in batch])
                    checksum.add(batch)
            if not target.file:
                # While PostgreSQL takes a table for empty, it checks references to it slowly.
                await writing.execute(text(f'ANALYZE "{table.name}"'))
        for table, checksum in written.items():
            if await _checksum(writing, table) != checksum:
                raise DatabaseUnavailable(f"the table {table.name} did not read back the same")
    return sum(checksum.rows for checksum in written.values())


async def _checksum(db: AsyncConnection, table: Table) -> _Checksum:
    checksum = _Checksum()
    async with _batches(db, table) as batches:
        async for batch in batches:
            checksum.add(batch)
    return checksum


@asynccontextmanager
async def _batches(db: AsyncConnection, table: Table) -> AsyncIterator[AsyncIterator[_Batch]]:
    async with db.stream(select(table).execution_options(yield_per=ROWS_PER_BATCH)) as rows:
        yield rows.partitions()
