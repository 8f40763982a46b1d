"""A person's preferences. Asking stores nothing about a stranger."""

from engine.club import streaks
from engine.preferences import Person
from engine.store import due, people, sessions
from engine.tables import profiles
from engine.tables.access import Caller
from engine.tables.transactions import Transactions
from engine.venue import server_of


class People:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions, self._database = transactions, transactions.database

    async def get(self, caller: Caller) -> Person:
        """Returns the caller's preferences, and stores a known caller's new name or locale."""
        server_id = server_of(caller.venue)
        stored = await self._database.query(people.person, caller.user_id, server_id)
        if stored is None:
            return Person(caller.user_id, caller.locale)
        is_current = profiles.is_current(stored, caller, server_id)
        return stored if is_current else await self.update(caller)

    async def update(self, caller: Caller, **changes: object) -> Person:
        """Changes the named `Preferences`, and has the caller's open tables shown anew."""
        async with self._database.write() as db:
            if "timezone" in changes:
                await streaks.leave_zone(self._transactions, db, caller)
            person = await profiles.keep(db, caller, server_of(caller.venue), **changes)
            own = await due.redeliver(db, sessions.played_by(person.id), self._transactions.now())
        self._transactions.refresh(own)
        return person

    async def keep_dm_channel(self, user_id: int, channel_id: int) -> None:
        async with self._database.write() as db:
            await people.amend_person(db, user_id, dm_channel_id=channel_id)
