"""The real bot on SimCord, with its web board on a port and a browser pointed at that."""

import os
from contextlib import asynccontextmanager
from unittest.mock import patch

from sqlalchemy import select

from engine.database.schema import games
from tests.simulated.world import simulated
from tests.web.browser import Browser, eventually, web_environment


@asynccontextmanager
async def served(database_url):
    """A `World` with a `browser`."""
    environment = web_environment()
    with patch.dict(os.environ, environment):
        async with simulated(database_url) as world:
            # Started by the bot, SimCord would wait for the sockets to close.
            with world.env.time_context():
                await world.bot.web.stop()
                await world.bot.web.start()
            async with Browser(environment["WEB_URL"]) as world.browser:
                yield world


async def pages(world, *players, channel=None):
    return [await world.browser.open(await one.slash("web", channel)) for one in players]


async def delivered(world):
    """SimCord does not wait for the messages that follow from a page's request."""

    async def is_done():
        in_hand = games.c.leased_to.is_not(None) | (
            games.c.deliver_at <= world.env.now().timestamp()
        )
        async with world.bot.database.read() as db:
            return await db.scalar(select(games.c.id).where(in_hand)) is None

    await eventually(is_done)


async def text_boards(world):
    """For a long game, in which Discord's pictures would take most of the time."""
    for player in (world.ann, world.bob):
        await player.slash("settings", text_board=True)
