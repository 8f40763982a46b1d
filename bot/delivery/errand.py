"""One game's deliveries in this process.

They go in rounds. A round is one write to the database, which records the jobs that are back and
claims the next ones. The jobs then run side by side, so a slow message holds up no other.
"""

import asyncio
from collections.abc import Callable
from functools import reduce
from time import perf_counter
from typing import NamedTuple

from bot.delivery.boards import Boards, Spot
from bot.delivery.depot import Depot
from bot.delivery.plan import Job, Plan, Tap, released
from bot.delivery.wants import Wants
from bot.delivery.writing import Writing
from engine.store import due, tables
from engine.table import Table

GRACE = 0.25
"""How long a job that is back waits for the others, so that one round records them all."""
SOON = 3
"""What is due later than this is left to the sweep."""

Amendment = Callable[[Boards], Boards]


class Offer(NamedTuple):
    spot: Spot
    tap: Tap
    taken: asyncio.Future[bool]

    def settle(self, *, taken: bool) -> None:
        if not self.taken.done():
            self.taken.set_result(taken)


class Errand:
    def __init__(self, game_id: int, depot: Depot, when_done: Callable[[], object]) -> None:
        self._game_id, self._depot, self._when_done = game_id, depot, when_done
        self._table: Table | None = None
        """Saves a load. If it is out of date, the round's compare-and-swap finds out."""
        self._wants: Wants | None = None
        self._amendments: list[Amendment] = []
        self._offers: list[Offer] = []
        self._slots: dict[Spot, float] = {}
        """When the rate limit has room for each message that is waiting for it."""
        self._running = 0
        self._dirty = False
        self._rounds: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None

    def wake(self, table: Table | None = None) -> asyncio.Task[None]:
        """Asks for a round, with a game that has just been read or else is loaded afresh."""
        self._table = table
        return self._again()

    def amend(self, amendment: Amendment) -> None:
        self._amendments.append(amendment)
        self.wake()

    def offer(self, table: Table, spot: Spot, tap: Tap) -> asyncio.Future[bool]:
        self._offers.append(Offer(spot, tap, asyncio.get_running_loop().create_future()))
        self.wake(table)
        return self._offers[-1].taken

    @property
    def stalled(self) -> bool:
        """Whether a round has failed, and left something that the database does not know of."""
        return bool(self._amendments) and not (self._rounds or self._running)

    def cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _again(self) -> asyncio.Task[None]:
        self._dirty = True
        self.cancel_alarm()
        self._rounds = self._rounds or self._depot.background.start(self._go())
        return self._rounds

    def _again_in(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if self._alarm is None or loop.time() + seconds < self._alarm.when():
            self.cancel_alarm()
            self._alarm = loop.call_later(seconds, self._again)

    async def _go(self) -> None:
        try:
            while self._dirty:
                self._dirty = False
                await self._round()
        finally:
            self._rounds = None
            while self._offers:
                self._offers.pop().settle(taken=False)
            if not self._running:
                self._table = self._wants = None
                if not (self._alarm or self._amendments):
                    self._when_done()

    async def _round(self) -> None:
        offers, amendments = list(self._offers), list(self._amendments)
        known, self._table = self._table, None
        table = known or await self._depot.host.table(self._game_id)
        if table is None:  # Deleted, with all that was known of its messages.
            self._amendments.clear()
            return
        boards = reduce(lambda so_far, amend: amend(so_far), amendments, Boards.read(table.boards))
        now, taps = self._depot.host.now(), {offer.spot: offer.tap for offer in offers}
        if self._wants is None or self._wants.table.session is not table.session:
            self._wants = Wants(table)
        plan = Plan(self._wants, boards, taps, self._depot.claims, self._admit, now)
        try:
            stored = await self._store(table, plan)
        except tables.Conflict:
            self._dirty = True
            return
        if not self._dirty:
            self._table = stored
        del self._offers[: len(offers)], self._amendments[: len(amendments)]
        self._start(stored, plan, offers)
        self._wait_for([retry - now for retry in plan.retries if retry - now < SOON])

    async def _store(self, table: Table, plan: Plan) -> Table:
        text = plan.boards.text()
        if (text, plan.due_at) == (table.boards, table.deliver_at):
            return table
        async with self._depot.host.database.begin() as db:
            return await due.save_boards(db, table, text, plan.due_at)

    def _admit(self, spot: Spot, calls: int) -> bool:
        if spot not in self._slots:
            self._slots[spot] = perf_counter() + self._depot.pacer.wait()
            self._depot.pacer.book(calls)
        return self._slots[spot] <= perf_counter()

    def _start(self, table: Table, plan: Plan, offers: list[Offer]) -> None:
        self._slots = {spot: self._slots[spot] for spot in plan.held_back}
        waiting = {offer.tap: offer for offer in offers}
        for job in plan.jobs:
            self._running += 1
            self._depot.background.start(self._write(table, job, job.tap and waiting.pop(job.tap)))
        for offer in waiting.values():
            offer.settle(taken=False)

    def _wait_for(self, retries: list[float]) -> None:
        for seconds in [*retries, *(slot - perf_counter() for slot in self._slots.values())]:
            self._again_in(max(seconds, 0.001))

    async def _write(self, table: Table, job: Job, offer: Offer | None) -> None:
        try:
            written = await Writing(table, job, self._depot).run()
            self._amendments.append(
                lambda boards: boards.putting(job.spot, released(boards.at(job.spot), job, written))
            )
        finally:
            self._running -= 1
            if offer:
                offer.settle(taken=True)
            if self._running:
                self._again_in(GRACE)
            else:
                self._again()
