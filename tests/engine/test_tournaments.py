"""Stored tournaments, with two processes at work."""

import asyncio

import pytest

from engine.club import Club
from engine.database import schema
from engine.games.game import Pace
from engine.refusal import Reason
from engine.session import commands
from engine.store import tournaments
from engine.tables import Right
from engine.tournament import terms
from engine.tournament.state import System, TournamentEnding
from engine.venue import Channel
from tests.engine.tables import ANN, BOB, CEM, HERE, READY, TO_BE_RATED, ask, club_of, race, rows


def organiser():
    return ask(ANN, HERE, Right.ORGANISE)


@pytest.fixture
def clubs(both):
    yield [club_of(tables) for tables in both]
    for tables in both:
        tables.pool.close()


async def advance(club, tournament_id):
    return [table_id async for table_id in club.director.advance(tournament_id) if table_id]


async def test_two_processes_open_each_game_once_and_it_is_rated_beyond_five_a_day(
    both, clubs, database
):
    creating = (
        c.tournaments.create(
            organiser(), "Cup", System.SWISS, Pace.DAILY, terms.chosen(Pace.DAILY, 1)
        )
        for c in clubs
    )
    assert await race(*creating) == [Reason.TOURNAMENT_OPEN]
    cup = (await clubs[0].tournaments.view(organiser())).id
    entrants = ANN, BOB, CEM, 4
    entering = (club.tournaments.enter(ask(one), cup) for one in entrants for club in clubs)
    assert await race(*entering) == [Reason.ALREADY_ENTERED] * 4
    starting = (club.tournaments.start(organiser(), cup) for club in clubs)
    assert await race(*starting) == [Reason.TOURNAMENT_STARTED]

    one, other = await asyncio.gather(*(advance(club, cup) for club in clubs))

    assert len(one + other) == await rows(database, schema.games) == 2
    five_today = {
        "server_id": HERE.server_id,
        "game": "geister",
        "day": int(both[0].now() // 86400),
    }
    async with database.write() as db:
        met = [{"user_id": a, "rival_id": b} for a in entrants for b in entrants if a < b]
        await db.execute(schema.meetings.insert().values(**five_today, rated=5), met)

    async def play(tables, table_id):
        players = [player.user_id for player in (await tables.view(ask(ANN), table_id)).players]
        moves = (commands.Act(action=move, step=step) for step, move in enumerate(TO_BE_RATED))
        for index, command in enumerate((READY, READY, *moves, commands.Resign())):
            view = await tables.submit(ask(players[index % 2]), table_id, command)
        assert view.me.rating

    await asyncio.gather(*map(play, both, one + other))
    await asyncio.gather(*(advance(club, cup) for club in clubs))

    view = await clubs[1].tournaments.view(ask(BOB))
    assert (view.ending, [one.points for one in view.standings]) == (
        TournamentEnding.COMPLETED,
        [1, 1, 0, 0],
    )


async def test_losing_a_server_cancels_its_tournaments_however_many_they_are(tables, database):
    club = club_of(tables)
    for channel_id in range(1, 102):
        caller = ask(ANN, Channel(channel_id, HERE.server_id), Right.ORGANISE)
        await club.tournaments.create(
            caller, "Cup", System.SWISS, Pace.DAILY, terms.chosen(Pace.DAILY)
        )

    await club.servers.lose(HERE.server_id)

    async with database.read() as db:
        assert await tournaments.ids(db, tournaments.IS_OPEN) == []


async def test_a_round_robin_is_paired_without_a_worker_process(tables):
    club = Club.around(tables.transactions, pool=None)
    cup = await club.tournaments.create(
        organiser(), "Cup", System.ROUND_ROBIN, Pace.DAILY, terms.chosen(Pace.DAILY)
    )
    for user_id in (ANN, BOB, CEM, 4):
        await club.tournaments.enter(ask(user_id), cup.id)
    await club.tournaments.start(organiser(), cup.id)

    assert len(await advance(club, cup.id)) == 2
