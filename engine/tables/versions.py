"""Tells whether a view is still the newest, without asking SQLite."""

from collections import OrderedDict

from engine.database.connection import Database
from engine.store import sessions
from engine.store.table import Table

_MOST_TABLES = 1000


class Versions:
    """Remembers the newest version of each table that this process has lately loaded or saved.

    No other bot uses a SQLite file, so no message can show a version that was not noted here.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._newest: OrderedDict[int, int] = OrderedDict()

    def note(self, table: Table | None) -> None:
        if table and self._database.file:
            self._newest[table.id] = max(table.version, self._newest.pop(table.id, 0))
            if len(self._newest) > _MOST_TABLES:
                self._newest.popitem(last=False)

    async def newest(self, table_id: int) -> int | None:
        """Gives the newest version that a message may show, or None for a deleted table."""
        if table_id in self._newest:
            return self._newest[table_id]
        return await self._database.query(sessions.version, table_id)
