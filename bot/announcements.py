"""The only messages that nobody has asked for just then: a greeting, and the daily puzzle."""

import logging

import discord

from bot.delivery.api import Delivery
from bot.delivery.transport import FAILURES, Transport, cause
from bot.locales import translator
from bot.screens import guide
from bot.screens.learning import puzzle
from engine.club import Club
from engine.preferences import Server

logger = logging.getLogger(__name__)


class Announcements:
    def __init__(self, club: Club, delivery: Delivery, transport: Transport) -> None:
        self._club, self._delivery, self._transport = club, delivery, transport

    async def greet(self, guild: discord.Guild) -> None:
        """A server that invites the bot back while its data is still there is not greeted."""
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        channel = next(
            (one for one in channels if one.permissions_for(guild.me).send_messages), None
        )
        locale = guild.preferred_locale.value
        if channel and await self._club.servers.meet(guild.id, locale):
            await self._delivery.publish(
                channel.id, guide.greeting(translator(None, locale)), guild.id
            )

    async def post_puzzles(self) -> None:
        async for server in self._club.puzzles.servers_due():
            if await self._post_puzzle(server):
                await self._club.puzzles.posted(server)
            await self._delivery.give_way()

    async def _post_puzzle(self, server: Server) -> bool:
        """False if it is worth another try today."""
        which, channel_id = self._club.puzzles.daily(), server.house_rules.puzzle_channel
        assert channel_id
        screen = puzzle.daily(which, translator(server.language, server.locale))
        _, day = which.key
        nonce = f"{channel_id} {day % 1000}"  # Discord allows 25 characters.
        try:
            await self._transport.post(channel_id, screen, nonce)
        except FAILURES as error:
            logger.warning("Could not post the puzzle in server %d: %s", server.id, cause(error))
            return isinstance(error, discord.Forbidden | discord.NotFound)
        return True
