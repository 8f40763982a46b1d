"""A whole game behind a proxy, and one whose players are served by different processes."""

from contextlib import AsyncExitStack

import pytest

from engine.database.connection import Database
from fake_discord import FakeDiscord
from tests import en
from tests.browser.hands import Mouse
from tests.browser.hosting import caddy, free_port, web_bot
from tests.browser.scene import ESCAPE, WebScene
from tests.loopback.real_bot.scene import LONG

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def new_scene(stack, database_url, tabs, dice, shard_count=1):
    discord = await stack.enter_async_context(FakeDiscord(shard_count=shard_count))
    discord.deadlines.acknowledge = LONG
    database = Database(database_url)
    stack.push_async_callback(database.dispose)
    return WebScene(discord, database, tabs, dice)


async def play_to_the_end(alice, bob):
    for number, move in enumerate(ESCAPE):
        await Mouse((alice, bob)[number % 2]).move(move)
    await alice.says(en.YOU_WIN)
    await bob.says(en.YOU_LOST)
    for tab in (alice, bob):
        await tab.page.close()


async def test_through_caddy_over_https_under_a_path(tabs, dice, database_url, tmp_path):
    async with AsyncExitStack() as stack:
        scene, port = await new_scene(stack, database_url, tabs, dice), free_port()
        address = await stack.enter_async_context(caddy(tmp_path, "/games/geister", port))
        await stack.enter_async_context(web_bot(scene.discord, database_url, dice, port, address))
        await scene.first_move()
        users = scene.alice, scene.bob
        alice, bob = [await scene.open(user, ignore_https_errors=True) for user in users]

        assert alice.page.url == f"{address}/"
        await play_to_the_end(alice, bob)


async def test_across_two_processes_on_postgresql(tabs, dice, postgres_url):
    async with AsyncExitStack() as stack:
        scene = await new_scene(stack, postgres_url, tabs, dice, shard_count=2)
        ports = []
        for shard in (0, 1):
            ports.append(free_port())
            bot = web_bot(scene.discord, postgres_url, dice, ports[-1], shard_ids=[shard])
            await stack.enter_async_context(bot)
        await scene.first_move()
        alice, bob = await scene.open(scene.alice), await tabs.new()
        link = await scene.link(scene.bob)
        await bob.open(link.replace(f":{ports[0]}/", f":{ports[1]}/"))

        assert bob.page.url != alice.page.url
        await play_to_the_end(alice, bob)
