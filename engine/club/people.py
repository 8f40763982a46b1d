"""A person's preferences. Asking stores nothing about a stranger."""

from typing import TypedDict, Unpack

from engine.preferences import Person
from engine.store import due, people, sessions
from engine.tables.access import Caller
from engine.tables.transactions import Transactions


class Preferences(TypedDict, total=False):
    language: str | None
    alerts: bool
    text_board: bool


class People:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions, self._database = transactions, transactions.database

    async def get(self, caller: Caller) -> Person:
        """The boards of someone who is known follow the locale that their client now reports."""
        async with self._database.read() as db:
            stored = await people.person(db, caller.user_id)
        if stored is None:
            return Person(caller.user_id, caller.locale)
        return stored if stored.locale == caller.locale else await self.update(caller)

    async def update(self, caller: Caller, **changes: Unpack[Preferences]) -> Person:
        async with self._database.write() as db:
            person = await people.keep_person(db, caller.user_id, caller.locale, **changes)
            own = await due.redeliver(db, sessions.played_by(person.id), self._transactions.now())
        self._transactions.refresh(own)
        return person

    async def keep_dm_channel(self, user_id: int, channel_id: int) -> None:
        async with self._database.write() as db:
            await people.amend_person(db, user_id, dm_channel_id=channel_id)
