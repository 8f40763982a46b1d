"""The real process is killed or stopped while sockets are open."""

from aiohttp import WSCloseCode

from engine.database.connection import Database
from fake_discord import BotProcess, FakeDiscord, quick_bot
from tests.loopback.real_bot.scene import LONG, QUICK_TIMEOUTS
from tests.web.browser import Browser, secret_in, web_environment
from tests.web.scene import WebScene


async def test_a_key_outlives_a_kill_a_stop_is_orderly_and_the_log_has_no_secret(database_url):
    env, database = web_environment() | {"LOG_LEVEL": "debug"}, Database(database_url)
    command = quick_bot.command(QUICK_TIMEOUTS)
    async with (
        FakeDiscord(keep_files=False) as discord,
        BotProcess(discord, database_url=database_url, command=command, env=env) as bot,
        Browser(env["WEB_URL"]) as browser,
    ):
        discord.deadlines.acknowledge = LONG
        scene = WebScene(discord, database)
        await scene.first_move()
        links = [await scene.say(user, "web") for user in (scene.alice, scene.bob)]
        keys = [await browser.key(link) for link in links]
        blue, orange = [await browser.resume(key) for key in keys]
        move = await blue.post(blue.choice("b2b3")["request"])
        await orange.reaches(1)

        await bot.restart()
        blue, orange = [await browser.resume(key) for key in keys]
        assert await blue.ask(move) == "done"
        await orange.drag("e5e4")
        assert (await scene.converged()).session.state.moves == ("b2b3", "e5e4")

        await browser.trade(secret_in(links[0]))
        garbled = await browser.connect()
        await garbled.socket.send_json({"type": "hello", "key": [keys[0]]})
        await garbled.ended()
        # None of these reads, so none answers the closing handshake.
        still_open = blue, orange, await browser.connect()
        logged = len(bot.log)
        assert await bot.terminate(LONG) == 0
        for page in still_open:
            await page.ended()
            assert page.close_code == WSCloseCode.SERVICE_RESTART
    await database.dispose()

    assert not discord.traffic.violations
    assert " ERROR " not in bot.log
    assert all(" INFO " in line or " DEBUG " in line for line in bot.log[logged:].splitlines())
    assert not any(secret in bot.log for secret in (*keys, *map(secret_in, links)))
