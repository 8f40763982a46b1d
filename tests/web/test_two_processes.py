"""Two processes on one PostgreSQL database, each with a page of the same table."""

import os
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
import pytest_asyncio
from sqlalchemy import make_url, text

from benchmarks.soak.scratch import scratch_database
from bot.timing import Timing
from engine.database.connection import Database
from fake_discord import BotProcess, FakeDiscord, quick_bot
from tests import en
from tests.loopback.real_bot.scene import LONG
from tests.web.browser import Browser, eventually, web_environment
from tests.web.scene import WebScene

pytestmark = pytest.mark.asyncio(loop_scope="session")

NEVER_POLLING = (
    "from engine.tables import feed; feed.POLL_SECONDS = feed.CHECK_SECONDS = 10**6\n"
    "import runpy; runpy.run_module('fake_discord.quick_bot', run_name='__main__')"
)
QUICK = quick_bot.command(Timing())
POOLER = os.environ.get("TEST_PGBOUNCER_URL")


@asynccontextmanager
async def process(discord, shard, url, **options):
    env = web_environment()
    async with (
        BotProcess(discord, database_url=url, shard_ids=[shard], env=env, **options) as bot,
        Browser(env["WEB_URL"]) as browser,
    ):
        yield SimpleNamespace(bot=bot, browser=browser)
    assert " ERROR " not in bot.log


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def site():
    """The listener never polls. The other has the server, and PgBouncer if the run has that."""
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set; `scripts/postgres start` prints one")
    async with scratch_database(server) as url, FakeDiscord(shard_count=2) as discord:
        discord.deadlines.acknowledge = LONG
        database = Database(url)
        pooled = make_url(POOLER or server).set(database=database.url.database)
        async with (
            process(
                discord, 1, url, command=(sys.executable, "-c", NEVER_POLLING, *QUICK[-2:])
            ) as listener,
            process(
                discord, 0, pooled.render_as_string(hide_password=False), command=QUICK
            ) as other,
        ):
            yield SimpleNamespace(
                discord=discord, database=database, listener=listener, other=other
            )
        await database.dispose()


async def game(site):
    """The scene, and Alice's page on each process."""
    scene = WebScene(site.discord, site.database)
    await scene.first_move()
    key = await site.listener.browser.key(await scene.say(scene.alice, "web"))
    return scene, await site.listener.browser.resume(key), await site.other.browser.resume(key)


async def listening(site):
    """The process ids of the connections to this test's database that listen."""
    ours = "datname = current_database() AND query LIKE 'LISTEN%'"
    async with site.database.read() as db:
        return (await db.scalars(text(f"SELECT pid FROM pg_stat_activity WHERE {ours}"))).all()


async def mark_travels(sender, receiver, square):
    await sender.do(sender.ghost(square)["marking"])
    await receiver.until(lambda _: "mark" in receiver.ghost(square))


async def test_changes_travel_by_notification(site):
    scene, page, other_page = await game(site)
    await mark_travels(other_page, page, "e5")

    await page.drag("b2b3")
    await scene.converged()
    await scene.move(scene.bob, "e5", en.UP)
    await page.reaches(2)
    await scene.resign(scene.bob)
    await page.until(lambda state: state["over"])
    await scene.converged()
    await scene.press(scene.bob, scene.board, en.REMATCH)
    await page.until(lambda _: en.DECLINE in page.buttons)
    await other_page.press(en.REMATCH)
    await page.until(lambda state: not state["over"])

    await scene.press(scene.alice, await scene.say(scene.alice, "forget"), en.YES_FORGET_ME)
    assert (await page.ended())["reason"] == "signed_out"


async def test_a_listener_whose_connection_is_killed_catches_up_and_listens_again(site):
    _, page, other_page = await game(site)
    await mark_travels(other_page, page, "b5")
    killed = await eventually(lambda: listening(site))

    async with site.database.read() as db:
        for pid in killed:
            await db.execute(text("SELECT pg_terminate_backend(:pid, 5000)"), {"pid": pid})

    await mark_travels(other_page, page, "c5")
    await mark_travels(other_page, page, "d5")
    assert "LISTEN failed" in site.listener.bot.log


@pytest.mark.skipif(
    not POOLER, reason="TEST_PGBOUNCER_URL is not set; `scripts/pgbouncer start URL` prints one"
)
async def test_behind_a_pooler_changes_travel_by_polling(site):
    _, page, pooled_page = await game(site)

    await mark_travels(page, pooled_page, "e5")
    await page.drag("b2b3")

    await pooled_page.reaches(1)
    assert "behind a pooler" in site.other.bot.log
