"""The admin hears of trouble by DM, and `health` fails for the same causes."""

import asyncio
import sqlite3
import sys
from contextlib import AsyncExitStack, closing

import pytest
from sqlalchemy import text

from bot.admin.alert_dms import BEGAN, ENDED, SUBJECTS
from bot.admin.health import HEALTHY, diagnose
from bot.admin.instance import Instance
from bot.settings import Settings
from bot.timing import Timing
from bot.troubles import Trouble
from engine.database.connection import maintenance_engine
from engine.database.url import sqlite_file
from fake_discord import BotProcess, FakeDiscord, Fault, quick_bot
from tests.loopback.real_bot.scene import LONG
from tests.web.browser import eventually

QUICK = quick_bot.command(Timing(sweep=0.25, call=1.5, first_retry=0.1, beat=0.2))
ON = {"ADMIN_ALERTS": ""}  # An empty value means the default.
WITH_A_SMALL_DISK = """
import pathlib, runpy, shutil
usage, free = shutil.disk_usage("."), pathlib.Path({!r})
shutil.disk_usage = lambda _: usage._replace(total=10**10, free=10**9 * free.exists())
runpy.run_module("fake_discord.quick_bot", run_name="__main__")
"""
WITH_LITTLE_PATIENCE = """
import bot.admin.discord_api, bot.cli
bot.admin.discord_api.PATIENCE_SECONDS = 3
exit(bot.cli.main())
"""


@pytest.fixture
async def discord():
    async with FakeDiscord(keep_files=False) as discord:
        discord.deadlines.acknowledge = LONG
        yield discord
        assert not discord.traffic.violations


def told(user):
    """Gives the sign and the trouble of each DM."""
    return [
        (sign, trouble)
        for message in (user.dm.history() if user.dm else ())
        for trouble, subject in SUBJECTS.items()
        for sign in (BEGAN, ENDED)
        if message.content.startswith(f"{sign} **{subject}")
    ]


async def hears(discord, user, sign, trouble):
    await discord.until(lambda: (sign, trouble) in told(user), LONG)
    return user.dm.last_message.content


def both(trouble):
    return [(BEGAN, trouble), (ENDED, trouble)]


async def test_the_owner_hears_of_each_trouble_and_of_its_end(discord, database_url, tmp_path):
    world, settings = discord.world, Settings(database_url=database_url)
    owner, alice, channel = world.owner, world.add_user("al"), world.add_channel(world.add_guild())
    (room := tmp_path / "room").touch()
    command = [sys.executable, "-c", WITH_A_SMALL_DISK.format(str(room)), *QUICK[-2:]]
    async with BotProcess(discord, database_url=database_url, command=command, env=ON) as bot:
        await eventually(lambda: diagnose(settings) == HEALTHY)

        with closing(sqlite3.connect(sqlite_file(database_url), timeout=LONG)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            assert "no other program" in await hears(discord, owner, BEGAN, Trouble.DATABASE)
            assert "cannot write" in diagnose(settings)
        await hears(discord, owner, ENDED, Trouble.DATABASE)

        room.unlink()
        assert "make room" in await hears(discord, owner, BEGAN, Trouble.DISK)
        assert "make room" in diagnose(settings)
        room.touch()
        await hears(discord, owner, ENDED, Trouble.DISK)

        # Discord itself is the trouble, so the admin can only be told afterwards.
        discord.faults.script("POST", "/channels/*", Fault.error(503), times=None)
        await discord.slash(alice, channel, "join").answered(LONG)
        await eventually(lambda: "alert has to wait" in bot.log)
        assert "has not taken the boards" in diagnose(settings)
        discord.faults.clear()
        discord.faults.script("POST", f"/channels/{owner.dm.id}/*", Fault.error(503), times=None)
        await eventually(lambda: diagnose(settings) == HEALTHY)
        failures = bot.log.count("alert has to wait")
        await eventually(lambda: bot.log.count("alert has to wait") > failures)
        discord.faults.clear()
        assert "could not be told" in await hears(discord, owner, ENDED, Trouble.DELIVERY)
    assert told(owner) == [*both(Trouble.DATABASE), *both(Trouble.DISK), (ENDED, Trouble.DELIVERY)]
    assert " ERROR " not in bot.log


async def test_the_owner_hears_of_a_gateway_that_is_out_of_reach_or_silent(discord, database_url):
    owner, settings = discord.world.owner, Settings(database_url=database_url)
    command = [sys.executable, "-c", WITH_LITTLE_PATIENCE]
    env = ON | {"DISCORD_GATEWAY_URL": "ws://127.0.0.1:1"}
    bot = BotProcess(discord, database_url=database_url, command=command, env=env, connect=False)
    async with bot:
        assert await bot.exited(LONG) == 78
    assert told(owner) == [(BEGAN, Trouble.GATEWAY)]

    command = quick_bot.command(Timing(sweep=0.25, beat=0.2, unheard=1))
    async with BotProcess(discord, database_url=database_url, command=command, env=ON):
        await hears(discord, owner, ENDED, Trouble.GATEWAY)
        discord.gateway.begin_silence()  # The socket stays open.
        await discord.until(lambda: len(told(owner)) > 2, LONG)
        assert "no tap or command" in diagnose(settings)
    assert told(owner) == [*both(Trouble.GATEWAY), (BEGAN, Trouble.GATEWAY)]


async def test_a_team_hears_once_of_a_crash_loop_and_not_of_a_stop(discord, database_url):
    world, settings = discord.world, Settings(database_url=database_url)
    owner, team = world.owner, world.move_to_team()
    closed, developer, reader, invited = map(world.add_user, ["a", "b", "c", "d"])
    team.roles |= {closed: "admin", developer: "developer", reader: "read_only", invited: "admin"}
    team.invited.add(invited)
    world.close_dms(closed)
    async with BotProcess(discord, database_url=database_url, env=ON) as bot:
        await bot.restart()
        await hears(discord, developer, BEGAN, Trouble.CRASH)
        await eventually(lambda: diagnose(settings) == HEALTHY)
        assert f"Cannot send an alert to the admin {closed.id}" in bot.log
        await bot.restart()
        await bot.kill()
        Instance(settings).alerts.unlink()  # As on a full disk, nothing says who has been told.
        discord.deadlines.nonce = 0
        await bot.start()
        await eventually(lambda: bot.log.count("Cannot send an alert") >= 2)
        assert "3 times in a row" in diagnose(settings)
        assert await bot.terminate() == 0

    async with BotProcess(discord, database_url=database_url, command=QUICK, env=ON) as bot:
        await hears(discord, developer, ENDED, Trouble.CRASH)
    assert "After a crash" not in bot.log
    assert told(owner) == told(developer) == both(Trouble.CRASH)
    assert told(closed) == told(reader) == told(invited) == []


async def test_a_bot_that_can_no_longer_start_says_so_once_unless_alerts_are_off(
    discord, database_url
):
    owner, file = discord.world.owner, sqlite_file(database_url)

    async def fail_to_start(env):
        async with BotProcess(discord, database_url=database_url, env=env, connect=False) as bot:
            assert await bot.exited(LONG) == 78
        return bot.log.splitlines()[-1]

    file.write_bytes(b"junk" * 1024)
    await fail_to_start(ON)  # It has never run, so the admin is at the terminal.
    file.unlink()
    async with BotProcess(discord, database_url=database_url, env=ON) as bot:
        assert await bot.terminate() == 0
    file.write_bytes(b"junk" * 1024)
    await fail_to_start({"ADMIN_ALERTS": "off"})
    assert told(owner) == []
    for _ in range(2):
        problem = await fail_to_start(ON)
    assert told(owner) == [(BEGAN, Trouble.DATABASE)]
    assert problem in owner.dm.last_message.content


async def test_shard_processes_tell_of_their_database_in_one_message(discord, postgres_url):
    discord.world.shard_count, owner = 2, discord.world.owner
    engine = maintenance_engine(postgres_url)

    def looks():
        return sum(call.kind == "list_messages" for call in discord.traffic.calls)

    async with AsyncExitStack() as stack:
        bots = (
            BotProcess(discord, database_url=postgres_url, shard_ids=[shard], command=QUICK, env=ON)
            for shard in (0, 1)
        )
        await asyncio.gather(*map(stack.enter_async_context, bots))
        async with engine.begin() as db:
            await db.execute(text("LOCK alembic_version"))
            await discord.until(lambda: looks() >= 2, LONG)
            assert "PostgreSQL" in await hears(discord, owner, BEGAN, Trouble.DATABASE)
        await discord.until(lambda: looks() >= 4, LONG)
        await hears(discord, owner, ENDED, Trouble.DATABASE)
        await discord.quiet()
    assert told(owner) == both(Trouble.DATABASE)
