"""Posts the greeting in a new server, and the daily puzzle."""

import logging
from contextlib import suppress

import discord

from bot.delivery.health import shows_life
from bot.delivery.transport import FAILURES, Transport, redacted
from bot.locales import language_of, translator
from bot.screens import guide
from bot.screens.learning import puzzle
from engine.club.puzzles import Puzzles
from engine.club.servers import Servers
from engine.preferences import Server

logger = logging.getLogger(__name__)


class Announcements:
    def __init__(self, servers: Servers, puzzles: Puzzles, transport: Transport) -> None:
        self._servers, self._puzzles, self._transport = servers, puzzles, transport

    async def greet(self, guild: discord.Guild) -> None:
        """Greets a new server, but not one that invites the bot back while its data is kept."""
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        channel = next(
            (one for one in channels if one.permissions_for(guild.me).send_messages), None
        )
        locale = guild.preferred_locale.value
        if channel and await self._servers.meet(guild.id, locale):
            # Only a Community server can choose its language. All others report American English.
            is_chosen = "COMMUNITY" in guild.features or locale != "en-US"
            greeting = guide.greeting(language_of(locale) if is_chosen else None)
            with suppress(*FAILURES):
                await self._transport.post(channel.id, greeting, str(guild.id))

    async def post_puzzles(self) -> None:
        async for server in self._puzzles.servers_due():
            if await self._post_puzzle(server):
                await self._puzzles.posted(server)
            await self._transport.limiter.give_way()

    async def _post_puzzle(self, server: Server) -> bool:
        """Posts the day's puzzle. Gives False if that failed and is worth another try today."""
        which, channel_id = self._puzzles.for_servers(), server.house_rules.puzzle_channel
        assert channel_id
        screen = puzzle.daily(which, translator(server.language, server.locale))
        _, day = which.key
        nonce = f"{channel_id} {day % 1000}"  # Discord allows 25 characters.
        try:
            await self._transport.post(channel_id, screen, nonce)
        except FAILURES as error:
            logger.warning("Could not post the puzzle in server %d: %s", server.id, redacted(error))
            return shows_life(error)
        return True
