"""These tests share one bot process and the browsers. Each has a server and players of its own."""

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from benchmarks.soak.scratch import scratch_database
from engine.database.connection import Database
from fake_discord import FakeDiscord
from tests.browser.hosting import free_port, web_bot
from tests.browser.programs import chromium, firefox
from tests.browser.scene import WebScene
from tests.browser.tab import Tabs
from tests.loopback.real_bot.scene import LONG

shared = pytest_asyncio.fixture(scope="package", loop_scope="session")


@shared
async def launch():
    """Gives a browser by its name, and starts it when it is first asked for."""
    arguments, running = {"chromium": chromium, "firefox": firefox}, {}

    async def launch(name):
        if name not in running:
            running[name] = await playwright[name].launch(**arguments[name]())
        return running[name]

    async with async_playwright() as playwright:
        yield launch
        for browser in running.values():
            await browser.close()


@pytest.fixture
def browser_name():
    """`in_both_browsers` overrides it."""
    return "chromium"


@shared
async def discord():
    async with FakeDiscord(keep_files=False) as discord:
        discord.deadlines.acknowledge = LONG
        yield discord


@shared
async def url():
    async with scratch_database(None) as url:
        yield url


@pytest.fixture(scope="package")
def dice(tmp_path_factory):
    """The file from which the bot draws."""
    path = tmp_path_factory.mktemp("dice") / "draw"
    path.write_text("0")
    return path


@shared
async def bot(discord, url, dice):
    async with web_bot(discord, url, dice, free_port()) as bot:
        yield bot


@pytest_asyncio.fixture(loop_scope="session")
async def tabs(launch, browser_name):
    """Fails a test in which a page logs an error, breaks its policy or asks another origin."""
    tabs = Tabs(await launch(browser_name))
    yield tabs
    assert await tabs.close() == []


@pytest_asyncio.fixture(loop_scope="session")
async def scene(discord, url, bot, dice, tabs):
    database, logged = Database(url), len(bot.log)
    dice.write_text("0")
    yield WebScene(discord, database, tabs, dice)
    await database.dispose()
    assert " ERROR " not in bot.log[logged:]
