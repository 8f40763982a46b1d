"""Removes what a SQLite database's files still hold of names that were deleted."""

import asyncio
from collections.abc import Callable
from math import inf

from engine.database.connection import Database
from engine.session.clock import MINUTE
from engine.store import names

BETWEEN_REWRITES = MINUTE
"""A rewrite takes longer the more people there are, so nobody can ask for one after another."""
_TRIES, _SECONDS_BETWEEN_TRIES = 40, 0.05


class Scrubber:
    """What it cannot do at once, as while a backup reads the file, is left for `catch_up`."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._must_rewrite = self._must_empty_log = False
        self._rewritten_at = -inf

    async def scrub(self) -> None:
        """Waits briefly for readers, since most need the log only for an instant."""
        self._must_rewrite = self._must_empty_log = bool(self._database.file)
        for _ in range(_TRIES):
            await self.catch_up()
            if not self._must_empty_log:
                return
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def catch_up(self) -> None:
        if self._must_rewrite and abs(self._now() - self._rewritten_at) >= BETWEEN_REWRITES:
            self._rewritten_at = self._now()
            await self._database.commit(names.rewrite_all)
            self._must_rewrite, self._must_empty_log = False, True
        if self._must_empty_log:
            self._must_empty_log = not await self._database.empty_log()
