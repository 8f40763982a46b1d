"""Nothing waits for ever: neither for a worker, nor for one of the sweep's jobs."""

import sys
from dataclasses import replace

import psutil
import pytest

from engine.database.connection import Database
from fake_discord import BotProcess, FakeDiscord, quick_bot
from fake_discord.model import Permission
from tests import en
from tests.loopback.real_bot.scene import LONG, QUICK_SWEEP, Scene
from tests.loopback.real_bot.test_rounds import card, entered

WITH_LITTLE_PATIENCE = """
import runpy, engine.computer.worker
engine.computer.worker.SECONDS_FOR_EACH_TRY = 1, 120
runpy.run_module("fake_discord.quick_bot", run_name="__main__")
"""


@pytest.fixture
async def scene(database_url):
    database = Database(database_url)
    async with FakeDiscord(keep_files=False) as discord:
        discord.deadlines.acknowledge = LONG
        yield Scene(discord, database)
    await database.dispose()


def workers(bot):
    children = psutil.Process(bot.pid).children()
    living = (one for one in children if one.status() != psutil.STATUS_ZOMBIE)
    return [one for one in living if "spawn_main" in " ".join(one.cmdline())]


async def test_a_stopped_worker_and_a_dead_one_halt_no_game_and_no_pairing(scene, database_url):
    command = [sys.executable, "-c", WITH_LITTLE_PATIENCE, *quick_bot.command(QUICK_SWEEP)[-2:]]

    async def get_a_reply(move):
        before = len((await scene.table()).session.state.moves)
        await scene.say(scene.alice, "move", move=move)
        await scene.stored(lambda table: len(table.session.state.moves) == before + 2)

    async with BotProcess(scene.discord, database_url=database_url, command=command) as bot:
        await scene.lobby(with_bob=False)
        await scene.say(scene.alice, "computer", level="easy")
        await scene.say(scene.alice, "start")
        await scene.say(scene.alice, "setup", good="b1 c1 d2 e2")
        await scene.stored(lambda table: table.session.turn.number > 0)

        [stopped], logged = workers(bot), len(bot.log)
        stopped.suspend()
        await get_a_reply("b2a2")
        assert "A worker gave no answer in 1 s" in bot.log[logged:]
        assert stopped not in workers(bot)

        [dying] = workers(bot)
        dying.kill()
        await get_a_reply("a2b2")
        assert "A worker has died" in bot.log

        cup = scene.another()
        entrants = await entered(cup, ["dora", "emi", "finn", "gus"], format="swiss")
        [stopped], logged = workers(bot), len(bot.log)
        stopped.suspend()
        await cup.press(cup.alice, card(cup), en.START)
        await cup.until(lambda: all(map(cup.dm, entrants)))
        assert "A worker gave no answer in 1 s" in bot.log[logged:]

        workers(bot)[0].suspend()
        assert await bot.terminate() == 0
    assert "work in hand" not in bot.log
    assert "Traceback" not in bot.log


async def test_a_job_that_hangs_is_cut_off_and_done_by_a_later_sweep(scene, database_url):
    command = quick_bot.command(replace(QUICK_SWEEP, call=10 * LONG, job=3))
    scene.channel.guild.granted[scene.alice.id] = Permission.MANAGE_GUILD
    async with BotProcess(scene.discord, database_url=database_url, command=command) as bot:
        hold = scene.faults.hold("POST", scene.path())
        await scene.say(scene.alice, "server", puzzles=scene.channel)
        await hold.arrived(LONG)
        await scene.until(lambda: scene.writes(scene.channel, "post"))
    assert "The job Announcements.post_puzzles was cut off after 3 s" in bot.log
