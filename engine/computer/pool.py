"""Worker processes in which the computer thinks and analyses, so that no tap waits for a search."""

import asyncio
from collections.abc import Callable
from functools import partial
from math import inf
from time import perf_counter
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import loky

from engine.budget import SECONDS
from engine.computer.level import Level
from engine.computer.worker import WorkerProcess
from engine.games.game import Action, GameView, Seat

T = TypeVar("T")

MOST_WORKERS = 4
LONGEST_WAIT = 2.0
"""Under a backlog, thinking is cut short so that every answer can come within about this time."""
LEAST_SECONDS = 0.02
LONGEST_GIVING_WAY = 10.0
_SECONDS_FOR_LONG_WORK = 600
"""It takes a few on a free core, but a worker gets only the time that the games leave."""


class Question(NamedTuple):
    """The arguments of `players.choose`."""

    game: str
    view: GameView
    history: tuple[object, ...]
    seat: Seat
    level: Level
    seed: int


class Answer(NamedTuple):
    action: Action
    seconds: float
    """The real time that the search took. It depends on hidden ghosts, so nobody may learn it."""


def thinking_time(backlog: int, waited: float, workers: int) -> float:
    """Gives the CPU seconds for the next of `backlog` questions, whose oldest has `waited`."""
    share = (LONGEST_WAIT - waited) * workers / backlog
    return min(SECONDS, max(LEAST_SECONDS, share))


def worker_count() -> int:
    """Leaves one core to the bot. In a container, only the cores of its quota count."""
    cores: int = loky.cpu_count()
    return min(MOST_WORKERS, max(1, cores - 1))


class Pool:
    """Hands each job to a free worker.

    Members take turns: each has at most one question in the queue for the workers.
    """

    def __init__(self) -> None:
        self._workers = worker_count()
        self._processes = [WorkerProcess() for _ in range(self._workers)]
        self._idle = list(self._processes)
        self._free_workers = asyncio.Semaphore(self._workers)
        self._other_work = asyncio.Lock()
        self._members: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._askers: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._asked_at: dict[object, float] = {}
        self._extra, self._long_work = WorkerProcess([_SECONDS_FOR_LONG_WORK]), asyncio.Lock()

    async def choose(self, question: Question, member: int) -> Action:
        """Returns the computer's action. `member` is the person who is waiting for it."""
        return (await self.answer(question, member)).action

    async def answer(self, question: Question, member: int, within: float = inf) -> Answer:
        """Does as `choose`, with a search that stops after `within` seconds of real time."""
        ticket, turn = object(), self._members.setdefault(member, asyncio.Lock())
        self._asked_at[ticket] = perf_counter()
        try:
            async with turn, self._free_workers:
                waited = perf_counter() - next(iter(self._asked_at.values()))
                workers = min(self._workers, len(self._members))
                seconds = thinking_time(len(self._asked_at), waited, workers)
                return await self._run(partial(_answer, question, seconds, within))
        finally:
            del self._asked_at[ticket]

    async def compute(self, work: Callable[[], T], member: int = 0) -> T:
        """Runs other bounded work in a worker, so `work` has to be picklable.

        Members take turns. The computer's moves go first, for up to `LONGEST_GIVING_WAY` seconds.
        """
        turn = self._askers.setdefault(member, asyncio.Lock())
        async with turn, self._other_work:
            patient_until = perf_counter() + LONGEST_GIVING_WAY
            while True:
                async with self._free_workers:
                    a_move_waits = len(self._asked_at) >= self._workers
                    if not a_move_waits or perf_counter() > patient_until:
                        return await self._run(work)
                await asyncio.sleep(LEAST_SECONDS)

    async def compute_apart(self, work: Callable[[], T]) -> T:
        """Runs long and rare work in an extra worker, so that the computer does not wait for it."""
        async with self._long_work:
            return await self._extra.run(work)

    def close(self) -> None:
        for process in (*self._processes, self._extra):
            process.kill()

    async def _run(self, work: Callable[[], T]) -> T:
        process = self._idle.pop()  # The one last used, so that no more start than are needed.
        try:
            return await process.run(work)
        finally:
            self._idle.append(process)


def _answer(question: Question, seconds: float, within: float) -> Answer:
    from engine.computer.players import choose  # Only workers need the search.

    began = perf_counter()
    action = choose(*question, seconds=seconds, within=within)
    return Answer(action, perf_counter() - began)
