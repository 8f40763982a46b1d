"""When players could act, so that no other time is held against them.

Each process notes the stretches in which its shards took commands. Whatever lies between two
stretches is credited: a stop, a crash, a lost connection, a suspension or a jump of the clock.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import Database
from engine.session.clock import DAY
from engine.session.commands import Tick
from engine.store import due, uptime
from engine.store.table import Table
from engine.store.uptime import Stretch
from engine.venue import server_of

LONGEST_PAUSE = 20.0
"""Between two signs of life. After a longer one, the process stood still or its clock jumped."""
SILENT_DISCONNECT = 60.0
"""How long a connection may have been dead before that is noticed."""
KEPT = 90 * DAY


class Shards(NamedTuple):
    """Says how many numbered connections the front end has, and which this process holds."""

    own: Collection[int] = (0,)
    total: int = 1

    def of(self, server_id: int | None) -> int:
        """Returns a server's shard or, with no server, the shard of all private messages."""
        return ((server_id or 0) >> 22) % self.total


class Credit(NamedTuple):
    tick: Tick
    shard_down: bool
    """A shard that the table needs is down at this moment."""


class Uptime:
    def __init__(self, database: Database, now: Callable[[], float], shards: Shards) -> None:
        self._database, self._now, self._shards = database, now, shards
        self._connected: set[int] = set()
        self._interrupted = False
        self._current: dict[int, Stretch] = {}
        self._ended: list[Stretch] = []
        """Not saved yet."""

    @property
    def is_up(self) -> bool:
        return bool(self._current)

    @property
    def has_unsaved_gap(self) -> bool:
        """Tells whether there is more to save than that time has passed."""
        return self._interrupted or bool(self._ended)

    def connect(self, shard: int) -> None:
        self._connected.add(shard)
        self.beat()

    def disconnect(self, shard: int) -> None:
        self.beat()
        self._connected.discard(shard)
        self._end(shard, self._now() - SILENT_DISCONNECT)

    def interrupt(self) -> None:
        """Notes a failure of the database. The time counts as lost until `save` succeeds."""
        for shard in self._connected:
            self._end(shard, self._now() - LONGEST_PAUSE)
        self._interrupted = True

    def beat(self) -> None:
        """Notes that the process is alive. It must be called at least every `LONGEST_PAUSE`."""
        now = self._now()
        for shard in () if self._interrupted else self._connected:
            stretch = self._current.get(shard, Stretch(shard, now, now))
            if not 0 <= now - stretch.until <= LONGEST_PAUSE:
                self._ended.append(stretch)
                stretch = Stretch(shard, now, now)
            self._current[shard] = stretch._replace(until=now)

    async def save(self) -> None:
        """Stores the uptime for other processes and later runs, and copes with a clock set back."""
        self.beat()
        now, ended, own = self._now(), list(self._ended), self._shards.own
        async with self._database.write() as db:
            for stretch in [*ended, *self._current.values()]:
                await uptime.keep(db, stretch)
            ahead = (await uptime.last_seen(db, own) or now) - now
            if ahead > LONGEST_PAUSE:
                await due.bring_forward(db, ahead)
                await uptime.drop_after(db, own, now)
            if ended:  # Counted from the last stretch, since a wrong clock may be years ahead.
                await uptime.drop_before(db, own, ended[0].until - KEPT)
        del self._ended[: len(ended)]
        self._interrupted = False
        self.beat()

    async def credit(self, db: AsyncConnection, table: Table, *, assume_up: bool = False) -> Credit:
        """Computes the time that a table's players have lost, in this turn and since anyone acted.

        With `assume_up`, which a player's own request justifies, another process's shard counts
        as up since its last sign of life.
        """
        session = table.session
        needed = {self._shards.of(server_of(table.venue))}
        if session.started and session.rules.private_boards:
            needed.add(self._shards.of(None))
        turn_began = session.turn_began if session.started else session.active_at
        stretches, now = await self._since(db, needed, min(turn_began, session.active_at))
        seen = {stretch.shard for stretch in stretches if stretch.until >= now - LONGEST_PAUSE}
        if assume_up:
            stretches = _extended_to(stretches, now)
        turn_credit = _lost(stretches, needed, turn_began, now) if session.started else 0
        idle_credit = _lost(stretches, needed, session.active_at, now)
        tick = Tick(turn_credit=turn_credit, idle_credit=idle_credit)
        return Credit(tick, shard_down=not needed <= seen)

    async def lost(self, db: AsyncConnection, server_id: int, since: float) -> int:
        """Counts the seconds since a time in which nobody could act in a server."""
        needed = {self._shards.of(server_id)}
        stretches, now = await self._since(db, needed, since)
        return _lost(_extended_to(stretches, now), needed, since, now)

    async def _since(
        self, db: AsyncConnection, shards: set[int], time: float
    ) -> tuple[list[Stretch], float]:
        """Returns the stretches after a time in order, and the time up to which they are known."""
        stored = await uptime.after(db, shards, time)
        self.beat()
        # What this process knows goes before what it has stored: a stretch may have been cut short.
        known = [*stored, *self._ended, *self._current.values()]
        return sorted({one[:2]: one for one in known}.values()), self._now()

    def _end(self, shard: int, at: float) -> None:
        if stretch := self._current.pop(shard, None):
            self._ended.append(stretch._replace(until=max(stretch.since, min(stretch.until, at))))


def _extended_to(stretches: list[Stretch], now: float) -> list[Stretch]:
    """Extends each shard's last stretch to `now`, unless its process has been silent too long."""
    last = {stretch.shard: stretch for stretch in stretches}.values()
    alive = {stretch for stretch in last if stretch.until >= now - LONGEST_PAUSE}
    return [one._replace(until=now) if one in alive else one for one in stretches]


def _lost(stretches: list[Stretch], shards: set[int], since: float, now: float) -> int:
    return round(_length(gap for shard in shards for gap in _gaps(stretches, shard, since, now)))


def _gaps(
    stretches: Iterable[Stretch], shard: int, start: float, end: float
) -> Iterator[tuple[float, float]]:
    """Yields the spans in which a shard was down between two times. Some are empty."""
    for stretch in stretches:
        if stretch.shard == shard:
            yield start, min(stretch.since, end)
            start = max(start, stretch.until)
    yield start, end


def _length(gaps: Iterable[tuple[float, float]]) -> float:
    """Adds up the lengths of gaps. Where they overlap, the time counts once."""
    total, counted_until = 0.0, float("-inf")
    for start, end in sorted(gaps):
        total += max(0, end - max(start, counted_until))
        counted_until = max(counted_until, end)
    return total
