"""The periodic round that picks up whatever is due: after a failure, a crash, or just in time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from discord.ext import tasks

from bot.announcements import Announcements
from bot.delivery.api import Delivery
from bot.timing import Timing
from bot.tournament_jobs import TournamentJobs
from engine.club import Club
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable
from engine.session.clock import MINUTE
from engine.store import due
from engine.tables import Tables

LONGEST_REST = 5 * MINUTE
"""With nothing due, how long the sweep leaves the database alone. A crash credits that time."""

logger = logging.getLogger(__name__)


class Sweep:
    """Each kind of work is a job of its own, so that no backlog holds up the live games."""

    def __init__(
        self,
        database: Database,
        tables: Tables,
        club: Club,
        delivery: Delivery,
        tournaments: TournamentJobs,
        announcements: Announcements,
        timing: Timing,
    ) -> None:
        self._database, self._tables, self._delivery = database, tables, delivery
        self._interval = timing.sweep
        self._erasure, self._recount, self._tournaments = club.erasure, club.recount, tournaments
        self._announcements = announcements
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._rests_until, self._rests_at_commit = 0.0, 0

    def start(self) -> None:
        self._repeat.change_interval(seconds=self._interval)
        self._repeat.start()

    def run_now(self) -> None:
        self._start_job("round", self._round)

    async def stop(self) -> None:
        while self._repeat.is_running() and (task := self._repeat.get_task()):
            task.cancel()
            await asyncio.wait([task])
        for job in self._jobs.values():
            job.cancel()
        await asyncio.gather(*self._jobs.values(), return_exceptions=True)

    @tasks.loop()
    async def _repeat(self) -> None:
        now, uptime = self._tables.now(), self._tables.uptime
        uptime.beat()
        resting = now < self._rests_until and self._database.commits == self._rests_at_commit
        if uptime.has_unsaved_gap or not resting:
            self.run_now()
        # discord.py plans by the system clock. After a jump of that, it would make up for every
        # round that it has missed, or wait until the clock is back where it was.
        planned = self._repeat.next_iteration
        if planned and abs(planned.timestamp() - now) > 2 * self._interval:
            self._repeat.restart()

    def _start_job(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        if name not in self._jobs or self._jobs[name].done():
            self._jobs[name] = asyncio.create_task(self._guarded(name, work))

    async def _guarded(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except DatabaseUnavailable as error:
            logger.warning("The database is not available: %s", error)
            self._tables.uptime.interrupt()
        except Exception:
            logger.exception("The sweep's %s failed", name)

    async def _round(self) -> None:
        await self._tables.uptime.save()
        now, self._rests_at_commit = self._tables.now(), self._database.commits
        async with self._database.read() as db:
            next_due = await due.next_time(db)
        # No other bot writes to SQLite, so until this one does, nothing falls due any sooner.
        # What `geisterbot forget` changes is noticed after the health probe's next commit.
        # While a clock runs it never rests, so that a crash is credited closely.
        rests = not await self._tables.timers.watch_clocks() and self._database.file
        self._rests_until = min(now + LONGEST_REST, next_due - LONGEST_REST) if rests else 0
        if next_due <= now:
            for pace, live in (("live", True), ("daily", False)):
                self._start_job(f"{pace} timers", partial(self._fire_timers, live=live))
                self._start_job(f"{pace} deliveries", partial(self._deliver, live=live))
            self._start_job("tournaments", self._tournaments.pick_up_due)
            self._start_job("daily puzzles", self._announcements.post_puzzles)
        self._start_job("recount", self._recount.run)
        self._start_job("purge", self._erasure.purge)
        self._start_job("pruning", self._erasure.prune)

    async def _fire_timers(self, *, live: bool) -> None:
        timers = self._tables.timers
        async for table_id in timers.due(self._tables.now(), live=live):
            if not self._tables.uptime.is_up:
                return  # The outage is not over, so its credit is not known.
            try:
                await timers.fire(table_id)
            except DatabaseUnavailable:
                raise
            except Exception:  # One broken table must not keep the sweep from all the others.
                logger.exception("The timer of table %d failed", table_id)
            await self._delivery.give_way()

    async def _deliver(self, *, live: bool) -> None:
        async for table_id in self._tables.outboxes.due(self._tables.now(), live=live):
            await self._delivery.take_from_backlog(table_id)
