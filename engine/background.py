"""Tasks that nobody waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterable
from typing import Any, TypeVar

from engine.database.errors import DatabaseUnavailable

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Background:
    """Keeps tasks alive, logs their failures, and lets them finish at shutdown.

    The work of a task that fails or is cancelled stays due in the database, for a later sweep.
    """

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    async def finish(self, seconds: float) -> None:
        """Waits for the tasks, and for those that they start, then cancels what is left."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        while self._tasks and loop.time() < deadline:
            await asyncio.wait(self._tasks, timeout=deadline - loop.time())
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, DatabaseUnavailable):
            logger.warning("The database is not available: %s", error)
        elif error:
            logger.error("A background task failed", exc_info=error)


class Runner:
    """Runs work in the background, with at most one task for each key."""

    def __init__(self, background: Background, limit: float | None = None) -> None:
        """Work that takes more than `limit` seconds is cancelled, which frees its key."""
        self._background, self._limit = background, limit
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._repeats: set[Hashable] = set()

    def start(
        self, key: Hashable, work: Callable[[], Awaitable[None]], *, repeat: bool = False
    ) -> None:
        """Starts the work unless the key's task is running.

        With `repeat`, a running task does its work once more, however often that is asked.
        """
        if key not in self._tasks or self._tasks[key].done():
            self._tasks[key] = self._background.start(self._run(key, work))
        elif repeat:
            self._repeats.add(key)

    def cancel(self, key: Hashable) -> None:
        """Cancels the key's task. Another can be started at once."""
        if task := self._tasks.pop(key, None):
            task.cancel()

    async def wait(self, keys: Iterable[Hashable], seconds: float) -> None:
        """Waits until the tasks of these keys have ended, but no longer than `seconds`."""
        if tasks := [self._tasks[key] for key in keys if key in self._tasks]:
            await asyncio.wait(tasks, timeout=seconds)

    async def _run(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        try:
            while True:
                self._repeats.discard(key)
                await self._within_limit(key, work)
                if key not in self._repeats:
                    return
        finally:
            if self._tasks.get(key) is asyncio.current_task():
                del self._tasks[key]

    async def _within_limit(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        try:
            async with asyncio.timeout(self._limit) as timeout:
                await work()
        except TimeoutError:
            if not timeout.expired():
                raise
            name = getattr(key, "__qualname__", key)
            logger.warning("The job %s was cut off after %g s, and stays due", name, self._limit)
