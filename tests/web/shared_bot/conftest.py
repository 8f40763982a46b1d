"""These tests share one bot, and each has a server, players and a browser of its own."""

import pytest_asyncio

from benchmarks.soak.scratch import scratch_database
from tests.simulated.world import World, in_a_task
from tests.web.browser import Browser
from tests.web.served import served


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def first_world():
    async with scratch_database(None) as url, in_a_task(served(url)) as world:
        yield world


@pytest_asyncio.fixture(loop_scope="session")
async def world(first_world):
    world = World(first_world.env, first_world.bot, None)
    await world.env.settle()
    async with Browser(first_world.browser.url) as world.browser:
        yield world
