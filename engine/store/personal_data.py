"""Finding the rows that name a person."""

from dataclasses import fields
from typing import Any

from sqlalchemy import ColumnElement, Table, exists, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database import schema
from engine.database.schema import log
from engine.notices import Notice
from engine.store.people import preferences_from

USER_ID_COLUMNS = {
    schema.people: ("id",),
    **{rows: ("user_id",) for rows in schema.metadata.sorted_tables if "user_id" in rows.c},
    schema.rivalries: ("user_id", "rival_id"),
    schema.meetings: ("user_id", "rival_id"),
    schema.challenges: ("from_id", "to_id"),
    schema.moderation: ("user_id", "moderator_id"),
}
"""The columns that hold a user id. An export has their rows, so none may hold another's secret."""


async def is_known(db: AsyncConnection, user_id: int) -> bool:
    named = (exists().where(_naming(table, user_id)) for table in USER_ID_COLUMNS)
    return bool(await db.scalar(select(or_(*named))))


async def rows_naming(db: AsyncConnection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """Returns the rows that name a person, by the name of their SQL table."""
    found = {}
    for table in USER_ID_COLUMNS:
        rows = select(table).where(_naming(table, user_id)).order_by(*table.primary_key)
        if table is schema.players:
            rows = rows.outerjoin(schema.notes).add_columns(schema.notes.c.notes)
        found[table.name] = [row._asdict() for row in await db.execute(rows)]
    theirs = schema.notices.c.id.in_([row["notice_id"] for row in found["readers"]])
    facts = schema.notices.c["id", "at", *(one.name for one in fields(Notice))]
    told = select(*facts).where(theirs).order_by(schema.notices.c.at)
    found["notices"] = [row._asdict() for row in await db.execute(told)]
    for row in found["people"]:
        row |= preferences_from(row.pop("preferences"))
    for row in found["moderation"]:
        if row["moderator_id"] != user_id:
            row["moderator_id"] = None  # A member does not learn which moderator it was.
    return found


async def requests(db: AsyncConnection, table_id: int) -> list[tuple[int | None, str]]:
    """Lists the request id and the JSON of each entry in a table's log."""
    rows = select(log.c.request_id, log.c.entry).filter_by(game_id=table_id).order_by(log.c.version)
    return [(row.request_id, row.entry) for row in await db.execute(rows)]


def _naming(table: Table, user_id: int) -> ColumnElement[bool]:
    return or_(*(table.c[name] == user_id for name in USER_ID_COLUMNS[table]))
