"""Removes what a SQLite database's files still hold of names that were deleted."""

import asyncio
import time

from engine.database.connection import Database
from engine.store import names

REST_FACTOR = 20
"""A rewrite holds up moves, so the next one waits this many times as long as the last one took."""
_TRIES, _SECONDS_BETWEEN_TRIES = 40, 0.05


class Scrubber:
    """Rewrites the SQL tables that hold names, and empties the write-ahead log.

    What it cannot do at once, as while a backup reads the file, is left for `catch_up`. That is
    not stored, so every start of the bot scrubs once.
    """

    def __init__(self, database: Database) -> None:
        self._database, self._turn = database, asyncio.Lock()
        self._must_rewrite = self._must_empty_log = False
        self._rests_until = 0.0

    async def scrub(self) -> None:
        """Waits briefly for readers, since most need the log only for an instant."""
        async with self._turn:
            self._must_rewrite = self._must_empty_log = bool(self._database.file)
        for _ in range(_TRIES):
            await self.catch_up()
            if not self._must_empty_log:
                return
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def catch_up(self) -> None:
        async with self._turn:
            if self._must_rewrite and time.monotonic() >= self._rests_until:
                await self._rewrite()
            if self._must_empty_log:
                self._must_empty_log = not await self._database.empty_log()

    async def _rewrite(self) -> None:
        async with self._database.write() as db:
            began = time.monotonic()
            await names.rewrite_all(db)
        ended = time.monotonic()
        self._rests_until = ended + REST_FACTOR * (ended - began)
        self._must_rewrite, self._must_empty_log = False, True
