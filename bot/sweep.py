"""The periodic round that picks up whatever is due: after a failure, a crash, or just in time."""

import asyncio
import logging
from collections.abc import Callable

from discord.ext import tasks
from sqlalchemy import event

from bot.delivery.courier import Courier
from engine.background import summary
from engine.club import Club
from engine.host import Host
from engine.session.clock import HOUR
from engine.store import due
from engine.store.database import DATABASE_ERRORS
from engine.timers import Timers

INTERVAL = 15
LONGEST_REST = HOUR

logger = logging.getLogger(__name__)


class Sweep:
    def __init__(
        self, host: Host, club: Club, timers: Timers, courier: Courier, before: Callable[[], None]
    ) -> None:
        self._host, self._club, self._timers, self._courier = host, club, timers, courier
        self._before = before
        self._after_restart = True
        self._round: asyncio.Task[None] | None = None
        self._rests_until = 0.0
        event.listen(host.database.sync_engine, "commit", self._end_rest)

    def start(self) -> None:
        self._repeat.start()

    async def stop(self) -> None:
        while self._repeat.is_running() and (task := self._repeat.get_task()):
            task.cancel()
            await asyncio.wait([task])
        if self._round:
            self._round.cancel()
            await asyncio.wait([self._round])

    @tasks.loop(seconds=INTERVAL)
    async def _repeat(self) -> None:
        self._before()
        now = self._host.now()
        wanted = now >= self._rests_until or self._courier.stalled
        if wanted and (self._round is None or self._round.done()):
            self._round = asyncio.create_task(self._go())
        planned = self._repeat.next_iteration
        if planned and planned.timestamp() < now - INTERVAL:
            self._repeat.restart()  # Or it would make up for every round that it has missed.

    async def _go(self) -> None:
        try:
            await self._once()
            await self._rest()
        except DATABASE_ERRORS as error:
            logger.warning("The database is not available: %s", summary(error))
            self._host.uptime.note_outage()
        except Exception:
            logger.exception("The sweep failed")

    async def _once(self) -> None:
        await self._host.uptime.publish()
        # Timers first: a turn that starts afresh must not be announced as nearly over.
        for game_id in await self._timers.due():
            await self._fire(game_id)
            await self._courier.give_way()
        for game_id in await self._courier.due(after_restart=self._after_restart):
            await self._courier.deliver(game_id)
            await self._courier.give_way()
        self._after_restart = False
        await self._club.purge()

    async def _fire(self, game_id: int) -> None:
        try:
            await self._timers.fire(game_id)
        except DATABASE_ERRORS:
            raise
        except Exception:  # One broken game must not keep the sweep from all the others.
            logger.exception("The timer of game %d failed", game_id)

    async def _rest(self) -> None:
        """Only this process writes to SQLite, so until it does, it knows when work is next due.

        That is what lets a simulated Discord skip a day in a second.
        """
        if self._host.database.name == "sqlite":
            async with self._host.database.connect() as db:
                self._rests_until = min(
                    [self._host.now() + LONGEST_REST, *await due.next_times(db)]
                )

    def _end_rest(self, _connection: object) -> None:
        self._rests_until = 0
