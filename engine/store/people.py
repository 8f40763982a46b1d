"""People with their preferences, and the application through which they play."""

from sqlalchemy import delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import upsert
from engine.database.schema import application, games, nicknames, people
from engine.preferences import Person
from engine.store.names import nickname_in


async def person(db: AsyncConnection, user_id: int, server_id: int | None) -> Person | None:
    """Loads a person, with their nickname in that server."""
    found = select(people, nicknames.c.nickname).outerjoin(nicknames, nickname_in(server_id))
    row = (await db.execute(found.where(people.c.id == user_id))).first()
    return None if row is None else Person(**row._mapping)


async def keep_person(db: AsyncConnection, user_id: int, locale: str, **changes: object) -> Person:
    """Creates or updates a person, and locks their row. An empty locale keeps the stored one."""
    if locale:
        changes["locale"] = locale
    row = await upsert(db, people, {"id": user_id}, changes, initial={"locale": locale})
    return Person(**row._mapping)


async def amend_person(db: AsyncConnection, user_id: int, **changes: object) -> None:
    """Updates a person but never creates one, since they may have been forgotten meanwhile."""
    await db.execute(update(people).filter_by(id=user_id).values(**changes))


async def other_application(db: AsyncConnection, application_id: int) -> int | None:
    """Returns the id of another Discord application, if the stored games belong to one."""
    others = select(application.c.id).where(application.c.id != application_id)
    found: int | None = await db.scalar(others.where(exists(games.select())))
    return found


async def keep_application(db: AsyncConnection, application_id: int) -> None:
    await db.execute(delete(application).where(application.c.id != application_id))
    await upsert(db, application, {"id": application_id}, changes={}, initial={})
