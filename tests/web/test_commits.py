"""A request counts once, is told only when it is saved, and leaves nothing behind."""

import asyncio
import gc
import sqlite3
from contextlib import closing, contextmanager

from engine.database import connection
from engine.tables.feed import Subscription
from tests import en
from tests.loopback.real_bot.scene import LONG
from tests.simulated.play.scenes import GOOD, task
from tests.web.browser import eventually, secret_in
from tests.web.served import delivered, pages, served


@contextmanager
def locked(world):
    with closing(sqlite3.connect(world.bot.database.file, timeout=LONG)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


async def test_a_request_sent_twice_counts_once(any_database_url):
    async with served(any_database_url) as world:
        await world.start_geister()
        blue, orange = await pages(world, world.ann, world.bob)
        twin = await world.browser.resume(blue.key)

        # A second shuffle would be legal, so only the id can stop it.
        shuffle = await blue.post(blue.buttons[en.SHUFFLE]["request"])
        await blue.answer(shuffle)
        shuffled = blue.good_squares()
        for _ in range(3):
            assert await twin.ask(shuffle) == "done"
            assert twin.good_squares() == shuffled

        await blue.press(en.READY)
        assert await orange.ask(orange.buttons[en.READY]["request"], id=shuffle["id"]) == "done"
        await blue.until(lambda _: not blue.board["arranging"])
        move = blue.choice("b2b3")["request"] | {"id": "move"}
        assert await asyncio.gather(blue.ask(move), twin.ask(move)) == ["done", "done"]
        assert await blue.ask(move, id="another") == "stale"
        assert len(blue.board["moves"]) == 1


async def test_nothing_is_shown_that_the_database_has_not_taken(database_url, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0)
    async with served(database_url) as world:
        await world.start_geister(good=GOOD)
        blue, orange = await pages(world, world.ann, world.bob)
        link, move = await world.cem.slash("web"), blue.choice("b2b3")["request"] | {"id": "move"}

        with locked(world):
            assert await blue.ask(move) == "not_saved"
            assert (await world.browser.trade(secret_in(link)))[0] == 503
        # An overflow fails the transaction late, when the new position has been written.
        world.sql(f"CREATE TRIGGER failing AFTER INSERT ON log BEGIN SELECT abs({-(2**63)}); END")
        assert await blue.ask(move) == "not_saved"

        for page in (blue, orange):
            await page.refresh()
            assert not any('"step":1,' in frame for frame in page.frames)
        world.sql("DROP TRIGGER failing")
        await blue.do(move)
        await orange.reaches(1)
        await world.browser.open(link)


async def test_closed_sockets_leave_no_task_and_no_subscription(any_database_url):
    async with served(any_database_url) as world:
        await world.start_geister(good=GOOD)
        browser = world.browser
        key = await browser.key(await world.ann.slash("web"))
        tasks = asyncio.all_tasks()

        for turns in range(0, 60, 3):  # Each leaves at another point of signing in.
            page = await browser.connect(key)
            for _ in range(turns):
                await asyncio.sleep(0)
            await page.socket.close()
        for _ in range(10):  # Each is gone before the feed has begun to listen.
            await (await browser.resume(key)).socket.close()
        page = await browser.resume(key)
        await page.post(page.choice("b2b3")["request"])
        await browser.http.close()

        await eventually(lambda: en.TAP_A_GHOST in task(world.bob.board))
        await delivered(world)
        await eventually(lambda: asyncio.all_tasks() <= tasks)
        gc.collect()
        assert not any(type(one) is Subscription for one in gc.get_objects())
