"""Running a program against the fake Discord."""

import sys

import psutil
import pytest

from fake_discord import BotProcess

BARE_SHARD = """
import asyncio, os, aiohttp

async def main():
    async with aiohttp.ClientSession() as http:
        socket = await http.ws_connect(os.environ["DISCORD_GATEWAY_URL"])
        shard = [int(os.environ["SHARD_IDS"]), int(os.environ["SHARD_COUNT"])]
        print("shard", *shard)
        identify = {"token": os.environ["DISCORD_TOKEN"], "shard": shard}
        await socket.send_json({"op": 2, "d": identify})
        async for _ in socket:
            pass

asyncio.run(main())
"""


async def test_a_process_can_be_restarted_and_never_outlives_its_block(server):
    command = [sys.executable, "-c", BARE_SHARD]
    async with BotProcess(server, command=command, shard_ids=[1]) as bot:
        await bot.restart()
        assert server.gateway.identifies == 2
    assert not psutil.pid_exists(bot.pid)
    assert bot.log.count("shard 1 2") == 2


async def test_a_process_that_fails_to_start_shows_its_log(server):
    with pytest.raises(RuntimeError, match="No token"):
        async with BotProcess(server, command=[sys.executable, "-c", "exit('No token')"]):
            pass
