"""aiosqlite, with fewer trips to its thread. A trip costs more than most statements do."""

import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

import aiosqlite

_CHUNK = 64  # aiosqlite's own default.


class Connection(aiosqlite.Connection):
    """Leaves to the thread whatever can wait for a lock or for the disk to sync."""

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if self._running and self._connection and self._is_quick(fn, args):
            return fn(*args, **kwargs)
        return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]

    def _is_quick(self, fn: Callable[..., Any], args: tuple[Any, ...]) -> bool:
        if isinstance(getattr(fn, "__self__", None), sqlite3.Cursor):
            if fn.__name__ == "execute":
                # In WAL mode no read waits for a lock, and nor does whoever holds the write lock.
                return self.in_transaction or bool(args[0].startswith("SELECT"))
            return fn.__name__ in ("fetchall", "close")
        if fn.__name__ in ("commit", "rollback"):
            return not self.in_transaction
        return fn.__name__ == "cursor"


def connect(database: str, **options: Any) -> Connection:
    connection = Connection(partial(sqlite3.connect, database, **options), _CHUNK)
    connection._thread.daemon = True  # As SQLAlchemy has it, so that it cannot hold up an exit.
    return connection
