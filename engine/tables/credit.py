"""The time that is not held against anyone. Every deadline in the product is put off by it.

Time runs only while a player can play: once they have been shown that they are waited for, and
for as long as the bot could hear and answer them.
"""

from math import ceil
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.session.clock import DAY, MINUTE
from engine.session.commands import Tick
from engine.store.table import Table
from engine.tables.sightings import Sightings
from engine.tables.uptime import Uptime, length
from engine.venue import Dm, server_of

LONGEST_UNSHOWN = DAY
"""A table that cannot be shown counts as idle after this time, so that it closes in the end."""
EXCUSING_OUTAGE = 10 * MINUTE
"""A day on which the bot was down for so long breaks no streak."""


class Credit(NamedTuple):
    tick: Tick
    """Holds the credited seconds, ready to be applied to the session."""
    is_growing: bool
    """The players still cannot play, so the credit will be larger a moment later."""


class Credits:
    def __init__(self, uptime: Uptime) -> None:
        self._uptime, self._shards = uptime, uptime.shards
        self.sightings = Sightings()

    async def of(
        self,
        db: AsyncConnection,
        table: Table,
        asked_at: float | None = None,
        *,
        assume_up: bool = False,
    ) -> Credit:
        """Gives the time that a table's players have lost, in this turn and since anyone acted.

        A command is judged as of `asked_at`, however long it then had to wait for the database.
        With `assume_up`, the moments since this process last heard from Discord are not credited.
        """
        session, shown_at = table.session, self.sightings.of(table)
        needed = {self._shards.of(server_of(table.venue))}
        if isinstance(table.venue, Dm) or (session.started and session.rules.private_boards):
            needed.add(self._shards.of(None))
        began = session.turn_began if session.started else session.active_at
        since = min(began, session.active_at)
        gaps, now, is_down = await self._uptime.downtime(db, needed, since, assume_up=assume_up)
        gaps.append((asked_at or now, now))
        unshown_until = now if shown_at is None else shown_at
        turn = length([*gaps, (began, unshown_until)], began, now) if session.started else 0
        unshown = began, min(unshown_until, began + LONGEST_UNSHOWN)
        idle = length([*gaps, unshown], session.active_at, now)
        tick = Tick(turn_credit=_rounded_up(turn), idle_credit=_rounded_up(idle))
        return Credit(tick, is_growing=is_down or unshown[1] >= now)

    async def in_server(
        self, db: AsyncConnection, server_id: int, since: float, shown_at: float | None
    ) -> float:
        """Gives the seconds by which to put off a server's deadline that began to run at `since`.

        They are its outages, and the wait until `shown_at`, which is None if nothing is shown yet.
        """
        gaps, now, _ = await self._uptime.downtime(db, {self._shards.of(server_id)}, since)
        unshown = since, min(now if shown_at is None else shown_at, since + LONGEST_UNSHOWN)
        return length([*gaps, unshown], since, now)

    async def excuses(
        self, db: AsyncConnection, server_id: int | None, began: float, ended: float
    ) -> bool:
        """Tells whether an outage may have kept someone from playing on a day of theirs."""
        gaps, _, _ = await self._uptime.downtime(db, {self._shards.of(server_id)}, began)
        return length(gaps, began, ended) >= EXCUSING_OUTAGE


def _rounded_up(seconds: float) -> float:
    """Rounds to milliseconds, which keeps the log short, and never against a player."""
    return ceil(round(seconds * 1000, 1)) / 1000
