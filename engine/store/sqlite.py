"""aiosqlite, with fewer trips to its thread. A trip costs more than most statements do."""

import asyncio
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

import aiosqlite

BUSY_SECONDS = 2

_POLL_SECONDS = 0.02
_CHUNK = 64  # aiosqlite's own default.


class Connection(aiosqlite.Connection):
    """Only a commit waits for the disk, so only a commit goes to the thread."""

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if not (self._running and self._connection) or self._syncs(fn):
            return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        # SQLite's own wait for another program's lock would stop every game.
        for _ in range(round(BUSY_SECONDS / _POLL_SECONDS)):
            try:
                return fn(*args, **kwargs)
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
            await asyncio.sleep(_POLL_SECONDS)
        return fn(*args, **kwargs)

    def _syncs(self, fn: Callable[..., Any]) -> bool:
        return fn.__name__ == "commit" and self.in_transaction


def connect(database: str, **options: Any) -> Connection:
    connection = Connection(partial(sqlite3.connect, database, timeout=0, **options), _CHUNK)
    connection._thread.daemon = True  # As SQLAlchemy has it, so that it cannot hold up an exit.
    return connection
