"""What a member has achieved alone. It draws on their DM, so only they can ask for it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import tzinfo
from typing import NamedTuple

from engine.club import streaks
from engine.computer.level import Level
from engine.elo import DatedRating
from engine.games import GAMES
from engine.results import Result
from engine.store import computer_games, records, solving
from engine.tables.access import Caller
from engine.tables.transactions import Transactions


class Solving(NamedTuple):
    rating: int
    streak: int
    solved: int
    ratings: Sequence[DatedRating]
    """Version 1.1 kept none, so they need not begin with the first puzzle."""


class Profile(NamedTuple):
    against_computer: Mapping[Level, Counter[Result]]
    computer_ratings: Sequence[DatedRating]
    puzzles: Solving | None
    in_dm: Mapping[str, Counter[Result]]
    """The results in their DM, by game, for the games that `against_computer` does not cover."""
    zone: tzinfo


class Profiles:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def own(self, caller: Caller) -> Profile:
        transactions, user_id, puzzles = self._transactions, caller.user_id, None
        async with transactions.database.read() as db:
            progress = await solving.progress(db, user_id)
            days = await streaks.calendar(db, user_id, progress)
            if await solving.has_begun(db, user_id):
                progress = await streaks.excused(transactions, db, caller, progress, days)
                puzzles = Solving(
                    progress.rating,
                    progress.streak_on(days.day_at(transactions.now())),
                    await solving.count_solved(db, user_id),
                    await solving.ratings(db, user_id),
                )
            in_dm = await records.in_dm(db, user_id)
            return Profile(
                await computer_games.results(db, user_id),
                await computer_games.ratings(db, user_id),
                puzzles,
                {game: one for game, one in in_dm.items() if max(GAMES[game].seats) > 2},
                days.zone,
            )
