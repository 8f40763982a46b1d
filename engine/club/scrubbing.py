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
        self._is_due, self._rewritten_at = False, -inf

    async def scrub(self) -> None:
        self._is_due = bool(self._database.file)
        await self.catch_up()

    async def catch_up(self) -> None:
        if not self._is_due:
            return
        self._is_due = is_done = False
        try:
            may_rewrite = abs(self._now() - self._rewritten_at) >= BETWEEN_REWRITES
            if may_rewrite:
                self._rewritten_at = self._now()
                await self._database.commit(names.rewrite_all)
            is_done = await self._empty_log() and may_rewrite
        finally:
            self._is_due |= not is_done

    async def _empty_log(self) -> bool:
        for _ in range(_TRIES):
            if await self._database.empty_log():
                return True
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        return False
