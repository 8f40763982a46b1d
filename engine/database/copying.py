"""Copying every row from one database into another, of either kind."""

import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, Table, exists, insert, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import Database, maintenance_engine
from engine.database.schema import metadata
from engine.database.snapshot import snapshot

ROWS_PER_BATCH = 500

_Batch = Sequence[Row[*tuple[Any, ...]]]


class CopyDiffers(Exception):
    """The SQL table of this name does not read back as it was written."""


@dataclass
class _Checksum:
    """A sum does not depend on the order of rows, which differs between databases."""

    rows: int = 0
    total: int = 0

    def add(self, batch: _Batch) -> None:
        self.rows += len(batch)
        for row in batch:
            self.total += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())


async def is_empty(database: Database) -> bool:
    """Whether it has no SQL tables but ours, and no rows in those. It changes nothing."""
    async with database.read() as db:
        names = await db.run_sync(lambda connection: inspect(connection).get_table_names())
        for name in set(names) - {"alembic_version"}:
            table = metadata.tables.get(name)
            if table is None or await db.scalar(select(exists().select_from(table))):
                return False
    return True


async def copy_rows(source: Database, target: Database) -> int:
    """Gives their number. Both have the newest schema, and the target is empty.

    It is one transaction, which commits only if all reads back the same. Raises `CopyDiffers`.
    """
    written = {table: _Checksum() for table in metadata.sorted_tables}
    # On PostgreSQL, a step may take longer than a move is given.
    transaction = target.write() if target.file else maintenance_engine(target.url).begin()
    async with snapshot(source) as reading, transaction as writing:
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
                raise CopyDiffers(table.name)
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
