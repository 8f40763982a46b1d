"""Inserts that allow for an existing row, in the dialect of either database."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Row, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection


async def upsert(
    db: AsyncConnection,
    table: Table,
    key: Mapping[str, object],
    changes: Mapping[str, object],
    initial: Mapping[str, object],
) -> Row[*tuple[Any, ...]]:
    """Inserts or updates a row, locks it until the commit, and returns it.

    A new row gets `initial` on top of `changes`.
    """
    dialect = postgresql if db.dialect.name == "postgresql" else sqlite
    statement = dialect.insert(table).values({**key, **changes, **initial})
    statement = statement.on_conflict_do_update(index_elements=list(key), set_=changes or key)
    return (await db.execute(statement.returning(table))).one()


async def insert_if_new(db: AsyncConnection, table: Table, row: Mapping[str, object]) -> bool:
    """Inserts a row unless its key is taken, and tells whether it did. It locks no existing row."""
    dialect = postgresql if db.dialect.name == "postgresql" else sqlite
    statement = dialect.insert(table).values(row).on_conflict_do_nothing()
    return (await db.execute(statement.returning(*table.primary_key))).first() is not None
