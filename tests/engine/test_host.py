"""The host on a real database. Two hosts stand for two processes."""

import asyncio
from itertools import count
from random import Random

import pytest
from sqlalchemy import func, select, text

from engine import commands
from engine.games.game import Refusal
from engine.host import Host
from engine.reasons import Reason
from engine.seating import MOST_OPEN_GAMES
from engine.session import log
from engine.session.clock import DAY
from engine.store import due, records, schema, tables
from engine.store.database import connect
from engine.store.migrating import migrate
from engine.table import Caller, Place
from engine.uptime import Shards

# As large as Discord's, which a 32-bit column would not hold.
ANN, BOB, CEM, SERVER, CHANNEL = range(2**60, 2**60 + 5)
HERE = Place(CHANNEL, SERVER)
REQUESTS = count(2**61)


def ask(user_id):
    return Caller(next(REQUESTS), user_id)


@pytest.fixture
async def hosts(any_database_url):
    both = [Host(connect(any_database_url), Random(seed), lambda: 1e9) for seed in (1, 2)]
    await migrate(both[0].database)
    await both[0].table(0)  # SQLite changes to WAL on first use, which two cannot do at once.
    yield both
    for host in both:
        await host.database.dispose()


async def under_way(host, place=HERE):
    table = await host.join(place, ask(ANN), None, commands.SetFirst(number=0))
    await host.join(place, ask(BOB), None, commands.Start())
    for user_id in (ANN, BOB):
        table = await host.submit(table.id, ask(user_id), commands.Act(action="ready", step=0))
    return table


async def race(*attempts):
    """The refusals among attempts that are made at once."""
    results = await asyncio.gather(*attempts, return_exceptions=True)
    for result in results:
        if isinstance(result, Exception) and not isinstance(result, Refusal):
            raise result
    return [result.reason for result in results if isinstance(result, Refusal)]


async def rows(host, table):
    async with host.database.connect() as db:
        return await db.scalar(select(func.count()).select_from(table))


async def test_what_one_host_commits_the_other_loads_and_the_log_replays(hosts):
    table = await under_way(hosts[0])
    table = await hosts[1].submit(table.id, ask(ANN), commands.Act(action="b2b3", step=0))
    assert await hosts[0].table_in(CHANNEL) == table
    async with hosts[0].database.connect() as db:
        *_, replayed = log.replay(await tables.entries(db, table.id))
    assert replayed == table.session


async def test_snapshots_and_logs_name_nobody_and_carry_their_format(hosts):
    await under_way(hosts[0])
    async with hosts[0].database.connect() as db:
        texts = [*await db.scalars(select(schema.games.c.session))]
        texts += await db.scalars(select(schema.log.c.entry))
    assert all(stored.startswith('{"format":1,') for stored in texts)
    assert not any(str(user_id) in stored for stored in texts for user_id in (ANN, BOB))


async def test_of_three_who_join_at_once_two_sit_in_one_game(hosts):
    joins = (hosts[user % 2].join(HERE, ask(user), None) for user in (ANN, BOB, CEM))
    assert await race(*joins) == [Reason.LOBBY_FULL]
    assert await rows(hosts[0], schema.games) == 1
    assert len((await hosts[0].table_in(CHANNEL)).people) == 2


async def test_of_two_moves_at_one_step_one_counts(hosts):
    table = await under_way(hosts[0])
    moves = (
        host.submit(table.id, ask(ANN), commands.Act(action=move, step=0))
        for host, move in zip(hosts, ("b2b3", "c2c3"), strict=True)
    )
    assert await race(*moves) == [Reason.STALE]
    assert (await hosts[0].table(table.id)).session.turn.step == 1


async def test_a_repeated_request_changes_nothing_even_if_its_command_could_be_repeated(hosts):
    table = await hosts[0].join(HERE, ask(ANN), "geisterwaeldchen")
    request = ask(ANN)
    repeats = (host.submit(table.id, request, commands.SeatGuest()) for host in hosts)
    assert await race(*repeats) == [Reason.REPEATED]
    assert len((await hosts[0].table(table.id)).session.players) == 2


async def test_a_refused_command_takes_back_those_sent_with_it(hosts):
    assert await race(hosts[0].join(HERE, ask(ANN), None, commands.Start())) == [
        Reason.TOO_FEW_PLAYERS
    ]
    for table in schema.metadata.tables.values():
        assert await rows(hosts[0], table) == 0


async def test_a_player_has_a_limited_number_of_open_games(hosts):
    for channel_id in range(MOST_OPEN_GAMES):
        last = await hosts[0].join(Place(channel_id, SERVER), ask(ANN), None)
    assert await race(hosts[0].join(HERE, ask(ANN), None)) == [Reason.TOO_MANY_GAMES]
    await hosts[0].submit(last.id, ask(ANN), commands.Leave())
    assert await race(hosts[0].join(HERE, ask(ANN), None)) == []


async def test_games_that_end_at_once_are_each_rated_once(hosts):
    async def standings(server_id, resign_all):
        games = [await under_way(hosts[0], Place(next(REQUESTS), server_id)) for _ in range(3)]
        await resign_all(
            [host.submit(game.id, ask(BOB), commands.Resign()) for game in games for host in hosts]
        )
        async with hosts[0].database.connect() as db:
            return await records.standings(db, server_id, "geister")

    async def in_turn(attempts):
        for attempt in attempts:
            await race(attempt)

    together = await standings(1, lambda attempts: race(*attempts))
    assert together == await standings(2, in_turn)
    assert [(one.user_id, one.results) for one in together] == [
        (ANN, {"win": 3}),
        (BOB, {"loss": 3}),
    ]


async def test_a_due_timer_is_claimed_once_until_the_claim_runs_out(hosts):
    table = await under_way(hosts[0])

    async def claim(host, now):
        async with host.database.begin() as db:
            return await due.claim_timer(db, table.id, now, until=now + 30)

    assert sorted(await asyncio.gather(*(claim(host, 2e9) for host in hosts))) == [False, True]
    assert await claim(hosts[1], 2e9 + 30)


async def test_boards_are_not_saved_over_a_move_that_they_have_missed(hosts):
    table = await under_way(hosts[0])
    await hosts[1].submit(table.id, ask(ANN), commands.Act(action="b2b3", step=0))
    async with hosts[0].database.begin() as db:
        with pytest.raises(tables.Conflict):
            await due.save_boards(db, table, "{}", deliver_at=None)
        assert await due.deliveries(db, 1e9) == [table.id]


@pytest.mark.parametrize("query", [due.TIMERS, due.DELIVERIES])
async def test_a_sweep_reads_by_index(database_url, query):
    database = connect(database_url)
    await migrate(database)
    async with database.connect() as db:
        plan = await db.execute(text(f"EXPLAIN QUERY PLAN {query}"), {"now": 0})
        (step,) = (row.detail for row in plan)
    await database.dispose()
    assert step.startswith("SEARCH games USING INDEX")


async def test_a_turn_is_overdue_only_once_the_games_shards_were_seen_awake(any_database_url):
    database, now = connect(any_database_url), [1e9]
    await migrate(database)

    def process(shard):
        return Host(database, Random(1), lambda: now[0], Shards([shard], 2))

    dms, server = process(0), process(1)
    table = await under_way(dms, Place(CHANNEL, SERVER + 2**22))
    await server.uptime.publish()
    now[0] += 2 * DAY
    assert await dms.catch_up(table) is table

    server = process(1)
    await server.uptime.publish()
    table = await dms.catch_up(table)
    assert (table.session.overdue, table.session.turn_began) == (False, now[0])

    now[0] += 2 * DAY
    await server.uptime.publish()
    assert await server.catch_up(table) is table
    assert (await dms.catch_up(table)).session.overdue
    await database.dispose()
