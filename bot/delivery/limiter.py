"""Decides who may call Discord next. Every rate limit that delivery keeps is kept here."""

import asyncio
from bisect import insort
from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from bot.timing import SHORTEST_SLEEP, Limit, Timing, sleep_until
from engine.background import Background, Runner


class Priority(IntEnum):
    """Tickets are granted in this order, and within one priority in the order of arrival."""

    CALL = auto()
    """A call that is ready to be made."""
    PLAY = auto()
    """Writes that someone is waiting for. Their screens are chosen once they are admitted."""
    BACKLOG = auto()
    """Work that should only take the room that is left."""


class Route(NamedTuple):
    """Everything that counts against one limit together."""

    limit: Limit
    key: Hashable = 0
    """Tells apart the channels, servers or tournaments that each have this limit."""


@dataclass(eq=False)
class Ticket:
    """A claim to some of a route's slots. It has to be released, whether granted or not."""

    route: Route
    slots: int
    priority: Priority
    granted: asyncio.Future[None] = field(default_factory=asyncio.Future)


@dataclass
class _Usage:
    waiting: list[Ticket] = field(default_factory=list)
    held: list[Ticket] = field(default_factory=list)
    """The tickets that are granted, and not yet released."""
    spent: deque[float] = field(default_factory=deque)
    """When each slot that has been used becomes free again, the earliest first."""

    def has_room_for(self, ticket: Ticket) -> bool:
        """Leaves out the slots that lower priorities hold, so that a slow commit delays no call."""
        held = sum(one.slots for one in self.held if one.priority <= ticket.priority)
        return len(self.spent) + held + ticket.slots <= ticket.route.limit.slots


class Limiter:
    def __init__(self, timing: Timing, background: Background) -> None:
        self._timing, self._timers = timing, Runner(background)
        self._usage: dict[Route, _Usage] = {}
        self.all_calls, self.taps = Route(timing.all_calls), Route(timing.taps)

    @property
    def is_overloaded(self) -> bool:
        """Tells whether taps are piling up."""
        waiting = self._usage_of(self.taps).waiting
        return bool(waiting) and waiting[0].priority < Priority.BACKLOG

    async def take(self, route: Route, slots: int = 1) -> None:
        """Waits until the route has so many free slots, and uses them."""
        with self.queued(route, slots, Priority.CALL) as ticket:
            await sleep_until(ticket.granted)
            self.count(route, ticket.slots)

    async def give_way(self, route: Route | None = None) -> None:
        """Waits until a route, by default that of all calls, has room to spare, and uses none.

        The wait is limited, because play can keep a route full and a backlog must still move.
        """
        route, timing = route or self.all_calls, self._timing
        room = round(route.limit.slots * timing.headroom)
        with self.queued(route, room, Priority.BACKLOG) as ticket:
            await sleep_until(ticket.granted, timing.longest_giving_way)

    @contextmanager
    def queued(self, route: Route, slots: int, priority: Priority) -> Iterator[Ticket]:
        ticket = self.request(route, slots, priority)
        try:
            yield ticket
        finally:
            self.release(ticket, used=False)

    def request(self, route: Route, slots: int = 1, priority: Priority = Priority.PLAY) -> Ticket:
        """Joins the route's queue without waiting. If there is room, the ticket comes granted."""
        ticket = Ticket(route, min(slots, route.limit.slots), priority)
        insort(self._usage_of(route).waiting, ticket, key=lambda one: one.priority)
        self._grant(route)
        return ticket

    def admit(self, route: Route, slots: int, priority: Priority) -> Ticket:
        """Requests slots for writes. A backlog's are granted only while there is room to spare."""
        spare = round(route.limit.slots * self._timing.headroom)
        is_backlog = priority is Priority.BACKLOG
        return self.request(route, max(slots, spare) if is_backlog else slots, priority)

    def release(self, ticket: Ticket, *, used: bool) -> None:
        """Gives a ticket up. Slots that were used stay taken for the limit's time from now."""
        usage = self._usage_of(ticket.route)
        is_granted = ticket.granted.done()
        (usage.held if is_granted else usage.waiting).remove(ticket)
        self.count(ticket.route, ticket.slots if used and is_granted else 0)

    def count(self, route: Route, slots: int = 1) -> None:
        """Uses slots without waiting for them, even beyond the limit."""
        self._usage_of(route).spent += [self._timing.clock() + route.limit.seconds] * slots
        self._grant(route)

    def _usage_of(self, route: Route) -> _Usage:
        if route not in self._usage:
            now = self._timing.clock()
            self._usage = {
                other: usage
                for other, usage in self._usage.items()
                if usage.waiting or usage.held or (usage.spent and usage.spent[-1] > now)
            } | {route: _Usage()}
        return self._usage[route]

    def _grant(self, route: Route) -> None:
        usage, now = self._usage_of(route), self._timing.clock()
        while usage.spent and usage.spent[0] <= now:
            usage.spent.popleft()
        while usage.waiting and usage.has_room_for(usage.waiting[0]):
            usage.held.append(ticket := usage.waiting.pop(0))
            ticket.granted.set_result(None)
        if usage.waiting and usage.spent:
            self._timers.start(route, partial(self._grant_later, route), repeat=True)

    async def _grant_later(self, route: Route) -> None:
        usage = self._usage_of(route)
        if usage.waiting and usage.spent:
            await self._timing.sleep(max(usage.spent[0] - self._timing.clock(), SHORTEST_SLEEP))
            self._grant(route)
