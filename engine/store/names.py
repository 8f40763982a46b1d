"""What people are called: their own name everywhere, unless a server knows them by a nickname."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Table, delete, func, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import (
    aborts,
    games,
    metadata,
    nicknames,
    notes,
    people,
    players,
    servers,
)
from engine.database.upserts import insert_if_new, upsert
from engine.preferences import NAMELESS

SHOWN = func.coalesce(nicknames.c.nickname, people.c.name)


def nickname_in(server_id: ColumnElement[int] | int | None) -> ColumnElement[bool]:
    """Returns the condition that joins `people` to their `nicknames` in one server."""
    return (nicknames.c.user_id == people.c.id) & (nicknames.c.server_id == server_id)


async def of(db: AsyncConnection, server_id: int | None, ids: Collection[int]) -> dict[int, str]:
    """Maps user ids to names in that server, leaving out those whose name is not known."""
    known = select(people.c.id, SHOWN).outerjoin(nicknames, nickname_in(server_id))
    rows = await db.execute(known.where(people.c.id.in_(ids), SHOWN.is_not(None)))
    return dict(rows.all())


async def at_tables(db: AsyncConnection, table_ids: Collection[int]) -> list[tuple[int, str]]:
    """Lists the table's id and the name for each player at these tables whose name is known."""
    seated = select(games.c.id, SHOWN).select_from(
        games.join(players)
        .join(people, people.c.id == players.c.user_id)
        .outerjoin(nicknames, nickname_in(games.c.server_id))
    )
    rows = await db.execute(seated.where(games.c.id.in_(table_ids), SHOWN.is_not(None)))
    return list(rows)


async def keep_nickname(
    db: AsyncConnection, server_id: int, user_id: int, nickname: str | None
) -> None:
    key = {"user_id": user_id, "server_id": server_id}
    if nickname is None:
        await db.execute(delete(nicknames).filter_by(**key))
    else:
        # Only a stored server is purged when it removes the bot.
        await insert_if_new(db, servers, {"id": server_id, "locale": ""})
        await upsert(db, nicknames, key, {"nickname": nickname}, initial={})


async def withhold(db: AsyncConnection, user_id: int) -> None:
    """Erases a person's names, so that nothing shown from now on names them or their guests."""
    await db.execute(update(people).filter_by(id=user_id).values(name=NAMELESS))
    await db.execute(delete(nicknames).filter_by(user_id=user_id))
    await db.execute(delete(aborts).filter_by(user_id=user_id))


async def rewrite_all(db: AsyncConnection) -> None:
    """Writes the tables that hold names anew, on SQLite.

    SQLite overwrites a deleted row, but not the stale copy that it now and then leaves in a page
    when it moves rows. Emptying a table overwrites all its pages.
    """
    cascading = (rows for rows in metadata.sorted_tables if _refers_to_people(rows))
    tables = people, *cascading, aborts, notes
    await db.execute(text("BEGIN IMMEDIATE"))  # The driver would not begin at a CREATE.
    for rows in tables:
        await db.execute(text(f"CREATE TEMP TABLE kept_{rows} AS SELECT * FROM {rows}"))
    for rows in reversed(tables):
        await db.execute(delete(rows))
    for rows in tables:
        await db.execute(text(f"INSERT INTO {rows} SELECT * FROM kept_{rows}"))
        await db.execute(text(f"DROP TABLE kept_{rows}"))


def _refers_to_people(rows: Table) -> bool:
    return any(key.references(people) for key in rows.foreign_keys)
