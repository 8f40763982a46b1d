"""Finding the rows that name a person."""

from typing import Any

from sqlalchemy import ColumnElement, Table, exists, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store.schema import (
    aborts,
    computer_results,
    log,
    nicknames,
    people,
    players,
    ratings,
    rivalries,
    unrated,
)

USER_ID_COLUMNS = {
    people: ("id",),
    nicknames: ("user_id",),
    players: ("user_id",),
    aborts: ("user_id",),
    ratings: ("user_id",),
    rivalries: ("user_id", "rival_id"),
    unrated: ("user_id",),
    computer_results: ("user_id",),
}
"""A person is given these rows whole, so none may hold another's secret."""


async def is_known(db: AsyncConnection, user_id: int) -> bool:
    named = (exists().where(_naming(table, user_id)) for table in USER_ID_COLUMNS)
    return bool(await db.scalar(select(or_(*named))))


async def rows_naming(db: AsyncConnection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """By SQL table."""
    found = {}
    for table in USER_ID_COLUMNS:
        rows = select(table).where(_naming(table, user_id)).order_by(*table.primary_key)
        found[table.name] = [row._asdict() for row in await db.execute(rows)]
    return found


async def requests(db: AsyncConnection, table_id: int) -> list[tuple[int | None, str]]:
    """A table's log: each entry's request id and JSON."""
    rows = select(log.c.request_id, log.c.entry).filter_by(game_id=table_id).order_by(log.c.version)
    return [(row.request_id, row.entry) for row in await db.execute(rows)]


def _naming(table: Table, user_id: int) -> ColumnElement[bool]:
    return or_(*(table.c[name] == user_id for name in USER_ID_COLUMNS[table]))
