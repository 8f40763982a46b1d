"""Deleting a person, a server or dead lobbies, a little at a time.

Each function deletes one batch and tells whether more is left. What is left is still linked to
its person or server, so a job that was cut off can start again.
"""

from sqlalchemy import ColumnElement, and_, delete, exists, select, tuple_, update
from sqlalchemy import Table as SqlTable
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database import schema
from engine.database.schema import (
    bans,
    entrants,
    games,
    moderation,
    people,
    players,
    puzzle_ratings,
    tournaments,
)
from engine.store import limits, notices
from engine.store.sessions import played_by

TABLES_PER_BATCH = 10
"""This is small because a table's log goes with it, and may have hundreds of rows."""
ROWS_PER_BATCH = 200

_WITH_A_PERSON = [rows for rows in schema.metadata.sorted_tables if "user_id" in rows.c]
_OF_A_PERSON = [rows for rows in _WITH_A_PERSON if rows not in (bans, moderation, *limits.TABLES)]
_OF_A_SERVER = [schema.ladders, *(rows for rows in _WITH_A_PERSON if "server_id" in rows.c)]


async def erase_person(db: AsyncConnection, user_id: int) -> bool:
    """Deletes a batch of a person's data. Their bans and limits stay."""
    # Games in their DM go whole: its id would identify them, and no other member played there.
    if await _delete_tables(db, (games.c.venue == "dm") & played_by(user_id)):
        return True
    for rows, naming in (
        *((rows, rows.c.user_id == user_id) for rows in _OF_A_PERSON),
        (schema.rivalries, schema.rivalries.c.rival_id == user_id),
    ):
        if await _delete_rows(db, rows, naming) == ROWS_PER_BATCH:
            return True
    # A decision concerns the server, so it stays without the id. A ban stays whole.
    await db.execute(update(moderation).filter_by(moderator_id=user_id).values(moderator_id=None))
    banned_in = select(bans.c.server_id).filter_by(user_id=user_id)
    lifted = moderation.c.user_id == user_id, moderation.c.server_id.not_in(banned_in)
    await db.execute(update(moderation).where(*lifted).values(user_id=None))
    await db.execute(delete(people).filter_by(id=user_id))
    return False


async def erase_server(db: AsyncConnection, server_id: int) -> bool:
    """Deletes a batch of a server's data, and the people who played nowhere else."""
    if await erase_notices(db, schema.notices.c.server_id == server_id):
        return True
    solvers = select(puzzle_ratings.c.user_id).filter_by(server_id=server_id)
    if some := set(await db.scalars(solvers.limit(ROWS_PER_BATCH))):
        theirs = delete(puzzle_ratings).where(puzzle_ratings.c.user_id.in_(some))
        await db.execute(theirs.filter_by(server_id=server_id))
        await erase_if_unneeded(db, some)
        return True
    if user_ids := await _delete_tables(db, games.c.server_id == server_id):
        await _delete_people_without_seats(db, user_ids)
        return True
    if one := await db.scalar(select(tournaments.c.id).filter_by(server_id=server_id).limit(1)):
        entered = set(await db.scalars(select(entrants.c.user_id).filter_by(tournament_id=one)))
        await db.execute(delete(tournaments).filter_by(id=one))
        await _delete_people_without_seats(db, entered)
        return True
    for rows in _OF_A_SERVER:
        if await _delete_rows(db, rows, rows.c.server_id == server_id) == ROWS_PER_BATCH:
            return True
    await db.execute(delete(schema.servers).filter_by(id=server_id))
    return False


async def has_dead_lobbies(db: AsyncConnection, ended_before: float) -> bool:
    return await db.scalar(select(games.c.id).where(_is_dead(ended_before)).limit(1)) is not None


async def erase_dead_lobbies(db: AsyncConnection, ended_before: float) -> bool:
    """Deletes a batch of lobbies that closed unplayed, and the people whom only they needed."""
    if user_ids := await _delete_tables(db, _is_dead(ended_before)):
        await erase_if_unneeded(db, user_ids)
    return bool(user_ids)


async def erase_notices(db: AsyncConnection, which: ColumnElement[bool]) -> bool:
    """Deletes a batch of notices, and the people whom only they needed."""
    if user_ids := await notices.delete_some(db, which, TABLES_PER_BATCH):
        await erase_if_unneeded(db, user_ids)
    return bool(user_ids)


async def erase_if_unneeded(db: AsyncConnection, user_ids: set[int | None]) -> None:
    """Deletes those of these people who have no seat, notice, place among solvers or setting."""
    await _delete_people_without_seats(db, user_ids, people.c.preferences.is_(None))


def _is_dead(ended_before: float) -> ColumnElement[bool]:
    """Matches closed lobbies, except those that still have messages to update or delete."""
    untold = schema.notices.c.deliver_at.is_not(None), schema.notices.c.game_id == games.c.id
    is_delivered = games.c.deliver_at.is_(None), ~exists().where(*untold)
    return and_(schema.NOT_STARTED, games.c.ended_at < ended_before, *is_delivered)


async def _delete_people_without_seats(
    db: AsyncConnection, user_ids: set[int | None], *conditions: ColumnElement[bool]
) -> None:
    seated = exists().where(players.c.user_id == people.c.id)
    entered = exists().where(entrants.c.user_id == people.c.id)
    told = exists().where(schema.readers.c.user_id == people.c.id)
    listed = exists().where(puzzle_ratings.c.user_id == people.c.id)
    which = people.c.id.in_(user_ids - {None}), ~seated, ~entered, ~told, ~listed, *conditions
    # On PostgreSQL, a locked row is that of someone who is just taking a seat, or entering.
    idle = await db.scalars(select(people.c.id).where(*which).with_for_update(skip_locked=True))
    await db.execute(delete(people).where(people.c.id.in_(idle.all()), *which))


async def _delete_tables(db: AsyncConnection, which: ColumnElement[bool]) -> set[int | None]:
    """Deletes a batch of tables. Returns their players' ids, with None for an empty table."""
    ids = (await db.scalars(select(games.c.id).where(which).limit(TABLES_PER_BATCH))).all()
    seated = select(players.c.user_id).select_from(games.outerjoin(players))
    user_ids = set(await db.scalars(seated.where(games.c.id.in_(ids))))
    await db.execute(delete(games).where(games.c.id.in_(ids)))
    return user_ids


async def _delete_rows(db: AsyncConnection, rows: SqlTable, which: ColumnElement[bool]) -> int:
    batch = select(*rows.primary_key).where(which).limit(ROWS_PER_BATCH).correlate(None)
    return (await db.execute(delete(rows).where(tuple_(*rows.primary_key).in_(batch)))).rowcount
