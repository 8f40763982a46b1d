"""People with their preferences."""

import json
import logging
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Row, bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import nicknames, people
from engine.database.upserts import upsert
from engine.preferences import Person, Preferences
from engine.store.names import nickname_in

PERSON = tuple(one.label(f"person_{one.name}") for one in (*people.c, nicknames.c.nickname))
"""The columns that `person_from` reads. They are labelled, so that they can be joined to others."""

_BY_ID = (  # Nearly every request runs it, so it is built once.
    select(*PERSON)
    .outerjoin_from(people, nicknames, nickname_in(bindparam("server_id")))
    .where(people.c.id == bindparam("user_id"))
)
_PREFERENCES = TypeAdapter(Preferences)

logger = logging.getLogger(__name__)


def person_from(row: Row[*tuple[Any, ...]]) -> Person:
    return Person(
        row.person_id,
        row.person_locale,
        row.person_dm_channel_id,
        row.person_name,
        row.person_nickname,
        **preferences_from(row.person_preferences),
    )


@lru_cache
def preferences_from(stored: str | None) -> dict[str, Any]:
    """Reads every preference by name. Damaged JSON gives the defaults, so that it stops no game."""
    try:
        return asdict(_PREFERENCES.validate_json(stored or "{}"))
    except ValueError:
        logger.warning("Cannot read a member's preferences, so the defaults apply")
        return asdict(Preferences())


async def person(db: AsyncConnection, user_id: int, server_id: int | None) -> Person | None:
    """Loads a person with the nickname that they have in that server."""
    row = (await db.execute(_BY_ID, {"user_id": user_id, "server_id": server_id})).first()
    return None if row is None else person_from(row)


async def keep_person(
    db: AsyncConnection, user_id: int, locale: str, name: str | None, **preferences: object
) -> None:
    """Stores a person. An empty locale, no name or an unnamed preference leaves the stored one."""
    changes = ({"locale": locale} if locale else {}) | ({} if name is None else {"name": name})
    row = await upsert(db, people, {"id": user_id}, changes, initial={"locale": locale})
    if preferences:
        changed = _PREFERENCES.validate_python(preferences_from(row.preferences) | preferences)
        chosen = _PREFERENCES.dump_python(changed, mode="json", exclude_defaults=True)
        stored = json.dumps({"format": 1, **chosen}) if chosen else None
        await amend_person(db, user_id, preferences=stored)


async def amend_person(db: AsyncConnection, user_id: int, **changes: object) -> None:
    """Updates a person but never creates one, since they may have been forgotten meanwhile."""
    await db.execute(update(people).filter_by(id=user_id).values(**changes))
