"""Fair ratings, and computing them anew after a void."""

import asyncio
from collections import Counter, defaultdict
from itertools import combinations, cycle, islice
from random import Random

import pytest
from sqlalchemy import select

from engine.background import Background
from engine.database import schema
from engine.results import Rating, Result, Unrated, rate
from engine.session.clock import DAY
from engine.store import ladders
from engine.tables import Right, Tables
from tests.engine.tables import (
    ANN,
    BOB,
    CEM,
    HERE,
    NOW,
    SERVER,
    ask,
    club_of,
    win,
)


@pytest.fixture
def club(tables):
    yield club_of(tables)
    tables.pool.close()


def manager():
    return ask(CEM, HERE, Right.MANAGE)


async def stored(database):
    async with database.read() as db:
        rows = await db.execute(select(schema.ratings))
        return {row.user_id: (Rating(row.mu, row.sigma), row.win, row.loss) for row in rows}


def after(history):
    """What `stored` gives for these pairs of a winner and a loser."""
    ratings, won, lost = defaultdict(Rating), Counter(), Counter()
    for winner, loser in history:
        before = ratings[winner], ratings[loser]
        ratings[winner], ratings[loser] = rate(before, [Result.WIN, Result.LOSS])
        won[winner] += 1
        lost[loser] += 1
    return {one: (rating, won[one], lost[one]) for one, rating in ratings.items()}


async def test_five_games_a_day_are_rated_between_the_same_two(database):
    now = [NOW]
    tables = Tables(database, Random(1), lambda: now[0], Background())
    games = [await win(tables, *pair) for pair in [(ANN, BOB), (BOB, ANN)] * 3]
    assert [view.unrated for view in games] == [None] * 5 + [Unrated.TOO_OFTEN]
    assert (await win(tables, ANN, CEM)).me.rating
    now[0] += DAY
    assert (await win(tables, ANN, BOB)).me.rating


async def test_a_void_gives_the_ratings_of_a_long_history_without_that_game(tables, club, database):
    pairs = islice(cycle(combinations(range(1, 7), 2)), 53)
    history = [pair if index % 3 else pair[::-1] for index, pair in enumerate(pairs)]
    games = [await win(tables, *pair) for pair in history]
    assert await stored(database) == after(history)

    await club.moderation.void(manager(), games[1].id)
    await win(tables, 1, 7)  # Before the recount has run.
    await club.recount.run()

    del history[1]
    assert await stored(database) == after([*history, (1, 7)])


async def test_a_forgotten_opponent_counts_with_the_rating_that_they_had(tables, club, database):
    history = [(3, 4), (5, 1), (1, 2), (1, 3)]
    games = [await win(tables, *pair) for pair in history]
    await club.erasure.forget(3, lambda _: asyncio.sleep(0))

    for game in games[1:3]:
        await club.moderation.void(manager(), game.id)
    await club.recount.run()

    expected = after([(3, 4), (1, 3)])
    assert await stored(database) == {one: expected[one] for one in (1, 4)}


async def test_a_recount_that_has_been_overtaken_does_not_hide_the_next_void(
    tables, club, database
):
    games = [await win(tables, ANN, BOB) for _ in range(3)]
    await club.moderation.void(manager(), games[0].id)
    async with database.read() as db:
        (seen_by_a_slow_process,) = await ladders.to_recount(db)
    await club.recount.run()
    await club.moderation.void(manager(), games[1].id)

    async with database.write() as db:
        locked = await ladders.lock(db, SERVER, "geister")

    assert locked.pending_void not in (0, seen_by_a_slow_process.pending_void)


async def test_a_ban_hides_a_member_from_a_final_table_until_it_is_lifted(tables, club):
    async def table(asker=CEM):
        found = await club.records.leaderboard(ask(asker), "geister", 1)
        return [(one.place, one.user_id) for one in found]

    for _ in range(2):
        await win(tables, ANN, BOB)
    await club.moderation.ban(manager(), ANN)
    await club.moderation.end_season(manager(), 1)
    assert await table() == await table(ANN) == [(1, BOB)]

    await club.moderation.unban(manager(), ANN)
    assert await table() == [(1, ANN), (2, BOB)]

    await club.moderation.ban(manager(), BOB)
    assert await table() == [(1, ANN)]
