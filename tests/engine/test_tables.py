"""The engine's door on a real database. Two `Tables` stand for two processes."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial
from itertools import count
from random import Random

import pytest
from sqlalchemy import select, text

from engine.background import Background
from engine.database import schema
from engine.database.connection import Database
from engine.database.migrating import migrate
from engine.refusal import Reason
from engine.session import commands, log
from engine.session.clock import DAY
from engine.store import due, sessions
from engine.store.outbox import Outbox
from engine.store.uptime import after as stretches_after
from engine.tables import Right, Shards, Tables
from engine.tables.seating import MOST_OPEN_GAMES
from engine.venue import Channel, Dm
from tests.engine.tables import (
    ANN,
    BOB,
    CEM,
    CHANNEL,
    HERE,
    NOW,
    REQUESTS,
    SERVER,
    TO_BE_RATED,
    ask,
    club_of,
    lobby_in,
    race,
    rows,
    started,
    under_way,
)


async def test_what_one_process_commits_the_other_loads_and_the_log_replays(both, database):
    table_id = await under_way(both[0])
    view = await both[1].submit(ask(ANN), table_id, commands.Act(action="b2b3", step=0))
    assert await both[0].view_here(ask(ANN)) == view
    async with database.read() as db:
        entries = map(log.Entry.model_validate_json, await sessions.entries(db, table_id))
        *_, replayed = log.replay(entries)
        assert replayed == (await sessions.load(db, table_id)).session


async def test_each_caller_gets_their_own_view_and_a_stranger_elsewhere_none(tables):
    table_id = await under_way(tables)

    async def known(caller):
        return {g.seat for g in (await tables.view(caller, table_id)).board.ghosts if g.kind}

    assert [await known(ask(one)) for one in (ANN, BOB, CEM)] == [{0}, {1}, set()]
    assert await known(ask(BOB, Dm(7))) == {1}
    elsewhere = ask(CEM, Channel(8, SERVER))
    attempts = tables.view(elsewhere, table_id), tables.submit(elsewhere, table_id, commands.Join())
    assert await race(*attempts) == [Reason.NO_GAME] * 2


async def test_a_moderator_aborts_alone_but_only_where_they_moderate(tables):
    table_id, abort = await under_way(tables), commands.VoteAbort()
    assert await race(tables.submit(ask(CEM), table_id, abort)) == [Reason.NOT_A_PLAYER]
    from_elsewhere = ask(ANN, Channel(8, SERVER), Right.MODERATE)
    assert not (await tables.submit(from_elsewhere, table_id, abort)).over
    assert (await tables.submit(ask(CEM, HERE, Right.MODERATE), table_id, abort)).over


async def test_a_venue_is_stored_as_it_was_given(tables):
    computer = commands.SeatComputer(level="easy"), commands.SetFirst(number=0), commands.Start()
    tables.transactions.listeners.clear()  # Nobody needs the computer to think.
    for venue in (Dm(1), Channel(2, SERVER), Channel(3, SERVER, parent_id=2)):
        await tables.join(ask(ANN, venue), None, *computer)
        assert (await tables.view_here(ask(ANN, venue))).venue == venue

    view = await tables.threads.new_table(ask(ANN), "geister")
    assert (await tables.view(ask(ANN), view.id)).venue.pending
    assert not await tables.threads.settle(view.id, 3)
    assert await tables.threads.settle(view.id, 4)
    assert (await tables.view(ask(ANN), view.id)).venue == Channel(4, SERVER, CHANNEL, own=True)


async def test_ids_grow_and_none_comes_again_after_a_restore(tables, database):
    async def open_some():
        return [(await lobby_in(tables, n)).id for n in range(5)]

    before = await open_some()
    async with database.write() as db:
        await db.execute(schema.games.delete())
    after = await open_some()
    assert (before, after) == (sorted(before), sorted(after))
    assert not set(before) & set(after)


async def test_a_watcher_hears_of_each_commit_and_cannot_spoil_it(tables, caplog):
    changes = []
    tables.watch(lambda _: 1 / 0)
    tables.watch(changes.append)
    caller = ask(ANN)
    view = await tables.join(caller, None)
    await race(tables.submit(ask(ANN), view.id, commands.Start()))
    assert [(one.caller, one.views.private[0]) for one in changes] == [(caller, view)]
    assert "A watcher of table" in caplog.text


async def test_snapshots_and_logs_name_nobody_and_carry_their_format(tables, database):
    await under_way(tables)
    async with database.read() as db:
        texts = [*await db.scalars(select(schema.games.c.session))]
        texts += await db.scalars(select(schema.log.c.entry))
    assert all(stored.startswith(('{"format":2,', '{"format":3,')) for stored in texts)
    assert not any(str(user_id) in stored for stored in texts for user_id in (ANN, BOB))


async def test_of_three_who_join_at_once_two_sit_at_one_table(both, database):
    joins = (both[user % 2].join(ask(user), None) for user in (ANN, BOB, CEM))
    assert await race(*joins) == [Reason.LOBBY_FULL]
    assert await rows(database, schema.games) == 1
    assert await rows(database, schema.players) == 2


async def test_of_two_moves_at_one_step_one_counts(both):
    table_id = await under_way(both[0])
    moves = (
        tables.submit(ask(ANN), table_id, commands.Act(action=move, step=0))
        for tables, move in zip(both, ("b2b3", "c2c3"), strict=True)
    )
    assert await race(*moves) == [Reason.STALE]
    assert (await both[0].view(ask(ANN), table_id)).turn.step == 1


async def test_a_repeated_request_changes_nothing_even_if_its_command_could_be_repeated(both):
    view = await both[0].join(ask(ANN), "geisterwaeldchen")
    request = ask(ANN)
    repeats = (tables.submit(request, view.id, commands.SeatGuest()) for tables in both)
    assert await race(*repeats) == [Reason.REPEATED]
    assert len((await both[0].view(request, view.id)).players) == 2


async def test_a_refused_command_takes_back_those_sent_with_it(tables, database):
    assert await race(tables.join(ask(ANN), None, commands.Start())) == [Reason.TOO_FEW_PLAYERS]
    for table in schema.metadata.tables.values():
        assert await rows(database, table) == 0


async def test_a_player_has_a_limited_number_of_open_games(tables):
    for channel_id in range(MOST_OPEN_GAMES):
        last = await tables.join(ask(ANN, Channel(channel_id, SERVER)), None)
    assert await race(tables.join(ask(ANN), None)) == [Reason.TOO_MANY_GAMES]
    await tables.submit(ask(ANN), last.id, commands.Leave())
    assert await race(tables.join(ask(ANN), None)) == []


async def test_games_that_end_at_once_are_each_rated_once(both):
    async def standings(server_id, resign_all):
        venues = [Channel(next(REQUESTS), server_id) for _ in range(3)]
        ids = [await under_way(both[0], venue, moves=TO_BE_RATED) for venue in venues]
        await resign_all(
            [one.submit(ask(BOB), id, commands.Resign()) for id in ids for one in both]
        )
        caller = ask(CEM, Channel(CHANNEL, server_id))
        return await club_of(both[0]).records.leaderboard(caller, "geister")

    async def in_turn(attempts):
        for attempt in attempts:
            await race(attempt)

    together = await standings(1, lambda attempts: race(*attempts))
    assert together == await standings(2, in_turn)
    assert [(one.user_id, one.results) for one in together] == [
        (ANN, {"win": 3}),
        (BOB, {"loss": 3}),
    ]


async def test_the_leaderboard_has_the_best_ten_and_the_caller_and_ties_share_a_place(tables):
    for loser in range(1, 13):
        table_id = await under_way(tables, players=(100 + loser, loser), moves=TO_BE_RATED)
        await tables.submit(ask(loser), table_id, commands.Resign())
    board = await club_of(tables).records.leaderboard(ask(12), "geister")
    assert [(one.place, one.user_id) for one in board] == [
        *((1, winner) for winner in range(101, 111)),
        (13, 12),
    ]


async def test_a_due_timer_is_taken_by_one_process_until_it_is_due_again(both, database):
    view = await both[0].view(ask(ANN), await under_way(both[0]))

    async def take(tables, now):
        async with tables.transactions.database.write() as db:
            return await due.move_timer(db, view.id, view.version, now, to=now + 30)

    assert sorted(await asyncio.gather(*(take(tables, 2e9) for tables in both))) == [False, True]
    assert await take(both[1], 2e9 + 30)


async def deliveries_due(tables, *, live):
    database = tables.transactions.database
    return [one async for one in due.tables(database, due.DELIVERIES, NOW, live=live)]


async def test_an_outbox_is_not_saved_over_a_move_that_it_has_missed(both):
    table_id, outboxes = await under_way(both[0]), both[0].outboxes
    views = await outboxes.load(table_id, NOW)
    await both[1].submit(ask(ANN), table_id, commands.Act(action="b2b3", step=0))
    assert not await outboxes.save(table_id, views.revision + 1, Outbox())
    assert await deliveries_due(both[0], live=False) == [table_id]


async def test_due_work_is_found_once_in_batches_and_by_pace(tables, monkeypatch):
    monkeypatch.setattr(due, "BATCH", 2)
    ids = [(await lobby_in(tables, n)).id for n in range(5)]
    live = await lobby_in(tables, CHANNEL, "geisterwaeldchen")
    assert await deliveries_due(tables, live=False) == ids
    assert await deliveries_due(tables, live=True) == [live.id]


@pytest.mark.parametrize("work", [due.TIMERS, due.DELIVERIES])
async def test_a_sweep_reads_by_index(database_url, work):
    database = Database(database_url)
    await migrate(database)
    query = due.batch(work, 0, (0, 0), live=True)
    query = query.compile(database.reader, compile_kwargs={"literal_binds": True})
    async with database.read() as db:
        (step,) = (row.detail for row in await db.execute(text(f"EXPLAIN QUERY PLAN {query}")))
    await database.dispose()
    assert step.startswith("SEARCH games USING COVERING INDEX due_")


async def test_an_outage_ends_when_a_heartbeat_is_answered_and_not_when_it_was_sent(database):
    now = [NOW]
    uptime = Tables(database, Random(1), lambda: now[0], Background()).uptime
    uptime.hear(0)
    uptime.lose(0)
    now[0] += 10
    uptime.hear(0, at=NOW + 8)

    async with database.read() as db:
        downtime = await uptime.downtime(db, {0}, NOW, assume_up=True)
    assert sum(max(0, end - start) for start, end in downtime.gaps) == 10


async def test_running_times_expire_also_if_the_bot_only_ever_restarts(database):
    for day in range(0, 360, 30):
        uptime = Tables(database, Random(1), lambda at=NOW + day * DAY: at, Background()).uptime
        uptime.hear(0)
        await uptime.save()
    kept = await database.query(stretches_after, [0], 0)
    assert sorted((one.since - NOW) / DAY for one in kept) == [210, 240, 270, 300, 330]


async def test_a_deadline_needs_proof_of_the_api_as_well_as_of_the_gateway(database):
    now = [NOW]
    tables = Tables(database, Random(1), lambda: now[0], Background())
    tables.uptime.hear(0)
    view = await started(tables, HERE, (ANN, BOB), commands.SetPace(pace="live"))
    tables.timers.note_shown(view)
    while now[0] < NOW + 310:
        now[0] += 10
        tables.uptime.hear(0)

    for answered_after, is_overdue in (299, False), (301, True):
        tables.uptime.answered_at = partial(float, NOW + answered_after)
        await tables.timers.fire(view.id)
        assert (await tables.view(ask(ANN), view.id)).overdue == is_overdue


async def test_a_turn_is_credited_while_any_shard_that_it_needs_is_down(database):
    now = [NOW]
    dms, server = (
        Tables(database, Random(1), lambda: now[0], Background(), Shards([shard], 2))
        for shard in (0, 1)
    )
    venue = Channel(CHANNEL, SERVER + 2**22)

    async def run(seconds, *processes):
        for _ in range(seconds // 10):
            now[0] += 10
            for process in processes:
                process.uptime.hear(*process.uptime.shards.own)
                await process.uptime.save()
        await dms.timers.fire(view.id)
        return await dms.view(ask(ANN), view.id)

    for shard, process in enumerate((dms, server)):
        process.uptime.hear(shard)
    live = commands.SetPace(pace="live")
    view = await started(dms, venue, (ANN, BOB), live)
    dms.timers.note_shown(view)
    await run(100, dms, server)

    while_down = await run(400, dms)
    assert (while_down.overdue, while_down.version) == (False, view.version)
    assert not (await run(200, dms, server)).overdue
    late = await run(10, dms, server)
    assert (late.overdue, late.deadline) == (True, NOW + 300 + 410)


async def test_a_moderator_who_kicks_themselves_keeps_their_seat(tables):
    lobby = await tables.join(ask(ANN), None)
    await tables.join(ask(BOB), None)

    for number, user_id in enumerate((ANN, BOB)):
        moderator = ask(user_id, rights=Right.MODERATE)
        kick = tables.submit(moderator, lobby.id, commands.Kick(number=number))
        assert await race(kick) == [Reason.KICKING_ONESELF]

    assert len((await tables.view(ask(ANN), lobby.id)).players) == 2


@pytest.mark.parametrize("elsewhere", ["challenge", "start"])
async def test_a_lobby_that_starts_just_as_its_host_sits_down_elsewhere_is_not_ended(
    tables, database, elsewhere
):
    if elsewhere == "challenge":
        lobby = await tables.join(ask(ANN), None)
        sitting_down = tables.challenges.issue(ask(ANN), ask(BOB), None)
    else:
        lobby = await tables.threads.new_table(ask(ANN), "geister")
        await tables.join(ask(ANN), None)
        other = await tables.join(ask(BOB), None)
        sitting_down = tables.submit(ask(ANN), other.id, commands.Start())
    writing, writes = database.write, count(1)

    @asynccontextmanager
    async def start_before_the_second_write():
        if next(writes) == 2:
            await tables.submit(ask(CEM, lobby.venue), lobby.id, commands.Join(), commands.Start())
        async with writing() as db:
            yield db

    database.write = start_before_the_second_write
    await sitting_down

    view = await tables.view(ask(ANN), lobby.id)
    assert (view.started, view.over) == (True, False)


async def test_a_ban_takes_someone_out_of_a_game_that_starts_just_then(tables):
    lobby = await tables.join(ask(ANN), "geisterwaeldchen")
    await tables.join(ask(BOB), None)
    committing = tables.transactions.commit

    async def start_first(work, caller=None):
        tables.transactions.commit = committing
        await tables.submit(ask(ANN), lobby.id, commands.Start())
        return await committing(work, caller)

    tables.transactions.commit = start_first
    await club_of(tables).moderation.ban(ask(CEM, rights=Right.MANAGE), BOB)

    view = await tables.view(ask(ANN), lobby.id)
    assert view.winners == (view.seat,)


async def test_the_computer_sets_up_for_its_new_seat_if_that_changes_while_it_thinks(database):
    background, dm = Background(), Dm(CHANNEL)
    tables = Tables(database, Random(1), lambda: NOW, background)
    against = commands.SeatComputer(level="easy"), commands.SetFirst(number=0), commands.Start()

    table = await tables.join(ask(ANN, dm), None, *against)
    await tables.submit(ask(ANN, dm), table.id, commands.SetFirst(number=1))
    await background.finish(60)
    tables.pool.close()

    view = await tables.view(ask(ANN, dm), table.id)
    assert view.turn.seats == (view.seat,) == (1,)
