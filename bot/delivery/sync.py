"""The loop that brings one subject's messages up to date: it plans, stores, writes and repeats."""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial, reduce
from typing import Generic

from bot.delivery.limiter import Route, Ticket
from bot.delivery.messages import Destination, Messages, MessageState
from bot.delivery.plan import Operation, Plan, Process, Write, plan, with_result, with_tap
from bot.delivery.source import Desired, P, Source
from bot.delivery.transport import Transport
from bot.delivery.writer import Tap, Writer
from bot.timing import SHORTEST_SLEEP, Now, sleep_until
from engine.database.errors import DatabaseUnavailable
from engine.tables.outbox import Outbox

POLL_SECONDS = 1
"""While a write is slow, the loop looks this often for what other processes have committed."""
SOON = 3
"""A retry that is more than this many seconds away is left to the sweep."""

Amendment = Callable[[Messages], Messages]

logger = logging.getLogger(__name__)


class Sync(Generic[P]):
    """Runs for as long as its subject has something to write. The writes run side by side."""

    def __init__(
        self, source: Source[P], subject_id: int, process: Process, transport: Transport, now: Now
    ) -> None:
        self._source, self._subject_id, self._process = source, subject_id, process
        self._transport, self._limiter, self._now = transport, transport.limiter, now
        self._projection: P | None = None
        self._reload = False
        self._amendments: list[Amendment] = []
        """What this process knows about the messages, and has not stored yet."""
        self._taps: dict[Tap, tuple[Destination, asyncio.Future[bool]]] = {}
        self._writing: dict[Destination, Route | None] = {}
        self._tickets: dict[Route, Ticket] = {}
        self._backoff = 0.0
        self.is_failing = False
        """One of the messages is waiting for Discord to be reachable again."""
        self.is_catching_up = False
        """The subject has had to wait for its turn, so none of its writes is put off again."""
        self.has_put_off = False
        """The latest round has left a write for later, because the bot is overloaded."""
        self._news: asyncio.Future[None] = asyncio.Future()
        """Done once something has happened that the latest round did not know of."""
        self.planned = asyncio.Event()
        """Set once there has been a round since the last news."""

    def notice(self, projection: P | None) -> None:
        """Tells the loop that its subject has changed. With None, it loads the subject itself."""
        if projection is None:
            self._reload = True
        elif self._projection is None or projection.revision > self._projection.revision:
            self._projection = projection
        self._wake()

    def amend(self, amendment: Amendment) -> None:
        """Changes the record of the messages, in the next round."""
        self._amendments.append(amendment)
        self._wake()

    def amend_at(self, where: Destination, change: Callable[[MessageState], MessageState]) -> None:
        self.amend(lambda messages: messages.putting(where, change(messages.at(where))))

    def offer(self, destination: Destination, tap: Tap) -> asyncio.Future[bool]:
        """Lets the next round's edit be the answer to a tap. The future tells whether it was."""
        answered: asyncio.Future[bool] = asyncio.Future()
        self._taps[tap] = destination, answered
        self.amend(partial(with_tap, destination=destination, tap=tap.token))
        return answered

    async def run(self) -> None:
        try:
            while self._news.done():  # More may come while the last write is ending.
                async with asyncio.TaskGroup() as writes:
                    while await self._wait(await self._round_or_retry(writes)):
                        pass
        finally:
            self._release(set(self._tickets))
            self._decline(list(self._taps))
            self.planned.set()

    def _wake(self) -> None:
        self.planned.clear()
        if not self._news.done():
            self._news.set_result(None)

    async def _wait(self, seconds: float | None) -> bool:
        """Waits for news, but at most `seconds`. Tells whether there is to be another round."""
        if self._news.done() or seconds is None:
            return self._news.done()
        self.planned.set()
        is_back_off = not (self._writing or self._tickets)
        await sleep_until(self._news, seconds, self._process.timing if is_back_off else None)
        self._reload = self._reload or not self._news.done()
        return True

    async def _round_or_retry(self, writes: asyncio.TaskGroup) -> float | None:
        """Runs a round, and gives the seconds until the next, or None if none is needed."""
        self._news = asyncio.Future()
        try:
            seconds = await self._round(writes)
        except DatabaseUnavailable as error:
            logger.warning("The database is not available: %s", error)
            self._release(self._tickets.keys() - self._writing.values())
            self._decline(list(self._taps))
            self._reload = True
            timing = self._process.timing
            self._backoff = min(2 * self._backoff or timing.first_retry, timing.sweep)
            return self._backoff
        self._backoff = 0
        return seconds

    async def _round(self, writes: asyncio.TaskGroup) -> float | None:
        if (projection := await self._current()) is None:
            return None
        offered, amended = list(self._taps), len(self._amendments)
        taps = {destination: tap for tap, (destination, _) in self._taps.items()}
        stored = projection.stored_messages
        messages = reduce(lambda so_far, amend: amend(so_far), self._amendments, stored)
        now, lease = self._now(), projection.outbox.lease
        desired = projection.desired(messages, now)
        shown_at = self._source.shown_at(projection, desired, messages)
        planned = self._plan(projection, desired, messages, taps, now)
        self.is_failing = bool(planned.retry_at) and any(
            one.unreachable for one in planned.messages.states.values()
        )
        # Under our lease, edits need no commit first, since a takeover rewrites every message.
        leased = self._process.holder.holds(lease) and planned.lease == lease
        if not (leased and planned.messages == messages):
            if not await self._store(projection, planned, shown_at):
                return 0
            del self._amendments[:amended]
        for write in planned.writes:
            self._start(writes, write, projection, taps[write.destination] if write.tap else None)
        if any(write.is_limited for write in planned.writes):
            self._release([self._limiter.all_calls])  # Each call now takes a slot of its own.
        self._decline(offered)
        return self._next_round(planned)

    async def _current(self) -> P | None:
        if self._reload or self._projection is None:
            self._reload = False
            if (loaded := await self._source.load(self._subject_id, self._now())) is None:
                return None
            if self._projection is None or loaded.revision >= self._projection.revision:
                self._projection = loaded
        return self._projection

    def _plan(
        self,
        projection: P,
        desired: Desired,
        messages: Messages,
        taps: dict[Destination, Tap],
        now: float,
    ) -> Plan:
        lease = projection.outbox.lease
        tokens = {destination: tap.token for destination, tap in taps.items()}
        process = replace(self._process, writing=self._writing, taps=tokens)
        planned = plan(desired, messages, lease, process, now)
        put_off = self._put_off(planned.writes)
        self.has_put_off = bool(put_off)
        urgent = [write for write in planned.writes if write.destination not in put_off]
        if throttled := put_off | self._throttled(urgent, projection):
            return plan(desired, messages, lease, replace(process, throttled=throttled), now)
        return planned

    def _put_off(self, writes: list[Write]) -> set[Destination]:
        """Gives the destinations whose edits would now take time from players. They stay due."""
        if self.is_catching_up or not self._limiter.is_overloaded:
            return set()
        edits = (write for write in writes if write.operation is Operation.EDIT and not write.tap)
        return {write.destination for write in edits if write.desired.can_wait}

    def _throttled(self, writes: list[Write], projection: P) -> set[Destination]:
        """Asks the limiter to admit the writes, and gives the destinations that have to wait.

        They wait without a lease or a screen, so a board skips to the newest state. A write first
        needs its own route, if it has one. The rest are admitted together, and so share commits.
        """
        routes = {write.destination: self._route(write, projection) for write in writes}
        waiting = {one for one, route in routes.items() if route and not self._has_turn(route)}
        needed = {*routes.values(), *self._writing.values()}
        if limited := {write.destination for write in writes if write.is_limited} - waiting:
            needed.add(self._limiter.all_calls)
            if not self._has_turn(self._limiter.all_calls, len(limited)):
                waiting |= limited
        self._release(self._tickets.keys() - needed)
        return waiting

    def _route(self, write: Write, projection: P) -> Route | None:
        """Names the limit that a write has to keep besides that of all calls."""
        address = projection.address(write.destination)
        if address.is_crowded and write.operation is not Operation.OPEN_THREAD:
            # Each kind has its own queue, so that no mention waits behind a whole round's anchors.
            key = address.channel_id, write.destination.kind
            return Route(self._process.timing.crowded_channel, key)
        return None

    def _has_turn(self, route: Route, slots: int = 1) -> bool:
        """Queues for the route, and tells whether its turn has come. That wakes the loop."""
        if route not in self._tickets:
            self._tickets[route] = ticket = self._limiter.admit(route, slots, self._source.priority)
            if not ticket.granted.done():
                ticket.granted.add_done_callback(lambda _: self._wake())
        return self._tickets[route].granted.done()

    def _release(self, routes: Collection[Route]) -> None:
        for route in routes:
            self._limiter.release(self._tickets.pop(route), used=route != self._limiter.all_calls)

    async def _store(self, projection: P, planned: Plan, shown_at: float | None) -> bool:
        """Saves the planned outbox. Gives False if the subject has changed meanwhile."""
        due_at, before = planned.due_at, projection.outbox
        if due_at and before.due_at and before.due_at <= due_at <= self._now():
            due_at = before.due_at  # That it is still due is not worth a commit.
        outbox = Outbox(planned.messages.text(), due_at, planned.lease, shown_at)
        saved = projection if outbox == before else await self._source.save(projection, outbox)
        if self._projection is projection:
            self._projection, self._reload = saved or projection, self._reload or saved is None
        return saved is not None

    def _start(
        self, writes: asyncio.TaskGroup, write: Write, projection: P, tap: Tap | None
    ) -> None:
        async def carry_out(answered: asyncio.Future[bool] | None) -> None:
            try:
                self.amend(partial(with_result, write=write, result=await writer.run(tap)))
            finally:
                del self._writing[write.destination]
                if answered:
                    answered.set_result(True)

        timing = self._process.timing
        writer = Writer(write, projection, self._source, self._transport, timing, self._now)
        self._writing[write.destination] = self._route(write, projection)
        writes.create_task(carry_out(self._taps.pop(tap)[1] if tap else None))

    def _decline(self, taps: list[Tap]) -> None:
        for tap in self._taps.keys() & taps:
            self._taps.pop(tap)[1].set_result(False)

    def _next_round(self, planned: Plan) -> float | None:
        waits = [self._process.timing.lease] if self._tickets else []
        if planned.retry_at and planned.retry_at - self._now() < SOON:
            waits.append(planned.retry_at - self._now())
        if self._writing:
            waits.append(POLL_SECONDS)
        return max(min(waits), SHORTEST_SLEEP) if waits else None
