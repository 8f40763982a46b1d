"""These tests share one bot process, and each has a server and players of its own."""

import pytest
import pytest_asyncio

from benchmarks.soak.scratch import scratch_database
from engine.database.connection import Database
from fake_discord import BotProcess, FakeDiscord, quick_bot
from tests.loopback.real_bot.scene import LONG, QUICK_SWEEP, Scene

shared = pytest_asyncio.fixture(scope="package", loop_scope="session")


@shared
async def discord():
    async with FakeDiscord(keep_files=False) as discord:
        discord.deadlines.acknowledge = LONG  # A busy machine must not fail a test.
        yield discord


@shared
async def url():
    async with scratch_database(None) as url:
        yield url


@shared
async def database(url):
    database = Database(url)
    yield database
    await database.dispose()


@shared
async def bot(discord, url):
    async with BotProcess(discord, database_url=url, command=quick_bot.command(QUICK_SWEEP)) as bot:
        yield bot


@pytest.fixture
def scene(discord, database, bot):
    logged = len(bot.log)
    discord.traffic.violations.clear()
    yield Scene(discord, database)
    discord.faults.clear()
    assert not discord.traffic.violations
    assert " ERROR " not in bot.log[logged:]
