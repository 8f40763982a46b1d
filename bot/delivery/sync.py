"""The loop that brings one table's messages up to date: plan, store, write, and again."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial, reduce
from time import perf_counter
from typing import Generic, Protocol, TypeVar

from bot.delivery.card import CardScreens
from bot.delivery.desired import Screens
from bot.delivery.messages import Destination, DestinationKind, Messages
from bot.delivery.plan import Plan, Process, Write, plan, with_result, with_tap
from bot.delivery.queues import Queues
from bot.delivery.writer import Tap, Writer
from bot.timing import Pacer
from engine.club.cards import Card
from engine.database.errors import DatabaseUnavailable
from engine.tables import TableView, Views
from engine.tables.outbox import Outbox

POLL_SECONDS = 1
"""While a write is slow, how often to look for what other processes have committed."""
SOON = 3
"""A retry that is further off is left to the sweep."""

ViewsT = TypeVar("ViewsT", Views, Card)
Amendment = Callable[[Messages], Messages]

logger = logging.getLogger(__name__)


class Source(Protocol[ViewsT]):
    async def load(self, table_id: int, now: float, /) -> ViewsT | None: ...

    async def save(self, views: ViewsT, outbox: Outbox, /) -> ViewsT | None: ...


class TableSync(Generic[ViewsT]):
    """It runs for as long as there is something to write. Writes run side by side.

    A tournament's card is kept up to date in the same way.
    """

    def __init__(
        self,
        table_id: int,
        outboxes: Source[ViewsT],
        process: Process,
        pacer: Pacer,
        queues: Queues,
        writer: Callable[[Write, ViewsT], Writer],
        now: Callable[[], float],
    ) -> None:
        self._table_id, self._process, self._pacer, self._now = table_id, process, pacer, now
        self._outboxes: Source[ViewsT] = outboxes
        self._writer: Callable[[Write, ViewsT], Writer] = writer
        self._views: ViewsT | None = None
        self._reload = False
        self._screens: Screens | CardScreens | None = None
        self._amendments: list[Amendment] = []
        """What this process knows about the messages, and has not stored yet."""
        self._taps: dict[Tap, asyncio.Future[bool]] = {}
        self._writing: dict[Destination, Write] = {}
        self._queues = queues
        self._queued: set[Destination] = set()
        """Waiting for their turn, which needs neither a lease nor polling."""
        self._booked: set[Destination] = set()
        self._slot = 0.0
        """When the rate limit has room for the writes that are booked."""
        self._backoff = 0.0
        self._has_news = False
        self._sleep: asyncio.Task[None] | None = None
        self.planned = asyncio.Event()
        """Set once there has been a round since the last news."""

    def notice(self, views: ViewsT | None) -> None:
        """The table has changed. With no views, it is loaded afresh."""
        if views is None:
            self._reload = True
        elif self._views is None or views.revision > self._views.revision:
            self._views = views
        self._wake()

    def amend(self, amendment: Amendment) -> None:
        self._amendments.append(amendment)
        self._wake()

    def offer(self, tap: Tap) -> asyncio.Future[bool]:
        """Tells whether a write has answered the tap."""
        self._taps[tap] = answered = asyncio.get_running_loop().create_future()
        self._wake()
        return answered

    async def run(self) -> None:
        try:
            while self._has_news:  # More may come while the last write is ending.
                async with asyncio.TaskGroup() as writes:
                    while await self._wait(await self._round_or_retry(writes)):
                        pass
        finally:
            self._queues.leave(self._wake)
            self._decline(list(self._taps))
            self.planned.set()

    def _wake(self) -> None:
        self._has_news = True
        self.planned.clear()
        if self._sleep:
            self._sleep.cancel()

    async def _wait(self, seconds: float | None) -> bool:
        """Until there is news, or for so long. False if there is nothing to wait for."""
        if self._has_news or seconds is None:
            return self._has_news
        self.planned.set()
        # Not an `asyncio.Event`: a simulated Discord can skip time only past a sleep.
        self._sleep = asyncio.create_task(asyncio.sleep(seconds))
        try:
            await asyncio.wait([self._sleep])
        finally:
            self._sleep.cancel()
        self._reload = self._reload or not self._has_news
        return True

    async def _round_or_retry(self, writes: asyncio.TaskGroup) -> float | None:
        """Gives the seconds until the next round, if one is needed."""
        self._has_news = False
        try:
            seconds = await self._round(writes)
        except DatabaseUnavailable as error:
            logger.warning("The database is not available: %s", error)
            self._decline(list(self._taps))
            self._reload = True
            timing = self._process.timing
            self._backoff = min(2 * self._backoff or timing.first_retry, timing.sweep)
            return self._backoff
        self._backoff = 0
        return seconds

    async def _round(self, writes: asyncio.TaskGroup) -> float | None:
        if (views := await self._current_views()) is None:
            return None
        offered = list(self._taps)
        taps = self._note_taps(views, offered)
        amended = len(self._amendments)
        stored = Messages.read(views.outbox.messages)
        messages = reduce(lambda so_far, amend: amend(so_far), self._amendments, stored)
        planned = self._plan(views, messages, taps)
        # Under our lease, edits need no commit first: whoever takes it over doubts every message.
        leased = self._process.worker.holds(planned.lease) and planned.lease == views.outbox.lease
        if not (leased and planned.messages == messages):
            if not await self._store(views, planned):
                return 0
            del self._amendments[:amended]
        for write in planned.writes:
            self._start(writes, write, views, taps[write.destination] if write.tap else None)
        self._decline(offered)
        return self._next_round(planned)

    async def _current_views(self) -> ViewsT | None:
        if self._reload or self._views is None:
            self._reload = False
            if (loaded := await self._outboxes.load(self._table_id, self._now())) is None:
                return None
            if self._views is None or loaded.revision >= self._views.revision:
                self._views = loaded
        return self._views

    def _note_taps(self, views: ViewsT, offered: list[Tap]) -> dict[Destination, Tap]:
        private: Mapping[int, TableView] = views.private if isinstance(views, Views) else {}
        numbers = {view.viewer.id: n for n, view in private.items() if view.viewer}
        taps = {}
        for tap in offered:
            if tap.kind is DestinationKind.CHANNEL:
                taps[Destination(tap.kind)] = tap
            elif tap.user_id in numbers:
                taps[Destination(tap.kind, numbers[tap.user_id])] = tap
        for destination, tap in taps.items():
            self._amendments.append(partial(with_tap, destination=destination, tap=tap.token))
        return taps

    def _plan(self, views: ViewsT, messages: Messages, taps: dict[Destination, Tap]) -> Plan:
        if self._screens is None or self._screens.public is not views.public:
            web = self._process.web
            self._screens = Screens(views, web) if isinstance(views, Views) else CardScreens(views)
        now, lease = self._now(), views.outbox.lease
        desired = self._screens.desired(messages, now)
        tokens = {destination: tap.token for destination, tap in taps.items()}
        process = replace(self._process, writing=self._writing, taps=tokens)
        planned = plan(desired, messages, lease, process, now)
        throttled = self._throttled(planned.writes)
        self._queue_up([one for one in planned.writes if one.destination not in throttled], views)
        if throttled := throttled | self._queued:
            return plan(desired, messages, lease, replace(process, throttled=throttled), now)
        return planned

    def _throttled(self, writes: list[Write]) -> set[Destination]:
        """Waiting here, before the screen is chosen, lets a board skip to the newest state.

        A table's writes share one slot, and so the commits before and after them.
        """
        calls = {
            write.destination: write.limited_calls
            for write in writes
            if write.limited_calls and not write.tap
        }
        if not calls.keys() & self._booked:
            self._slot = perf_counter() + self._pacer.wait()
        self._pacer.book(sum(calls[one] for one in calls.keys() - self._booked))
        self._booked = set(calls)
        return set(calls) if self._slot > perf_counter() else set()

    def _queue_up(self, ready: list[Write], views: ViewsT) -> None:
        """The table keeps its place for as long as it has such a write, ready or under way."""
        wanted = {write.destination for write in ready if write.takes_turns}
        self._queued = {
            one
            for one in wanted
            if not self._queues.join(one.channel_id(views.public.venue), self._wake)
        }
        if not wanted and not any(write.takes_turns for write in self._writing.values()):
            self._queues.leave(self._wake)

    async def _store(self, views: ViewsT, planned: Plan) -> bool:
        """False if the table has changed meanwhile."""
        due_at, was_due_at = planned.due_at, views.outbox.due_at
        if due_at and was_due_at and was_due_at <= due_at <= self._now():
            due_at = was_due_at  # That it is still due is not worth a commit.
        outbox = Outbox(planned.messages.text(), due_at, planned.lease)
        saved = views if outbox == views.outbox else await self._outboxes.save(views, outbox)
        if self._views is views:
            self._views, self._reload = saved or views, self._reload or saved is None
        return saved is not None

    def _start(
        self, writes: asyncio.TaskGroup, write: Write, views: ViewsT, tap: Tap | None
    ) -> None:
        async def carry_out(answered: asyncio.Future[bool] | None) -> None:
            try:
                result = await self._writer(write, views).run(tap)
                self.amend(partial(with_result, write=write, result=result))
            finally:
                del self._writing[write.destination]
                if answered and not answered.done():
                    answered.set_result(True)

        self._writing[write.destination] = write
        self._booked.discard(write.destination)
        writes.create_task(carry_out(self._taps.pop(tap) if tap else None))

    def _decline(self, taps: list[Tap]) -> None:
        for tap in taps:
            if (answered := self._taps.pop(tap, None)) and not answered.done():
                answered.set_result(False)

    def _next_round(self, planned: Plan) -> float | None:
        waits = [self._slot - perf_counter()] if self._booked - self._queued else []
        if self._queued:
            waits.append(self._process.timing.lease)
        if planned.retry_at and planned.retry_at - self._now() < SOON:
            waits.append(planned.retry_at - self._now())
        if self._writing:
            waits.append(POLL_SECONDS)
        return max(min(waits), 0.001) if waits else None
