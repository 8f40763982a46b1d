"""A person's preferences. Asking stores nothing about a stranger."""

from collections.abc import Set

from sqlalchemy import ColumnElement
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club import streaks
from engine.preferences import Person
from engine.store import due, people, sessions
from engine.tables import callers
from engine.tables.access import Caller
from engine.tables.transactions import Transactions
from engine.venue import server_of

_ON_NO_BOARD = {"challenges", "guests", "timezone"}
_ONLY_IN_A_SET_UP = {"setup"}


class People:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions, self._database = transactions, transactions.database

    async def get(self, caller: Caller) -> Person:
        """Returns the caller's preferences, and stores a known caller's new name or locale."""
        server_id = server_of(caller.venue)
        stored = await self._database.query(people.person, caller.user_id, server_id)
        if stored is None:
            return Person(caller.user_id, caller.locale)
        is_current = callers.is_current(stored, caller, server_id)
        return stored if is_current else await self.update(caller)

    async def update(self, caller: Caller, **changes: object) -> Person:
        """Changes the named `Preferences`, and has the open tables that show them redrawn."""
        async with self._database.write() as db:
            if "timezone" in changes:
                await streaks.leave_zone(self._transactions, db, caller)
            person = await callers.keep(db, caller, server_of(caller.venue), **changes)
            showing = await _tables_showing(db, person.id, changes.keys())
            own = await due.redeliver(db, showing, self._transactions.now())
        self._transactions.refresh(own)
        return person

    async def keep_dm_channel(self, user_id: int, channel_id: int) -> None:
        async with self._database.write() as db:
            await people.amend_person(db, user_id, dm_channel_id=channel_id)


async def _tables_showing(
    db: AsyncConnection, user_id: int, names: Set[str]
) -> ColumnElement[bool]:
    """Matches the tables that these preferences can affect. Without any, the name has changed."""
    own = sessions.played_by(user_id)
    if not names or names - _ON_NO_BOARD - _ONLY_IN_A_SET_UP:
        return own
    found = await sessions.load_where(db, sessions.IS_OPEN, own) if names - _ON_NO_BOARD else []
    return sessions.among([table.id for table in found if table.session.turn.number == 0])
