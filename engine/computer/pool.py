"""Worker processes in which the computer thinks, so that no tap ever waits for a search."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from engine.computer.level import Level
from engine.games.game import Action, Seat

MOST_WORKERS = 4

logger = logging.getLogger(__name__)


class Pool:
    """Starts its workers on first use, and new ones when a worker has died."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None

    async def choose(
        self, game: str, view: Any, history: Any, seat: Seat, level: Level, seed: int
    ) -> Action:
        try:
            return await self._run(game, view, history, seat, level, seed)
        except BrokenProcessPool:
            return await self._run(game, view, history, seat, level, seed)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    async def _run(self, *question: Any) -> Action:
        executor = self._executor = self._executor or _new_executor()
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, _choose, *question)
        except BrokenProcessPool:
            if self._executor is executor:
                logger.warning("A worker of the computer player died; starting new ones")
                self.close()
            raise


def _new_executor() -> ProcessPoolExecutor:
    workers = min(MOST_WORKERS, max(1, (os.cpu_count() or 1) - 1))
    # A fork would copy the bot's sockets, locks and every game's secrets.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which stops its workers.
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A worker would otherwise wait for ever once the bot has been killed."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


def _choose(*question: Any) -> Action:
    from engine.computer.players import choose  # Only workers need the search.

    return choose(*question)
