"""The process is killed, or its database is locked."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
import pytest_asyncio
from sqlalchemy import delete, insert

from bot.screens.refusals import Obstacle
from engine.database.connection import Database
from engine.database.schema import games
from engine.database.url import sqlite_file
from fake_discord import BotProcess, FakeDiscord, Fault, quick_bot
from tests import en
from tests.catalogue import says
from tests.loopback.real_bot.scene import LONG, QUICK_TIMEOUTS, WOOD, Scene

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_locked_database_says_not_saved_and_the_bot_recovers(scene, url):
    await scene.first_move()
    picked = await scene.pick(scene.alice, "b2")
    with closing(sqlite3.connect(sqlite_file(url), timeout=LONG)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        answer = await scene.press(scene.alice, picked, en.UP)
    assert answer.ephemeral
    assert says(answer, Obstacle.NOT_SAVED)
    assert (await scene.table()).session.state.moves == ()
    await scene.press(scene.alice, picked, en.UP)
    assert (await scene.converged()).session.state.moves == ("b2b3",)


async def test_after_a_kill_old_buttons_work_and_a_post_in_doubt_is_not_doubled(scene, bot):
    lobby, setup, wood, posting = (scene.another() for _ in range(4))
    await asyncio.gather(
        scene.first_move(), lobby.lobby(), setup.start(), wood.start(WOOD), posting.lobby(WOOD)
    )
    picked = await scene.pick(scene.alice, "b2")
    hold = scene.faults.hold("POST", posting.path(), after=True)
    await posting.say(posting.alice, "start")
    await hold.arrived(LONG)
    await bot.restart()
    for game, message, label in (
        (scene, picked, en.UP),
        (lobby, lobby.board, en.START),
        (setup, setup.dm(setup.alice), en.READY),
        (wood, wood.board, en.ROLL),
    ):
        before = await game.table()
        await game.discord.tap(game.alice, message, label).acknowledged(LONG)
        await game.stored(lambda table, before=before: table.version == before.version + 1)
        await game.converged()
    await posting.converged()
    assert len(posting.writes(posting.channel, "post")) == 2  # The lobby, then the board.


@pytest_asyncio.fixture(loop_scope="session")
async def impatient(database_url):
    """A bot of its own, whose calls time out quickly, and a scene for it."""
    async with FakeDiscord(keep_files=False) as discord:
        discord.deadlines.acknowledge = LONG
        command, database = quick_bot.command(QUICK_TIMEOUTS), Database(database_url)
        async with BotProcess(discord, database_url=database_url, command=command) as bot:
            yield bot, Scene(discord, database)
        await database.dispose()


async def test_an_edit_that_outlives_its_writer_or_its_timeout_is_written_over(impatient):
    bot, killed = impatient
    timed_out = killed.another()
    await asyncio.gather(killed.lobby(), timed_out.lobby())
    for game in (killed, timed_out):
        hold = await hold_an_edit(game)
        if game is killed:
            await bot.restart()
        await game.say(game.alice, "option limit", moves=200)
        await game.until(lambda game=game: "200 moves" in game.board.content)
        hold.release()
        await game.until(lambda game=game: "100 moves" in game.board.content)
    for game in (killed, timed_out):
        await game.converged()
        assert "200 moves" in game.board.content


async def test_games_that_cannot_be_read_keep_no_other_from_being_delivered(discord, database, bot):
    scene = Scene(discord, database)
    await scene.lobby()
    broken = {"game": "geister", "session": "{}", "started": True, "version": 1, "revision": 0}
    async with database.write() as db:
        rows = [
            broken | {"id": n, "channel_id": n, "timer_at": 1, "deliver_at": 1}
            for n in range(1, 11)
        ]
        await db.execute(insert(games), rows)
    scene.faults.script("PATCH", scene.path(), Fault.error(503), times=4)  # Left to the sweep.
    await scene.say(scene.alice, "option limit", moves=100)
    await scene.converged()
    async with database.write() as db:
        await db.execute(delete(games).filter_by(session="{}"))
    assert "Cannot read the session of table 10" in bot.log


async def hold_an_edit(scene):
    hold = scene.faults.hold("PATCH", scene.path())
    await scene.say(scene.alice, "option limit", moves=100)
    await hold.arrived(LONG)
    return hold
