"""Tasks that nobody waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from engine.database.errors import DatabaseUnavailable

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Background:
    """Keeps tasks alive, logs their failures, and lets them finish at shutdown.

    What such a task was to do stays due in the database, so a later sweep tries again.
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


def summary(error: BaseException) -> str:
    """One line, without the statement that SQLAlchemy appends."""
    return str(error).partition("\n")[0] or type(error).__name__
