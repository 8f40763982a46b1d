"""When the bot could hear players and answer them.

Each process notes the stretches for which it has proof of that, shard by shard. A stretch grows
only when Discord is heard from, so whatever lies outside is in doubt, and is not held against
anyone: a stop, a crash, a silent connection, a failing API or database, or a jump of the clock.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import Database
from engine.session.clock import DAY
from engine.store import due, uptime
from engine.store.uptime import Stretch

LONGEST_PAUSE = 20.0
"""If two signs of life are further apart, the process stood still or its clock jumped."""
KEPT = 90 * DAY
"""How long a stretch stays in the database."""

Gap = tuple[float, float]
"""A time in which players could not play, from its start to its end. It may be empty."""


class Shards(NamedTuple):
    """The front end's numbered connections, each for some servers, and which this process has."""

    own: Collection[int] = (0,)
    total: int = 1

    def of(self, server_id: int | None) -> int:
        """Gives a server's shard. With no server, it gives the shard of all private messages."""
        return ((server_id or 0) >> 22) % self.total


class Downtime(NamedTuple):
    gaps: list[Gap]
    now: float
    """The time up to which the gaps are known."""
    goes_on: bool
    """One of the shards is down at this moment."""


async def _no_front_end() -> None:
    pass


class Uptime:
    def __init__(self, database: Database, now: Callable[[], float], shards: Shards) -> None:
        self._database, self._now, self.shards = database, now, shards
        self.confirm: Callable[[], Awaitable[None]] = _no_front_end
        """Has the front end ask Discord for a sign of life, and report the outcome here."""
        self.answered_at: Callable[[], float] = now
        """Gives the last moment at which the front end is known to have been able to answer."""
        self._heard: set[int] = set()
        self._can_store = self._can_answer = True
        self._has_saved = False
        self._current: dict[int, Stretch] = {}
        self._ended: list[Stretch] = []
        """The stretches that have ended and are not saved yet."""

    @property
    def is_up(self) -> bool:
        return bool(self._current)

    @property
    def has_unsaved_gap(self) -> bool:
        """Tells whether an outage has begun or ended that the database does not know of."""
        return not self._can_store or bool(self._ended)

    def hear(self, shard: int, at: float | None = None) -> None:
        """Notes proof that whatever was sent to a shard before `at`, by default now, has come.

        A new stretch begins only now, since the proof may have been held up by an outage.
        """
        now = self._now()
        at = now if at is None else at
        self._heard.add(shard)
        if self._can_store and self._can_answer:
            stretch = self._current.get(shard, Stretch(shard, now, now))
            if at - stretch.until > LONGEST_PAUSE or now < stretch.until:
                self._ended.append(stretch)
                stretch = Stretch(shard, now, now)
            self._current[shard] = stretch._replace(until=max(at, stretch.until))

    def lose(self, shard: int) -> None:
        """Notes that a shard is disconnected or silent. Its stretch ends with the last proof."""
        self._heard.discard(shard)
        self._end([shard], self._now())

    def interrupt(self) -> None:
        """Notes that the database has failed. The bot counts as down until `save` succeeds."""
        self._can_store = False
        self._end(self.shards.own, self._now() - LONGEST_PAUSE)

    def mute(self, answered_at: float) -> None:
        """Notes that Discord takes no answers. It last did at `answered_at`."""
        self._can_answer = False
        self._end(self.shards.own, max(answered_at, self._now() - LONGEST_PAUSE))

    def unmute(self) -> None:
        self._can_answer = True

    async def save(self) -> None:
        """Stores the stretches for other processes and later runs, and notices a clock set back."""
        now, ended, own = self._now(), list(self._ended), self.shards.own
        async with self._database.write() as db:
            if ended or not self._has_saved:
                # Counted from the last stretch, since a wrong clock may be years ahead.
                last = ended[0].until if ended else await uptime.last_seen(db, own)
                await uptime.drop_before(db, own, min(last or 0, now) - KEPT)
            for stretch in [*ended, *self._current.values()]:
                await uptime.keep(db, stretch)
            ahead = (await uptime.last_seen(db, own) or now) - now
            if ahead > LONGEST_PAUSE:
                await due.bring_forward(db, ahead)
                await uptime.drop_after(db, own, now)
        self._has_saved = True
        self._ended = [one for one in self._ended if one not in ended]
        if not self._can_store:
            self._can_store = True
            for shard in self._heard:
                self.hear(shard)

    async def downtime(
        self, db: AsyncConnection, shards: set[int], since: float, *, assume_up: bool = False
    ) -> Downtime:
        """Finds when any of these shards was down.

        With `assume_up`, a shard of this process that was heard a moment ago is up until now.
        Without it, the time since the last answer is in doubt too, as an outage may have begun.
        """
        stored = await uptime.after(db, shards, since - LONGEST_PAUSE)
        # What this process knows goes before what it has stored: a stretch may have been cut short.
        known = {one[:2]: one for one in (*stored, *self._ended, *self._current.values())}
        stretches, now = sorted(known.values()), self._now()
        last = {stretch.shard: stretch for stretch in stretches}.values()
        alive = {one for one in last if self._may_go_on(one, now)}
        if assume_up:
            own = {one for one in alive if one.shard in self.shards.own}
            stretches = [one._replace(until=now) if one in own else one for one in stretches]
        gaps = [gap for shard in shards for gap in _gaps(stretches, shard, since, now)]
        if not assume_up:
            gaps.append((self.answered_at(), now))
        return Downtime(gaps, now, goes_on=not shards <= {one.shard for one in alive})

    def _may_go_on(self, stretch: Stretch, now: float) -> bool:
        has_ended = stretch.shard in self.shards.own and stretch.shard not in self._current
        return not has_ended and stretch.until >= now - LONGEST_PAUSE

    def _end(self, shards: Iterable[int], at: float) -> None:
        for stretch in filter(None, [self._current.pop(shard, None) for shard in shards]):
            self._ended.append(stretch._replace(until=max(stretch.since, min(stretch.until, at))))


def length(gaps: Iterable[Gap], since: float, until: float) -> float:
    """Adds up the parts of the gaps between two times. Where they overlap, time counts once."""
    total, counted_until = 0.0, since
    for start, end in sorted(gaps):
        if (seconds := min(end, until) - max(start, counted_until)) > 0:
            total, counted_until = total + seconds, end
    return total


def _gaps(stretches: Iterable[Stretch], shard: int, start: float, end: float) -> Iterator[Gap]:
    """Yields the times between `start` and `end` that none of a shard's stretches covers."""
    for stretch in stretches:
        if stretch.shard == shard:
            yield start, min(stretch.since, end)
            start = max(start, stretch.until)
    yield start, end
