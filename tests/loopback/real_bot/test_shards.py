"""Two processes, each with one shard, on one PostgreSQL database."""

import asyncio
import os
import time
from contextlib import contextmanager

import psutil
import pytest
import pytest_asyncio

from benchmarks.soak.scratch import scratch_database
from bot.timing import Timing
from engine.database.connection import Database
from engine.refusal import Reason
from fake_discord import BotProcess, FakeDiscord, quick_bot
from tests import en
from tests.catalogue import says
from tests.loopback.real_bot.scene import LONG, Scene
from tests.loopback.real_bot.test_clocks import lost_on_time, put_bob_on_turn

# These run here too, since only PostgreSQL lets their transactions overlap.
from tests.loopback.real_bot.test_threads import (  # noqa: F401
    test_a_double_tap_of_new_table_opens_one,
    test_of_two_acceptances_at_once_one_takes_the_channel_and_one_a_thread,
)
from tests.web.browser import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")
shared = pytest_asyncio.fixture(scope="module", loop_scope="session")

TIMING = Timing(sweep=0.25, call=2.5)
COMMAND = quick_bot.command(TIMING)


@shared
async def discord():
    async with FakeDiscord(shard_count=2, keep_files=False) as discord:
        discord.deadlines.acknowledge = LONG
        discord.deadlines.nonce = 0  # Discord is not to cover up a second post.
        yield discord


@shared
async def url():
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set; `scripts/postgres start` prints one")
    async with scratch_database(server) as url:
        yield url


@shared
async def database(url):
    database = Database(url)
    yield database
    await database.dispose()


@shared
async def bots(discord, url):
    """They start together, on an empty database."""
    async with (
        BotProcess(
            discord, database_url=url, command=COMMAND, shard_ids=[0], connect=False
        ) as first,
        BotProcess(
            discord, database_url=url, command=COMMAND, shard_ids=[1], connect=False
        ) as second,
    ):
        await asyncio.gather(first.connected(), second.connected())
        yield first, second


@pytest.fixture
def scene(discord, database, bots):
    """In a server of shard 1, while DMs go to shard 0."""
    yield Scene(discord, database, shard=1)
    discord.faults.clear()
    assert not discord.traffic.violations
    assert not any(" ERROR " in bot.log for bot in bots)


async def test_dm_taps_move_a_game_of_the_other_shard_and_each_message_is_posted_once(scene):
    await scene.start()
    for user in (scene.alice, scene.bob):
        await scene.press(user, scene.dm(user), en.READY)
        await scene.converged()
    await scene.move(scene.alice, "b2", en.UP)
    await scene.say(scene.bob, "move", move="e5e4")
    await scene.resign(scene.alice)
    assert (await scene.converged()).session.state.moves == ("b2b3", "e5e4")
    places = scene.channel, scene.alice.dm, scene.bob.dm
    assert [len(scene.writes(place, "post")) for place in places] == [3, 1, 1]


async def test_of_two_moves_that_reach_both_processes_at_once_one_counts(scene):
    await scene.first_move()
    picked = await scene.pick(scene.alice, "b2")
    tap = scene.discord.tap(scene.alice, picked, en.UP)
    await asyncio.gather(tap.acknowledged(LONG), scene.say(scene.alice, "move", move="c2c3"))
    assert (await scene.converged()).session.state.moves in (("b2b3",), ("c2c3",))


async def test_a_message_has_one_writer_among_the_processes(scene):
    await scene.first_move()
    hold = scene.faults.hold("PATCH", scene.path())
    await scene.move(scene.alice, "b2", en.UP)
    await hold.arrived(LONG)
    held = scene.calls()[-1]
    await scene.say(scene.bob, "move", move="e5e4")
    await scene.until(lambda: "e5\xa0→\xa0e4" in scene.dm(scene.alice).content)
    assert not any(held.at < call.at < held.at + TIMING.call / 2 for call in scene.calls())
    hold.release()
    await scene.converged()


async def test_a_process_leaves_a_message_to_the_replacement_that_is_writing_it(scene, url, bots):
    async def set_limit(moves):
        command = scene.discord.slash(scene.alice, scene.channel, "option limit", moves=moves)
        command.disturbed = True  # Both processes answer it, in the end.
        await command.answered(LONG)
        return await scene.stored(lambda table: table.session.options.limit == moves)

    await scene.lobby()
    hold = scene.faults.hold("PATCH", scene.path())
    async with BotProcess(
        scene.discord, database_url=url, command=COMMAND, shard_ids=[1]
    ) as replacement:
        with paused(bots[1]):
            lease = (await set_limit(100)).outbox.lease
            await hold.arrived(LONG)
        with paused(replacement):
            assert (await set_limit(101)).outbox.lease == lease
        hold.release()
        assert (await scene.converged()).session.options.limit == 101


@contextmanager
def paused(bot):
    process = psutil.Process(bot.pid)
    process.suspend()
    try:
        yield
    finally:
        process.resume()


async def test_a_delivery_outlives_the_process_that_held_its_lease(scene, bots):
    await scene.lobby(with_bob=False)
    hold = scene.faults.hold("PATCH", scene.path())
    await scene.say(scene.bob, "join")
    await hold.arrived(LONG)
    await bots[1].kill()
    await scene.converged()
    assert en.EVERYONE_IS_HERE in scene.board.content
    await bots[1].start()


async def test_no_flag_falls_while_the_shard_of_the_dms_is_dead(scene, bots):
    await put_bob_on_turn(scene, seconds_left=3)
    table = await scene.converged()
    await bots[0].kill()
    await eventually(lambda: time.time() > table.outbox.shown_at + 4)

    assert says(await scene.say(scene.alice, "claim"), Reason.TIME_NOT_UP)

    await bots[0].start()
    lasted, credited = await lost_on_time(scene)
    assert lasted >= 3 + credited > 4
