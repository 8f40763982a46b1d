"""Which puzzle someone gets, and what their tries at it do to their rating and streak."""

from collections.abc import AsyncIterator
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club import streaks
from engine.elo import DatedRating
from engine.learning import puzzles
from engine.learning.days import ONE_DAY, Calendar
from engine.learning.progress import Progress
from engine.learning.puzzles import Puzzle
from engine.preferences import Server
from engine.session.clock import DAY, MINUTE
from engine.store import puzzle_posts, puzzle_ratings, servers, solving
from engine.store.solving import Tried
from engine.tables import callers
from engine.tables.access import Caller
from engine.tables.transactions import Transactions
from engine.venue import server_of

_KEPT_BACK = 30
"""The coming daily puzzles that nobody is given beforehand."""
_RETRY = MINUTE


class Assignment(NamedTuple):
    """Names a puzzle and, if it was set as a daily puzzle, its day."""

    puzzle: Puzzle
    day: date | None = None
    ends_at: float | None = None
    """When its day ends for the solver, if that is their present one."""

    @property
    def key(self) -> tuple[int, int]:
        return self.puzzle.number, self.day.toordinal() if self.day else 0


class Score(NamedTuple):
    tried: Tried
    rating: int
    change: int
    streak: int


class Puzzles:
    """Sets puzzles and keeps their scores. Each solver has the daily puzzle of their own date."""

    def __init__(self, transactions: Transactions) -> None:
        self._transactions, self._database = transactions, transactions.database
        self._chance, self._now = transactions.chance, transactions.now

    def for_servers(self) -> Assignment:
        """Gives the puzzle that servers post, whose day begins at midnight UTC."""
        return self._daily(Calendar())

    async def daily(self, caller: Caller) -> Assignment:
        async with self._database.read() as db:
            progress = await solving.progress(db, caller.user_id)
            return self._daily(await streaks.calendar(db, caller.user_id, progress))

    async def next_for(self, caller: Caller) -> Assignment:
        """Picks today's puzzle or, once that is solved or shown, one at the caller's level."""
        async with self._database.read() as db:
            progress = await solving.progress(db, caller.user_id)
            days = await streaks.calendar(db, caller.user_id, progress)
            daily = self._daily(days)
            tried = await solving.tried(db, caller.user_id, *daily.key)
            if not (tried and (tried.solved or tried.shown)):
                return daily
            seen = await solving.seen(db, caller.user_id)
        today = days.day_at(self._now())
        coming = (puzzles.daily(today + timedelta(ahead)) for ahead in range(_KEPT_BACK))
        avoided = seen | {one.number for one in coming}
        return Assignment(puzzles.near(progress.rating, self._chance, avoided))

    async def score(self, caller: Caller, which: Assignment) -> Score:
        async with self._database.read() as db:
            tried = await solving.tried(db, caller.user_id, *which.key) or Tried()
            stored = await solving.progress(db, caller.user_id)
            progress, today = await self._as_of_now(db, caller, stored)
        return Score(tried, progress.rating, 0, progress.streak_on(today))

    async def note(self, caller: Caller, which: Assignment, event: Tried) -> Score:
        """Records a try at a puzzle. Only the first is rated, and none counts once it is solved."""
        async with self._database.write() as db:
            stored = await solving.lock_progress(db, caller.user_id)
            before, today = await self._as_of_now(db, caller, stored)
            earlier = await solving.tried(db, caller.user_id, *which.key)
            tried = Tried(*map(max, earlier or event, event))
            if earlier and earlier.solved:
                tried = earlier
            after = _advanced(before, which, tried, today, is_first=earlier is None)
            point = DatedRating(self._now(), after.rating)
            await solving.keep_tried(db, caller.user_id, *which.key, tried, point)
            await solving.keep_progress(db, caller.user_id, after)
            if earlier is None:
                await self._count_in_server(db, caller, which.puzzle, tried)
        return Score(tried, after.rating, after.rating - before.rating, after.streak_on(today))

    async def servers_due(self) -> AsyncIterator[Server]:
        """Yields the servers whose daily puzzle is due. Each is soon due again unless `posted`."""
        # Read first: the sweep skips its queries only while this process has committed nothing.
        while await self._database.query(puzzle_posts.is_any_due, self._now()):
            async with self._database.write() as db:
                server = await puzzle_posts.claim_server(db, self._now(), self._now() + _RETRY)
                if server is None:
                    return
                wanted = server.house_rules.puzzle_channel is not None
                if not wanted or await servers.is_removed(db, server.id):
                    await puzzle_posts.set_puzzle_time(db, server.id, self._next_midnight())
                    continue
            yield server

    async def posted(self, server: Server) -> None:
        await self._database.commit(puzzle_posts.set_puzzle_time, server.id, self._next_midnight())

    def _daily(self, days: Calendar) -> Assignment:
        today = days.day_at(self._now())
        return Assignment(puzzles.daily(today), today, days.end_of(today))

    async def _as_of_now(
        self, db: AsyncConnection, caller: Caller, stored: Progress
    ) -> tuple[Progress, date]:
        """Gives the caller's progress with any days excused, and their present day."""
        days = await streaks.calendar(db, caller.user_id, stored)
        progress = await streaks.excused(self._transactions, db, caller, stored, days)
        return progress, days.day_at(self._now())

    async def _count_in_server(
        self, db: AsyncConnection, caller: Caller, puzzle: Puzzle, tried: Tried
    ) -> None:
        if server_id := server_of(caller.venue):
            await callers.keep(db, caller, server_id)  # The server's table needs their name.
            await puzzle_ratings.count(
                db, server_id, caller.user_id, puzzle.rating, self._now(), solved=tried.solved
            )

    def _next_midnight(self) -> float:
        return (self._now() // DAY + 1) * DAY


def _advanced(
    progress: Progress, which: Assignment, tried: Tried, today: date, *, is_first: bool
) -> Progress:
    if is_first:
        progress = progress.rated(which.puzzle.rating, solved=tried.solved)
    # Whoever began before midnight may finish after it.
    if which.day and which.day in (today, today - ONE_DAY) and tried.solved and not tried.shown:
        return progress.with_daily(which.day)
    return progress
