"""People and servers: their preferences, and deleting what is stored about them."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Table, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.preferences import HouseRules, Person, Server
from engine.store.schema import games, people, players, ratings, servers

Columns = Mapping[str, Any]

_NO_HOUSE_RULES = HouseRules()


async def upsert(
    db: AsyncConnection, table: Table, key: Columns, changes: Columns, initial: Columns
) -> Any:
    """Inserts or updates a row, holds it until the commit, and gives it back."""
    dialect = postgresql if db.dialect.name == "postgresql" else sqlite
    statement = dialect.insert(table).values({**key, **initial, **changes})
    statement = statement.on_conflict_do_update(index_elements=list(key), set_=changes or key)
    return (await db.execute(statement.returning(table))).one()


async def person(db: AsyncConnection, user_id: int) -> Person | None:
    row = (await db.execute(select(people).filter_by(id=user_id))).first()
    return None if row is None else Person(**row._mapping)


async def keep_person(db: AsyncConnection, user_id: int, locale: str, **changes: Any) -> Person:
    row = await upsert(db, people, {"id": user_id}, {"locale": locale} | changes, initial={})
    return Person(**row._mapping)


async def amend_person(db: AsyncConnection, user_id: int, **changes: Any) -> None:
    # No insert: they may have been forgotten in the meantime.
    await db.execute(update(people).filter_by(id=user_id).values(**changes))


async def forget(db: AsyncConnection, user_id: int) -> None:
    # A DM's id would name them, and no opponent has a record there.
    own = select(players.c.game_id).filter_by(user_id=user_id)
    await db.execute(delete(games).where(games.c.server_id.is_(None), games.c.id.in_(own)))
    await db.execute(delete(players).filter_by(user_id=user_id))
    await db.execute(delete(ratings).filter_by(user_id=user_id))
    await db.execute(delete(people).filter_by(id=user_id))


def house_rules_from(text: str | None) -> HouseRules:
    return HouseRules.model_validate_json(text) if text else _NO_HOUSE_RULES


async def keep_server(db: AsyncConnection, server_id: int, locale: str, **changes: Any) -> Server:
    """An empty locale leaves the stored one, as for a request that comes from a DM."""
    if locale:
        changes["locale"] = locale
    row = await upsert(db, servers, {"id": server_id}, changes, initial={"locale": locale})
    return Server(row.id, row.locale, row.language, house_rules_from(row.house_rules))


async def server_presence(db: AsyncConnection) -> dict[int, bool]:
    """For each stored server, whether the bot is thought to be in it."""
    rows = await db.execute(select(servers.c.id, servers.c.removed_at))
    return {row.id: row.removed_at is None for row in rows}


async def is_removed(db: AsyncConnection, server_id: int) -> bool:
    return await db.scalar(select(servers.c.removed_at).filter_by(id=server_id)) is not None


async def mark_removed(db: AsyncConnection, server_id: int, at: float) -> None:
    """An earlier time stays, so that a restart does not put off the purge."""
    await db.execute(update(servers).filter_by(id=server_id, removed_at=None).values(removed_at=at))


async def mark_present(db: AsyncConnection, server_id: int) -> None:
    await db.execute(update(servers).filter_by(id=server_id).values(removed_at=None))


async def removed_before(db: AsyncConnection, time: float) -> Sequence[int]:
    return (await db.scalars(select(servers.c.id).where(servers.c.removed_at <= time))).all()


async def purge(db: AsyncConnection, server_id: int) -> None:
    """Deletes a server's data, and the people who played nowhere else."""
    here = games.c.server_id == server_id
    played = select(players.c.user_id).join(games)
    elsewhere = played.where(games.c.server_id.is_distinct_from(server_id))
    await db.execute(
        delete(people).where(people.c.id.in_(played.where(here)), people.c.id.not_in(elsewhere))
    )
    await db.execute(delete(games).where(here))
    await db.execute(delete(ratings).filter_by(server_id=server_id))
    await db.execute(delete(servers).filter_by(id=server_id))
