"""Calls a function at intervals."""

import asyncio
from collections.abc import Callable
from typing import Any

from discord.ext import tasks

from bot.timing import Now


class Ticker:
    """Runs on discord.py's `tasks.loop`, whose sleep a simulated Discord knows to be idle."""

    def __init__(self, seconds: float, tick: Callable[[], bool], now: Now) -> None:
        """`tick` tells whether it is to be called again."""
        self._seconds, self._tick, self._now = seconds, tick, now
        self._loop = self._new_loop()

    def start(self) -> None:
        """Makes the first call at once, unless the calls are running already."""
        if not self._loop.is_running():
            self._loop.start()

    async def stop(self) -> None:
        if task := self._loop.get_task():
            task.cancel()
            await asyncio.wait([task])

    def _new_loop(self) -> tasks.Loop[Any]:
        return tasks.loop(seconds=self._seconds)(self._run)

    async def _run(self) -> None:
        # discord.py plans by the system clock. After a jump of that, it would make up for every
        # call that it has missed, or wait until the clock is back where it was.
        planned = self._loop.next_iteration
        if not self._tick():
            self._loop.stop()
        elif planned and abs(planned.timestamp() - self._now()) > 2 * self._seconds:
            # `Loop.restart` leaves a moment with no loop, which would mislead `start` and `stop`.
            self._loop.stop()
            self._loop = self._new_loop()
            self.start()
