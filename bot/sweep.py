"""The periodic round that picks up whatever is due: after a failure, a crash, or just in time."""

import asyncio
import logging
from collections.abc import Callable

from discord.ext import tasks

from bot.delivery.courier import Courier
from engine.background import summary
from engine.club import Club
from engine.host import Host
from engine.store.database import DATABASE_ERRORS
from engine.timers import Timers

INTERVAL = 15

logger = logging.getLogger(__name__)


class Sweep:
    def __init__(
        self, host: Host, club: Club, timers: Timers, courier: Courier, before: Callable[[], None]
    ) -> None:
        self._host, self._club, self._timers, self._courier = host, club, timers, courier
        self._before = before
        self._after_restart = True

    def start(self) -> None:
        self._repeat.start()

    async def stop(self) -> None:
        while self._repeat.is_running() and (task := self._repeat.get_task()):
            task.cancel()
            await asyncio.wait([task])

    @tasks.loop(seconds=INTERVAL)
    async def _repeat(self) -> None:
        self._before()
        try:
            await self._once()
        except DATABASE_ERRORS as error:
            logger.warning("The database is not available: %s", summary(error))
            self._host.note_outage()
        except Exception:
            logger.exception("The sweep failed")
        planned = self._repeat.next_iteration
        if planned and planned.timestamp() < self._host.now() - INTERVAL:
            self._repeat.restart()  # Or it would make up for every round that it has missed.

    async def _once(self) -> None:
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
