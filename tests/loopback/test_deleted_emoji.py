"""An admin deletes the bot's emojis while it runs, and Discord refuses the buttons with them."""

import pytest

from bot.art.geister.icons import ICONS
from engine.database.connection import Database
from fake_discord import BotProcess, FakeDiscord, quick_bot
from tests import en
from tests.loopback.real_bot.scene import LONG, QUICK_SWEEP, Scene


@pytest.mark.parametrize("first_refused", ["an answer", "an edit"])
async def test_play_goes_on_with_unicode(database_url, first_refused):
    database, command = Database(database_url), quick_bot.command(QUICK_SWEEP)
    async with FakeDiscord(keep_files=False) as discord:
        discord.deadlines.acknowledge = LONG
        async with BotProcess(discord, database_url=database_url, command=command) as bot:
            scene = Scene(discord, database)
            await scene.until(lambda: len(discord.world.emojis) == len(ICONS))
            await scene.first_move()
            assert scene.dm(scene.alice).button("A").emoji in ICONS

            discord.world.emojis.clear()
            if first_refused == "an edit":
                await scene.say(scene.bob, "draw")
                await scene.converged()
            await scene.move(scene.alice, "b2", en.UP)
            await scene.converged()

            assert scene.dm(scene.alice).button("A").emoji == "😈"
            assert "b2\xa0→\xa0b3" in scene.dm(scene.bob).content
    await database.dispose()
    assert not discord.traffic.violations
    assert " ERROR " not in bot.log
