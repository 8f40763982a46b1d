"""Deleting a person or a server, a little at a time.

Each function deletes one batch and tells whether more is left. What is left is still linked to
its person or server, so a job that was cut off can start again.
"""

from sqlalchemy import ColumnElement, delete, exists, or_, select, tuple_
from sqlalchemy import Table as SqlTable
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store.schema import games, people, players, ratings, rivalries, servers, unrated
from engine.store.sessions import played_by

TABLES_PER_BATCH = 10
"""Each takes its log along, which may have hundreds of rows."""
ROWS_PER_BATCH = 200


async def erase_person(db: AsyncConnection, user_id: int) -> bool:
    # A DM's id would name them, and no opponent has a record there.
    if await _delete_tables(db, (games.c.venue == "dm") & played_by(user_id)):
        return True
    for rows, naming in (
        (players, players.c.user_id == user_id),
        (rivalries, or_(rivalries.c.user_id == user_id, rivalries.c.rival_id == user_id)),
        (ratings, ratings.c.user_id == user_id),
        (unrated, unrated.c.user_id == user_id),
    ):
        if await _delete_rows(db, rows, naming) == ROWS_PER_BATCH:
            return True
    await db.execute(delete(people).filter_by(id=user_id))
    return False


async def erase_server(db: AsyncConnection, server_id: int) -> bool:
    """With it go the people who played nowhere else."""
    if user_ids := await _delete_tables(db, games.c.server_id == server_id):
        plays = exists().where(players.c.user_id == people.c.id)
        await db.execute(delete(people).where(people.c.id.in_(user_ids - {None}), ~plays))
        return True
    for rows in (rivalries, ratings, unrated):
        if await _delete_rows(db, rows, rows.c.server_id == server_id) == ROWS_PER_BATCH:
            return True
    await db.execute(delete(servers).filter_by(id=server_id))
    return False


async def _delete_tables(db: AsyncConnection, which: ColumnElement[bool]) -> set[int | None]:
    """Gives their players' ids, with None for a table that had none."""
    ids = (await db.scalars(select(games.c.id).where(which).limit(TABLES_PER_BATCH))).all()
    seated = select(players.c.user_id).select_from(games.outerjoin(players))
    user_ids = set(await db.scalars(seated.where(games.c.id.in_(ids))))
    await db.execute(delete(games).where(games.c.id.in_(ids)))
    return user_ids


async def _delete_rows(db: AsyncConnection, rows: SqlTable, which: ColumnElement[bool]) -> int:
    batch = select(*rows.primary_key).where(which).limit(ROWS_PER_BATCH).correlate(None)
    return (await db.execute(delete(rows).where(tuple_(*rows.primary_key).in_(batch)))).rowcount
