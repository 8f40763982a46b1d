"""A clock runs out by an alarm of its own. This bot's sweep comes too seldom to help."""

import time
from dataclasses import replace

import pytest
import pytest_asyncio
from sqlalchemy import update

from benchmarks.soak.scratch import scratch_database
from bot.timing import Timing
from engine.database.connection import Database
from engine.database.schema import games
from engine.games.game import TIME
from engine.session import log
from fake_discord import BotProcess, FakeDiscord, quick_bot
from tests import en
from tests.loopback.real_bot.scene import LONG, Scene
from tests.web.browser import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def unswept():
    async with FakeDiscord(keep_files=False) as discord, scratch_database(None) as url:
        discord.deadlines.acknowledge = LONG
        command, database = quick_bot.command(Timing(sweep=3600)), Database(url)
        async with BotProcess(discord, database_url=url, command=command) as bot:
            yield bot, Scene(discord, database)
        await database.dispose()


async def put_bob_on_turn(scene, seconds_left):
    await scene.lobby()
    await scene.say(scene.alice, "option clock", minutes=1)
    await scene.say(scene.alice, "start")
    await scene.arrange()
    table = await scene.table()
    bob = table.session.player(table.number_of(scene.bob.id))
    session = table.session.with_player(replace(bob, spent=60 - seconds_left))
    async with scene.database.write() as db:
        await db.execute(update(games).filter_by(id=table.id).values(session=log.dump(session)))
    await scene.say(scene.alice, "move", move="b2b3")


async def lost_on_time(scene):
    """The seconds that Bob's turn lasted, and how many of them were credited."""
    await scene.stored(lambda table: table.session.ended_at)
    table = await scene.converged()
    session, alice = table.session, table.number_of(scene.alice.id)
    assert (session.outcome.ending, session.outcome.winners) == (TIME, (session.seat(alice),))
    assert en.YOUR_TIME_RAN_OUT in scene.dm(scene.bob).content
    return session.ended_at - session.player(alice).acted_at, session.turn_credit


async def test_a_clock_runs_out_with_no_tap_and_no_sweep_and_never_early(unswept):
    scene = unswept[1].another()
    await put_bob_on_turn(scene, seconds_left=1.5)
    shown = await scene.stored(lambda table: table.outbox.shown_at)
    lasted, credited = await lost_on_time(scene)
    assert lasted >= 1.5 + credited
    assert credited >= shown.outbox.shown_at - shown.session.turn_began - 0.001


async def test_a_clock_stands_still_while_the_bot_is_down(unswept):
    bot, scene = unswept[0], unswept[1].another()
    await put_bob_on_turn(scene, seconds_left=5)
    await bot.kill()
    killed_at = time.time()
    await bot.start(connect=False)
    await scene.until(lambda: scene.discord.traffic.calls[-1].kind == "get_me")
    down_for = time.time() - killed_at
    await bot.connected()
    lasted, credited = await lost_on_time(scene)
    assert credited >= down_for
    assert lasted >= 5 + credited


@pytest.mark.parametrize("cut", [False, True], ids=["and goes on", "and is resumed"])
async def test_a_clock_stands_still_while_the_gateway_is_silent(unswept, cut):
    bot, scene = unswept[0], unswept[1].another()
    await put_bob_on_turn(scene, seconds_left=3)
    await scene.converged()
    logged, gateway = len(bot.log), scene.discord.gateway

    gateway.begin_silence()
    scene.discord.slash(scene.bob, scene.channel, "move", move="e5e4")
    await eventually(lambda: "is silent" in bot.log[logged:])
    assert (await scene.table()).session.ended_at is None
    gateway.end_silence(cut=cut)

    table = await scene.stored(lambda one: len(one.session.state.moves) == 2 or one.session.outcome)
    assert table.session.outcome is None


async def test_a_silence_that_is_over_before_the_flag_is_noticed_gives_the_move_its_time(unswept):
    scene = unswept[1].another()
    await put_bob_on_turn(scene, seconds_left=3)
    table = await scene.converged()

    scene.discord.gateway.begin_silence()
    scene.discord.slash(scene.bob, scene.channel, "move", move="e5e4")
    await eventually(lambda: time.time() > table.outbox.shown_at + 4)
    scene.discord.gateway.end_silence()

    table = await scene.stored(lambda one: len(one.session.state.moves) == 2 or one.session.outcome)
    assert table.session.outcome is None


@pytest.mark.parametrize("hang", [False, True], ids=["refusing", "hanging"])
async def test_a_clock_stands_still_while_the_api_is_down(unswept, hang):
    bot, scene = unswept[0], unswept[1].another()
    await put_bob_on_turn(scene, seconds_left=3)
    await scene.converged()
    logged = len(bot.log)

    scene.faults.begin_outage(hang=hang)
    await eventually(lambda: "API is not available" in bot.log[logged:])
    scene.faults.end_outage()

    await scene.say(scene.bob, "move", move="e5e4")
    assert (await scene.table()).session.state.moves == ("b2b3", "e5e4")
