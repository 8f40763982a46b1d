"""The real process on the fake Discord. A start costs seconds, so each test shows a lot."""

import asyncio
import json
import re
import shutil
import socket
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp
import pytest

from bot.admin.health import HEALTHY, diagnose
from bot.settings import Settings
from fake_discord import BotProcess
from tests.admin.waiting import eventually

GUIDE = Path(__file__).parents[2] / "docs/hosting.md"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def open_lobby(discord, user, guild):
    channel = discord.world.add_channel(guild)
    await discord.slash(user, channel, "join").answered()
    return await discord.until(lambda: channel.last_message)


@pytest.fixture
def guild(discord):
    return discord.world.add_guild()


async def test_a_bot_is_watched_and_stopped(discord, guild, database_url):
    settings, port = Settings(database_url=database_url), free_port()
    env = {"METRICS_PORT": str(port), "LOG_FORMAT": "json", "LOG_LEVEL": "debug"}
    async with BotProcess(discord, database_url=database_url, env=env) as bot:
        await open_lobby(discord, discord.world.add_user("alice"), guild)
        await eventually(lambda: diagnose(settings) == HEALTHY)
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            metrics = await response.text()
        assert await bot.terminate() == 0

    assert diagnose(settings).startswith("Not running")
    assert 'geisterbot_healthy{check="connected"} 1.0' in metrics
    page = GUIDE.with_name("large-installations.md").read_text(encoding="utf-8")
    names = re.findall(r"`(geisterbot_\w+)`", page)
    assert names
    for name in names:
        assert re.search(rf"(?m)^{name}\w*{{", metrics)
    entries = [json.loads(line) for line in bot.log.splitlines()]
    assert {entry["level"] for entry in entries} <= {"debug", "info"}
    assert any("discord.com/oauth2/authorize" in entry["message"] for entry in entries)
    assert not any(token in bot.log for token in (discord.token, *discord.interactions))


async def test_a_lost_disk_is_survived_as_the_guide_says(discord, guild, geisterbot, tmp_path):
    alice, bob = discord.world.add_user("alice"), discord.world.add_user("bob")
    [restore] = re.findall(r"(?m)^scripts/run (restore \S+\.db) &&", GUIDE.read_text("utf-8"))
    url = f"sqlite:///{tmp_path}/disk/geisterbot.db"
    async with BotProcess(discord, database_url=url) as bot:
        lobby = await open_lobby(discord, alice, guild)
        assert geisterbot("backup", "backup.db", DATABASE_URL=url).code == 0
        await discord.slash(alice, lobby.channel, "leave").answered()
        await bot.kill()
        shutil.rmtree(tmp_path / "disk")

        assert (await asyncio.to_thread(geisterbot, *restore.split(), DATABASE_URL=url)).code == 0
        await bot.start()
        await discord.slash(bob, lobby.channel, "join").answered()
        await discord.slash(alice, lobby.channel, "start").answered()
        await discord.until(lambda: discord.world.dm(alice).last_message)
    assert sum(call.kind == "put_commands" for call in discord.traffic.calls) == 1


async def test_a_refused_token_is_one_sentence(discord):
    async with BotProcess(discord, env={"DISCORD_TOKEN": "revoked"}, connect=False) as bot:
        assert await bot.exited() == 78
    assert bot.log.splitlines()[-1].startswith("Discord refused DISCORD_TOKEN")
    assert "Traceback" not in bot.log


async def test_a_restart_loop_waits_instead_of_logging_in_and_still_stops(discord):
    discord.gateway.identifies = 600
    async with BotProcess(discord, connect=False) as bot:
        await eventually(lambda: "Only 400 of today's 1000" in bot.log)
        assert await bot.terminate() == 0
    assert discord.gateway.identifies == 600


async def test_shards_start_together_on_an_empty_postgresql(discord, postgres_url):
    discord.world.shard_count = 2
    async with AsyncExitStack() as stack:
        bots = [
            await stack.enter_async_context(
                BotProcess(discord, database_url=postgres_url, shard_ids=[shard], connect=False)
            )
            for shard in (0, 1)
        ]
        for bot in bots:
            await bot.connected()
        assert await asyncio.gather(*(bot.terminate() for bot in bots)) == [0, 0]
    assert sum(bot.log.count("engine.database.migrating") for bot in bots) == 1
    assert sum(call.kind == "put_commands" for call in discord.traffic.calls) == 1


async def test_an_unreachable_gateway_is_one_sentence(discord):
    impatient = "import bot.admin.discord_api as d,bot.cli as c;d.PATIENCE_SECONDS=3;exit(c.main())"
    env = {"DISCORD_GATEWAY_URL": "ws://127.0.0.1:1"}
    command = [sys.executable, "-c", impatient]
    async with BotProcess(discord, command=command, env=env, connect=False) as bot:
        assert await bot.exited() == 78
    assert bot.log.splitlines()[-1].startswith("Cannot reach Discord's gateway")
    assert "Traceback" not in bot.log
