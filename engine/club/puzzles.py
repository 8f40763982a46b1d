"""Which puzzle someone gets, and what their tries at it do to their rating and streak."""

from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.learning import puzzles
from engine.learning.progress import Progress
from engine.learning.puzzles import Puzzle
from engine.preferences import Server
from engine.session.clock import DAY, MINUTE
from engine.store import servers, solving
from engine.store.solving import Tried
from engine.tables.access import Caller
from engine.tables.transactions import Transactions
from engine.venue import server_of

_KEPT_BACK = 30
"""The coming daily puzzles that nobody is given beforehand."""
_RETRY = MINUTE
_MOST_EXCUSED = 30
"""In days, and well within the time for which outages are on record."""


class Assignment(NamedTuple):
    """Names a puzzle and, if it was set as a daily puzzle, its day."""

    puzzle: Puzzle
    day: date | None = None

    @property
    def key(self) -> tuple[int, int]:
        return self.puzzle.number, self.day.toordinal() if self.day else 0


class Score(NamedTuple):
    tried: Tried
    rating: int
    change: int
    streak: int


class Puzzles:
    """Sets puzzles and keeps their scores. A day begins at midnight UTC."""

    def __init__(self, transactions: Transactions) -> None:
        self._database, self._now = transactions.database, transactions.now
        self._chance, self._credits = transactions.chance, transactions.credits

    def today(self) -> date:
        return datetime.fromtimestamp(self._now(), UTC).date()

    def daily(self) -> Assignment:
        today = self.today()
        return Assignment(puzzles.daily(today), today)

    async def next_for(self, caller: Caller) -> Assignment:
        """Picks today's puzzle or, once that is solved or shown, one at the caller's level."""
        daily = self.daily()
        async with self._database.read() as db:
            tried = await solving.tried(db, caller.user_id, *daily.key)
            if not (tried and (tried.solved or tried.shown)):
                return daily
            progress = await solving.progress(db, caller.user_id)
            seen = await solving.seen(db, caller.user_id)
        coming = (puzzles.daily(self.today() + timedelta(days)) for days in range(_KEPT_BACK))
        avoided = seen | {one.number for one in coming}
        return Assignment(puzzles.near(progress.rating, self._chance, avoided))

    async def score(self, caller: Caller, which: Assignment) -> Score:
        async with self._database.read() as db:
            tried = await solving.tried(db, caller.user_id, *which.key) or Tried()
            progress = await self._excused(db, caller, await solving.progress(db, caller.user_id))
        return Score(tried, progress.rating, 0, progress.streak_on(self.today()))

    async def note(self, caller: Caller, which: Assignment, event: Tried) -> Score:
        """Records a try at a puzzle. Only the first is rated, and none counts once it is solved."""
        async with self._database.write() as db:
            before = await self._excused(
                db, caller, await solving.lock_progress(db, caller.user_id)
            )
            earlier = await solving.tried(db, caller.user_id, *which.key)
            tried = Tried(*map(max, earlier or event, event))
            if earlier and earlier.solved:
                tried = earlier
            after = self._advanced(before, which, tried, is_first=earlier is None)
            await solving.keep_tried(db, caller.user_id, *which.key, tried)
            await solving.keep_progress(db, caller.user_id, after)
        change = after.rating - before.rating
        return Score(tried, after.rating, change, after.streak_on(self.today()))

    async def servers_due(self) -> AsyncIterator[Server]:
        """Yields the servers whose daily puzzle is due. Each is soon due again unless `posted`."""
        # Read first: the sweep skips its queries only while this process has committed nothing.
        while await self._database.query(solving.is_any_due, self._now()):
            async with self._database.write() as db:
                server = await solving.claim_server(db, self._now(), self._now() + _RETRY)
                if server is None:
                    return
                wanted = server.house_rules.puzzle_channel is not None
                if not wanted or await servers.is_removed(db, server.id):
                    await solving.set_puzzle_time(db, server.id, self._next_midnight())
                    continue
            yield server

    async def posted(self, server: Server) -> None:
        await self._database.commit(solving.set_puzzle_time, server.id, self._next_midnight())

    async def _excused(self, db: AsyncConnection, caller: Caller, progress: Progress) -> Progress:
        """Carries a streak over the missed days, if the bot was down on each of them."""
        missed = range(progress.last_day + 1, self.today().toordinal())
        if not (progress.streak and 0 < len(missed) <= _MOST_EXCUSED):
            return progress
        for day in missed:
            if not await self._credits.excuses(db, server_of(caller.venue), date.fromordinal(day)):
                return progress
        return replace(progress, last_day=missed[-1])

    def _advanced(
        self, progress: Progress, which: Assignment, tried: Tried, *, is_first: bool
    ) -> Progress:
        if is_first:
            progress = progress.rated(which.puzzle.rating, solved=tried.solved)
        # Whoever began before midnight may finish after it.
        in_time = which.day and timedelta(0) <= self.today() - which.day <= timedelta(1)
        if which.day and in_time and tried.solved and not tried.shown:
            return progress.with_daily(which.day)
        return progress

    def _next_midnight(self) -> float:
        return (self._now() // DAY + 1) * DAY
