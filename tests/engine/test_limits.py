"""A limit outlasts being forgotten for as long as it runs, and no longer."""

import asyncio
from random import Random
from types import SimpleNamespace

import pytest

from engine.background import Background
from engine.games.game import Pace
from engine.refusal import Reason
from engine.results import Unrated
from engine.session import commands
from engine.session.clock import DAY, HOUR
from engine.store import personal_data
from engine.tables import Right, Tables
from engine.tournament import terms
from engine.tournament.state import System
from tests.engine.tables import ANN, BOB, CEM, HERE, NOW, ask, club_of, race, win


@pytest.fixture
def time():
    return SimpleNamespace(now=NOW)


@pytest.fixture
def tables(database, time):
    return Tables(database, Random(1), lambda: time.now, Background())


@pytest.fixture
def club(tables):
    yield club_of(tables)
    tables.pool.close()


@pytest.fixture
def kept(club, database):
    """Forgets a member and prunes, and gives the SQL tables that still name them."""

    async def kept(user_id):
        await club.erasure.forget(user_id, lambda _: asyncio.sleep(0))
        await club.erasure.clean_up()
        found = await database.query(personal_data.rows_naming, user_id)
        return {name for name, rows in found.items() if rows}

    return kept


@pytest.mark.parametrize("loser", [BOB, 1], ids=["higher id", "lower id"])
async def test_five_rated_games_a_day(tables, time, kept, loser):
    unrated = []
    for _ in range(6):
        unrated.append((await win(tables, ANN, loser)).unrated)
        assert await kept(loser) == {"meetings"}
    assert unrated == [None] * 5 + [Unrated.TOO_OFTEN]

    midnight = (NOW // DAY + 1) * DAY
    time.now = midnight - 1
    assert await kept(loser) == {"meetings"}
    time.now = midnight
    assert await kept(loser) == set()
    assert (await win(tables, ANN, loser)).me.rating


async def test_a_voided_game_is_not_one_of_the_five(tables, club):
    games = [await win(tables, ANN, BOB) for _ in range(5)]

    await club.moderation.void(ask(CEM, HERE, Right.MANAGE), games[0].id)

    unrated = [(await win(tables, ANN, BOB)).unrated for _ in range(2)]
    assert unrated == [None, Unrated.TOO_OFTEN]


@pytest.mark.parametrize("starts", [True, False])
async def test_a_kick(tables, kept, starts):
    lobby = await tables.join(ask(ANN), None)
    await tables.join(ask(BOB), None)
    await tables.submit(ask(ANN), lobby.id, commands.Kick(number=1))

    assert await kept(BOB) == {"kicks"}
    assert await race(tables.join(ask(BOB), None)) == [Reason.KICKED]

    if starts:
        await tables.join(ask(CEM), None, commands.Start())
    else:
        await tables.submit(ask(ANN), lobby.id, commands.Leave())
    assert await kept(BOB) == set()


@pytest.mark.parametrize("forgotten", [ANN, BOB], ids=["challenger", "challenged"])
async def test_the_limit_on_challenges(tables, time, kept, forgotten):
    for hour in range(3):
        time.now = NOW + hour * HOUR
        await tables.challenges.issue(ask(ANN), ask(BOB), None)
        assert await kept(forgotten) == {"challenges"}
        again = tables.challenges.issue(ask(ANN), ask(BOB), None)
        assert await race(again) == [Reason.CHALLENGED_LATELY]

    time.now += DAY - 1
    assert await kept(forgotten) == {"challenges"}
    time.now += 1
    assert await kept(forgotten) == set()


async def advance(club, cup):
    return [table_id async for table_id in club.director.advance(cup) if table_id]


async def cup_of_four(club, system=System.SWISS):
    organiser = ask(ANN, HERE, Right.ORGANISE)
    cup = await club.tournaments.create(
        organiser, "Cup", system, Pace.DAILY, terms.chosen(Pace.DAILY)
    )
    for user_id in (ANN, BOB, CEM, 4):
        await club.tournaments.enter(ask(user_id), cup.id)
    return cup.id


async def start(club, cup):
    await club.tournaments.start(ask(ANN, HERE, Right.ORGANISE), cup)
    return await advance(club, cup)


async def test_one_place_in_a_tournament(tables, club, kept):
    cup = await cup_of_four(club)
    assert await kept(BOB) == set()  # Before the start, there is no place to keep.
    await club.tournaments.enter(ask(BOB), cup)
    games = await start(club, cup)

    for _ in range(2):
        assert await kept(BOB) == {"former_entrants"}
        view = await club.tournaments.enter(ask(BOB), cup)
        assert (len(view.standings), view.entrant(BOB).withdrawn) == (4, False)

    await kept(BOB)
    for table_id in games:
        view = await tables.view(ask(ANN), table_id)
        await race(tables.submit(ask(view.players[0].user_id or ANN), table_id, commands.Resign()))
    await advance(club, cup)
    assert await race(club.tournaments.enter(ask(BOB), cup)) == [Reason.ENTRY_CLOSED]
    assert await kept(BOB) == set()


async def test_no_place_is_kept_in_a_round_robin(club, kept):
    await start(club, await cup_of_four(club, System.ROUND_ROBIN))
    assert await kept(BOB) == set()
