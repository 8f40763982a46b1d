"""Does what falls due at a table: the clock's ticks, and a computer's turn that was left over."""

import asyncio

from engine.background import Background
from engine.games.game import Pace
from engine.session import clock
from engine.session.state import Phase, Session
from engine.store import due, sessions
from engine.store.rows import Unreadable
from engine.store.table import Table
from engine.tables.access import Caller
from engine.tables.computer import Computer
from engine.tables.outbox import UNREADABLE_RETRY
from engine.tables.transactions import Transactions
from engine.tables.view import TableView

RETRY_SECONDS = 30
"""How long a timer is put off while a process thinks for the computer, or nobody can play."""
SOON = 20
"""A clock that runs out within this time gets an alarm, as the next sweep would be too late."""
_MOST_ALARMS = 1000
_LEEWAY = 0.5
"""Alarms are set this much later, so that a move which came in time is committed first."""
_LATE, _LATE_ON_A_CLOCK = 60, 2
"""A turn that is shown so many seconds late has its boards rewritten with the later deadline."""
_UNSTORED_SECONDS = 5
"""A sighting that no commit has stored after this time gets a commit of its own."""


class Timers:
    def __init__(
        self, transactions: Transactions, computer: Computer, background: Background
    ) -> None:
        self._transactions, self._computer, self._background = transactions, computer, background
        self._database, self._now = transactions.database, transactions.now
        self._alarms: dict[int, asyncio.TimerHandle] = {}
        transactions.listeners.append(self._notice)

    def close(self) -> None:
        for alarm in self._alarms.values():
            alarm.cancel()

    async def watch_clocks(self) -> bool:
        """Sets an alarm for each game clock that runs out soon. Tells whether any clock runs."""
        running = await self._database.query(due.clocks, _MOST_ALARMS)
        for table_id, time in running:
            if table_id not in self._alarms:
                self._set_alarm(table_id, time)
        return bool(running)

    def note_shown(self, view: TableView) -> float | None:
        """Starts the time of a turn that all whom it awaits can now see, and gives its start."""
        sightings, now = self._transactions.credits.sightings, self._now()
        if sightings.note(view, now) and view.deadline:
            late = _LATE_ON_A_CLOCK if view.strict and view.pace is Pace.LIVE else _LATE
            if now - view.turn_began > late or now > view.deadline:
                self._background.start(self._transactions.tick(view.id))
        return sightings.of_view(view)

    async def store_sightings(self) -> None:
        """Stores the sightings that no commit has followed, as when only a page showed a turn."""
        sightings = self._transactions.credits.sightings
        for table_id, at in sightings.before(self._now() - _UNSTORED_SECONDS).items():
            for table in await self._database.query(
                sessions.load_where, sessions.among([table_id])
            ):
                if table.outbox.shown_at is None and sightings.of(table) is not None:
                    await self._transactions.tick(table_id)
            sightings.drop(table_id, at)

    async def fire(self, table_id: int) -> None:
        """Does what is due at a table, or puts its timer off if nothing is due yet."""
        try:
            async with self._database.read() as db:
                table = await sessions.load(db, table_id)
                if table is None or table.session.phase is Phase.OVER:
                    return
                credit = await self._transactions.credits.of(db, table)
        except Unreadable:
            async with self._database.write() as db:
                await due.put_off(db, due.TIMERS, table_id, self._now() + UNREADABLE_RETRY)
            return
        now, session = self._now(), table.session
        ticked = clock.tick(session, credit.tick, now)
        if clock.computer_on_turn(session) is not None:
            if await self._put_off(table, now + RETRY_SECONDS):
                self._computer.start(table)
        elif ticked == session:
            await self._put_off(table, clock.next_timer(session) or now)
            self._watch_clock(table)
        elif credit.is_growing and _stage(ticked) == _stage(session):
            # A credit that is still growing would rewrite every board at every sweep.
            await self._put_off(table, min(now + RETRY_SECONDS, clock.next_timer(ticked) or now))
        else:
            await self._transactions.tick(table_id)

    async def _put_off(self, table: Table, to: float) -> bool:
        return await self._database.commit(due.move_timer, table.id, table.version, self._now(), to)

    def _notice(self, _table_id: int, table: Table | None, _caller: Caller | None) -> None:
        if table:
            self._watch_clock(table)

    def _watch_clock(self, table: Table) -> None:
        if alarm := self._alarms.pop(table.id, None):
            alarm.cancel()
        if clock.runs_to_the_second(table.session) and (time := clock.next_timer(table.session)):
            self._set_alarm(table.id, time)

    def _set_alarm(self, table_id: int, time: float) -> None:
        def ring() -> None:
            del self._alarms[table_id]
            self._background.start(self._check_clock(table_id))

        if (seconds := time - self._now()) < SOON:
            self._alarms[table_id] = asyncio.get_running_loop().call_later(seconds + _LEEWAY, ring)

    async def _check_clock(self, table_id: int) -> None:
        uptime = self._transactions.uptime
        await uptime.confirm()
        if uptime.is_up:
            await uptime.save()  # Another process may need to know that this one was up till now.
            await self.fire(table_id)


def _stage(session: Session) -> tuple[bool, bool, bool, Phase]:
    """Gives all that a tick can change in a session, apart from the credited downtime."""
    return session.warned, session.overdue, session.paused, session.phase
