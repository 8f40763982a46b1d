"""One worker process, which is replaced when it dies or takes too long."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.process import BaseProcess
from typing import TypeVar

T = TypeVar("T")

SECONDS_FOR_EACH_TRY = 20, 120
"""A job needs a few seconds. The second try is for a machine that is merely very busy."""
SECONDS_KEPT_IDLE = 120
"""After so long without a job a worker ends, since it keeps the memory of its largest one."""

logger = logging.getLogger(__name__)


class WorkerFailed(Exception):
    """No try at a job has given a result."""


class WorkerProcess:
    """Starts when needed. It shares no queue, so killing it costs no other worker its job."""

    def __init__(self, tries: Sequence[float] = ()) -> None:
        """`tries` gives the seconds for each try, if its jobs are longer than the usual ones."""
        self._tries = tries
        self._executor: ProcessPoolExecutor | None = None
        self._children: set[BaseProcess] = set()
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, work: Callable[[], T]) -> T:
        """Runs one job at a time."""
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            return await self._with_tries(work)
        finally:
            self._idle_timer = asyncio.get_running_loop().call_later(SECONDS_KEPT_IDLE, self.kill)

    def kill(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        for child in self._children:
            child.kill()  # A stopped process would not act on a gentler signal.
        self._executor, self._children = None, set()

    async def _with_tries(self, work: Callable[[], T]) -> T:
        for seconds in self._tries or SECONDS_FOR_EACH_TRY:
            try:
                async with asyncio.timeout(seconds):
                    return await self._submit(work)
            except TimeoutError:
                logger.warning("A worker gave no answer in %g s, and is replaced", seconds)
            except BrokenProcessPool:
                logger.warning("A worker has died, and is replaced")
            self.kill()
        raise WorkerFailed

    def _submit(self, work: Callable[[], T]) -> asyncio.Future[T]:
        # A fork would copy the bot's sockets, locks and every game's secrets.
        spawn = multiprocessing.get_context("spawn")
        self._executor = self._executor or ProcessPoolExecutor(1, spawn, _prepare)
        # The executor starts its process with the first job, and has no way to name it.
        others = set(multiprocessing.active_children())
        result = asyncio.get_running_loop().run_in_executor(self._executor, work)
        self._children |= set(multiprocessing.active_children()) - others
        return result


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which stops its workers.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # More would only use up the budget of CPU time.
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Ends this worker when the bot dies. After a kill it would otherwise wait for ever."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
