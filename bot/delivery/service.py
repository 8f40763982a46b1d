"""Runs a `Sync` for each subject that has something to write."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.delivery.plan import Process
from bot.delivery.source import P, Source
from bot.delivery.sync import SOON, Sync
from bot.delivery.transport import Transport
from bot.timing import Now
from engine.background import Background, Runner


class Syncs:
    def __init__(
        self, process: Process, transport: Transport, background: Background, now: Now
    ) -> None:
        self._process, self.transport, self.now = process, transport, now
        self._runner = Runner(background)
        self._running: dict[tuple[Source[Any], int], Sync[Any]] = {}

    def of(self, source: Source[P], subject_id: int) -> Sync[P]:
        """Gives the subject's loop, which is started if need be. Tell it the news at once."""
        key = source, subject_id
        if key not in self._running:
            self._running[key] = Sync(source, subject_id, self._process, self.transport, self.now)
            self._runner.start(key, partial(self._run, key))
        return self._running[key]

    async def catch_up(self, source: Source[P], subject_id: int) -> None:
        """Starts the writes of a subject that nobody waits for, and then gives way to play."""
        sync = self.of(source, subject_id)
        sync.notice(None)
        await sync.planned.wait()
        await self.transport.limiter.give_way()

    async def finish(self, source: Source[P], subject_ids: Iterable[int]) -> None:
        """Waits until these subjects' messages have been written, but only for a few seconds."""
        await self._runner.wait(((source, one) for one in subject_ids), SOON)

    async def _run(self, key: tuple[Source[Any], int]) -> None:
        try:
            await self._running[key].run()
        finally:
            del self._running[key]
