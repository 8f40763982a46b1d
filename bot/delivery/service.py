"""Runs a `Sync` for each subject that has something to write."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.delivery.limiter import Route
from bot.delivery.messages import Messages
from bot.delivery.plan import Process
from bot.delivery.source import P, Source
from bot.delivery.sync import SOON, Sync
from bot.delivery.transport import Transport
from bot.timing import Now, Timing
from engine.background import Background, Runner

_Key = tuple[Source[Any], int]


class Syncs:
    def __init__(
        self, process: Process, transport: Transport, background: Background, now: Now
    ) -> None:
        self._process, self.transport, self.now = process, transport, now
        self._limiter = transport.limiter
        self._runner = Runner(background)
        self._running: dict[_Key, Sync[Any]] = {}
        self._failing: dict[_Key, None] = {}
        """The subjects that wait for the end of an outage, in the order of their last failure."""
        self._probing: set[_Key] = set()
        """The subjects that are being retried to find out whether the outage is over."""
        self._put_off: dict[_Key, None] = {}
        """The subjects that wait for spare room, in the order of their arrival."""

    @property
    def are_failing(self) -> bool:
        return bool(self._failing or self._probing)

    def retry_one(self) -> None:
        """Tries the subject that has waited longest. If that succeeds, all the others follow."""
        if key := next(iter(self._failing), None):
            self._probing.add(key)
            self._retry(key)

    def retry_all(self) -> None:
        for key in list(self._failing):
            self._retry(key)

    def of(self, source: Source[P], subject_id: int) -> Sync[P]:
        """Gives the subject's loop, started if need be. Use it at once, since an idle one ends."""
        key = source, subject_id
        if key not in self._running:
            self._running[key] = Sync(source, subject_id, self._process, self.transport, self.now)
            self._runner.start(key, partial(self._run, key))
        return self._running[key]

    async def catch_up(self, source: Source[P], subject_id: int) -> None:
        """Starts the writes of a subject that nobody waits for, and then gives way to play."""
        sync = self.of(source, subject_id)
        sync.is_catching_up = True
        sync.notice(None)
        await sync.planned.wait()
        await self._limiter.give_way()
        await self._limiter.give_way(self._limiter.taps)

    def put_off(self, source: Source[Any], subject_id: int) -> None:
        """Queues a subject until there is spare room. Meanwhile only its id is kept in memory."""
        self._put_off[source, subject_id] = None
        self._runner.start(self._drain_put_off, self._drain_put_off)

    async def finish(self, source: Source[P], subject_ids: Iterable[int]) -> None:
        """Waits until these subjects' messages have been written, but only for a few seconds."""
        await self._runner.wait(((source, one) for one in subject_ids), SOON)

    async def _drain_put_off(self) -> None:
        while key := next(iter(self._put_off), None):
            del self._put_off[key]
            await self.catch_up(*key)
            await self._limiter.give_way(Route(Timing.browser_moves))

    def _retry(self, key: _Key) -> None:
        del self._failing[key]
        self.of(*key).amend(Messages.hurried)

    async def _run(self, key: _Key) -> None:
        try:
            await self._running[key].run()
        finally:
            sync, was_probe = self._running.pop(key), key in self._probing
            self._probing.discard(key)
            self._failing.pop(key, None)
        if sync.has_put_off:
            self.put_off(*key)
        if sync.is_failing:
            self._failing[key] = None
            self.transport.health.on_failure()
        elif was_probe:
            self.retry_all()
