"""Strangers fill the web port of a bot that may open only a few files."""

import asyncio
from contextlib import AsyncExitStack, closing

import psutil
import pytest

from engine.database.connection import Database
from fake_discord import BotProcess, FakeDiscord, quick_bot
from tests.loopback.real_bot.scene import LONG, QUICK_SWEEP, Scene
from tests.web.browser import LOOPBACK, Browser, web_environment

FILES = 256
SOCKET = (
    "GET /socket HTTP/1.1\r\nHost: x\r\nOrigin: {WEB_URL}\r\nConnection: Upgrade\r\n"
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.mark.skipif(not psutil.POSIX, reason="Only there are open files limited")
async def test_players_get_in_and_move_while_strangers_from_their_address_hold_on(database_url):
    env, database = web_environment(), Database(database_url)
    command = ["sh", "-c", f'ulimit -n {FILES} && exec "$@"', "sh", *quick_bot.command(QUICK_SWEEP)]
    async with AsyncExitStack() as stack:
        stack.push_async_callback(database.dispose)
        discord = await stack.enter_async_context(FakeDiscord(keep_files=False))
        discord.deadlines.acknowledge = LONG
        scene = Scene(discord, database)
        bot = BotProcess(discord, database_url=database_url, command=command, env=env)
        await stack.enter_async_context(bot)
        browser = await stack.enter_async_context(Browser(env["WEB_URL"]))
        await scene.lobby()
        await scene.say(scene.alice, "start")
        await scene.say(scene.alice, "setup", good="b1 c1 d2 e2")
        await scene.say(scene.bob, "setup", good="b5 c5 d6 e6")
        alice = await browser.open(await scene.say(scene.alice, "web"))

        for request in ("", "GET / HTTP/1.1\r\n", SOCKET.format_map(env)):
            for _ in range(FILES):
                _, writer = await asyncio.open_connection(LOOPBACK, int(env["WEB_PORT"]))
                stack.enter_context(closing(writer)).write(request.encode())
            bob = await browser.open(await scene.say(scene.bob, "web"))
            assert psutil.Process(bot.pid).num_fds() < FILES / 2

        await alice.drag("b2b3")
        await scene.say(scene.bob, "move", move="e5e4")
        await bob.reaches(2)
    assert bot.log.count("have not signed in") == 1
    assert " ERROR " not in bot.log
