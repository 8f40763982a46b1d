"""The periodic round that picks up whatever is due, including what a failure or crash has left."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.jobs.monitor import Monitor
from bot.jobs.ticker import Ticker
from bot.timing import Now, Timing
from engine.background import Background, Runner
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable
from engine.session.clock import MINUTE
from engine.store import due
from engine.tables.timers import Timers
from engine.tables.uptime import Uptime

LONGEST_REST = 5 * MINUTE
"""With nothing due, the sweep skips the database for this long. A crash counts it as downtime."""

Job = Callable[[], Awaitable[None]]


class Sweep:
    """Starts each job that is not still running, so that a long one holds up no other.

    A job that reaches its time limit is cancelled, and the next round starts it anew.
    """

    def __init__(
        self,
        database: Database,
        uptime: Uptime,
        timers: Timers,
        monitor: Monitor,
        timing: Timing,
        now: Now,
        when_due: Sequence[Job],
        always: Sequence[Job],
    ) -> None:
        """The jobs in `when_due` are left out of a round in which nothing stored is due."""
        self._database, self._uptime, self._timers = database, uptime, timers
        self._monitor, self._now = monitor, now
        self._ticker = Ticker(timing.sweep, self._tick, now)
        self._when_due, self._always = when_due, always
        self._background = Background()
        self._runner = Runner(self._background, timing.job)
        self._rests_until, self._rests_at_commit = 0.0, 0

    def start(self) -> None:
        self._ticker.start()

    def run_now(self) -> None:
        self._start_jobs([self._round])

    async def stop(self) -> None:
        await self._ticker.stop()
        await self._background.finish(0)

    def _tick(self) -> bool:
        is_resting = (
            self._now() < self._rests_until and self._database.commits == self._rests_at_commit
        )
        if is_resting and not self._uptime.has_unsaved_gap:
            self._start_jobs([self._monitor.check])
        else:
            self.run_now()
        return True

    def _start_jobs(self, jobs: Sequence[Job]) -> None:
        for job in jobs:
            self._runner.start(job, partial(self._noting_outages, job))

    async def _noting_outages(self, job: Job) -> None:
        try:
            await job()
        except DatabaseUnavailable:
            self._uptime.interrupt()
            raise

    async def _round(self) -> None:
        now = self._now()
        is_deadline = await self._database.query(due.is_timer_due, now)
        await (self._monitor.confirm() if is_deadline else self._monitor.check())
        await self._uptime.save()
        self._rests_at_commit = self._database.commits
        next_due = await self._database.query(due.next_time)
        clocks_run = await self._timers.watch_clocks()
        self._monitor.note_clocks(running=clocks_run)
        # No other bot writes to SQLite, so until this one does, nothing falls due any sooner.
        # What `geisterbot forget` changes is noticed after the health probe's next commit.
        # While a game's clock runs the sweep never rests, so that a crash's time is known closely.
        rests = self._database.file and not clocks_run
        self._rests_until = min(now + LONGEST_REST, next_due - LONGEST_REST) if rests else 0
        if next_due <= self._now():
            self._start_jobs(self._when_due)
        self._start_jobs(self._always)
