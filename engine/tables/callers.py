"""Keeps a person's names and locale as their latest request had them."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.preferences import Person
from engine.store import names, people
from engine.tables.access import Caller
from engine.venue import server_of


def is_current(person: Person, caller: Caller, server_id: int | None) -> bool:
    """Tells whether `person`, as loaded for that server, has the caller's names and locale."""
    elsewhere = server_of(caller.venue) != server_id
    same_names = person.name == caller.name and (elsewhere or person.nickname == caller.nickname)
    return caller.locale in ("", person.locale) and (same_names or caller.name is None)


async def keep(
    db: AsyncConnection, caller: Caller, server_id: int | None, **preferences: object
) -> Person:
    """Stores the caller, and gives them as they are known in that server."""
    await people.keep_person(db, caller.user_id, caller.locale, caller.name, **preferences)
    if caller.name is not None and (here := server_of(caller.venue)):
        await names.keep_nickname(db, here, caller.user_id, caller.nickname)
    person = await people.person(db, caller.user_id, server_id)
    assert person
    return person
