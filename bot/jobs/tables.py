"""The sweep's work on tables: the timers and the deliveries that are due."""

import logging
from dataclasses import dataclass

from bot.delivery.api import Delivery
from bot.delivery.limiter import Limiter
from bot.timing import Now
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable
from engine.store import due
from engine.tables.timers import Timers
from engine.tables.uptime import Uptime

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class TableJobs:
    """Serves either live games or daily ones, so that a daily backlog delays no live game."""

    timers: Timers
    uptime: Uptime
    database: Database
    delivery: Delivery
    limiter: Limiter
    now: Now
    live: bool

    async def fire_timers(self) -> None:
        async for table_id in due.tables(self.database, due.TIMERS, self.now(), live=self.live):
            if not self.uptime.is_up:
                return  # The time to give back is not known until the outage is over.
            try:
                await self.timers.fire(table_id)
            except DatabaseUnavailable:
                raise
            except Exception:  # One broken table must not keep the sweep from all the others.
                logger.exception("The timer of table %d failed", table_id)
            await self.limiter.give_way()

    async def deliver(self) -> None:
        async for table_id in due.tables(self.database, due.DELIVERIES, self.now(), live=self.live):
            await self.delivery.catch_up(table_id)
