"""What the checks of one self-test share. It knows what they have posted, and removes it."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.admin.discord_api import PATIENCE_SECONDS
from bot.admin.selftest.calls import Calls
from bot.delivery.emojis import Emojis
from bot.delivery.health import Health, is_outage
from bot.delivery.limiter import Limiter
from bot.delivery.messages import ThreadChange
from bot.delivery.transport import FAILURES, Transport
from bot.delivery.writer import ARCHIVED_THREAD
from bot.locales import SOURCE_LANGUAGE, translator
from bot.screens import guide
from bot.screens.board import Medium
from bot.screens.screen import Button, Screen
from bot.timing import Timing
from engine.background import Background
from engine.games import GAMES

ServerChannel = discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel

MALFORMED = (LookupError, TypeError, ValueError, discord.InvalidData)
"""What discord.py raises for an answer that it cannot read."""

_CLEAN_UP_ATTEMPTS = 2


class Posted(NamedTuple):
    channel_id: int
    id: int


class Trial:
    board: Posted
    """The first post. Its thread has the same id."""
    in_thread: Posted
    """The first post in that thread."""

    def __init__(self, client: discord.Client, channel: ServerChannel, calls: Calls) -> None:
        assert client.application
        self.client, self.channel, self.calls = client, channel, calls
        team, self._timing = client.application.team, Timing()
        self.owner_id = (team and team.owner_id) or client.application.owner.id
        self.emojis = Emojis()
        limiter, health = Limiter(self._timing, Background()), Health(self._timing.clock)
        self.transport = Transport(client, self.emojis, limiter, health, self._timing.call)
        self.mark = f"selftest:{secrets.token_hex(8)}"
        """The `custom_id` of a button on each of this test's messages."""
        self._channels: set[int] = set()
        """The channels that the clean-up has yet to search for the test's posts."""
        self._posts: set[Posted] = set()
        self._unconfirmed: dict[str, int] = {}
        """The nonce and channel of each post that may or may not have arrived."""
        self.may_have_thread = False

    def screen(self, picture: int | None = None, *buttons: Button) -> Screen:
        """Makes a message of the test.

        Its buttons are disabled, as a running bot would get their taps.
        """
        row = [one._replace(enabled=False) for one in (Button("Self-test", self.mark), *buttons)]
        screen = Screen("geisterbot is testing itself, and will delete this message.", [row])
        if picture is None:
            return screen
        rules = guide.rules(list(GAMES)[picture], Medium.PICTURE, translator(SOURCE_LANGUAGE, ""))
        return replace(screen, attachment=rules.attachment)

    async def post(self, channel_id: int, screen: Screen, nonce: str | None = None) -> Posted:
        nonce = nonce or new_nonce()
        self._channels.add(channel_id)
        self._unconfirmed[nonce] = channel_id
        try:
            posted = Posted(channel_id, await self.transport.post(channel_id, screen, nonce))
        except FAILURES as error:
            if not is_outage(error):  # A refusal leaves no doubt.
                del self._unconfirmed[nonce]
            raise
        del self._unconfirmed[nonce]
        self._posts.add(posted)
        return posted

    async def read(self, posted: Posted) -> discord.Message:
        channel = self.client.get_partial_messageable(posted.channel_id)
        async with asyncio.timeout(self._timing.call):
            return await channel.fetch_message(posted.id)

    async def read_thread(self) -> discord.Thread:
        async with asyncio.timeout(self._timing.call):
            thread = await self.client.fetch_channel(self.board.id)
        if not isinstance(thread, discord.Thread):
            raise TypeError
        return thread

    async def delete(self, posted: Posted) -> None:
        await self.transport.delete(*posted)
        self._posts.discard(posted)

    async def clean_up(self) -> bool:
        """Deletes the posts and archives the thread, and tells whether all of that has worked."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                for _ in range(_CLEAN_UP_ATTEMPTS):
                    await self._find_posts()
                    for posted in sorted(self._posts):
                        with suppress(*FAILURES):
                            await self.delete(posted)
                    with suppress(*FAILURES, *MALFORMED):
                        await self._archive_thread()
        return not (self._unconfirmed or self._posts or self.may_have_thread)

    async def _find_posts(self) -> None:
        """Learns of lost posts as delivery does: by repeating their nonce, and by their buttons."""
        for nonce, channel_id in list(self._unconfirmed.items()):
            with suppress(*FAILURES, *MALFORMED):
                await self.post(channel_id, self.screen(), nonce)
        for channel_id in sorted(self._channels):
            with suppress(*FAILURES, *MALFORMED):
                recent = await self.transport.recent(channel_id)
                self._posts |= {Posted(channel_id, id) for id in recent if self.mark in recent[id]}
                self._channels.remove(channel_id)

    async def _archive_thread(self) -> None:
        """Archives the thread, since deleting it would take Manage Threads.

        Its message is deleted by now, so a thread that was still being opened cannot appear later.
        """
        if self.may_have_thread:
            try:
                await self.transport.change_thread(self.board.id, ThreadChange(archived=True))
            except discord.HTTPException as error:
                if not (isinstance(error, discord.NotFound) or error.code == ARCHIVED_THREAD):
                    raise
            self.may_have_thread = self.board.id in self._unconfirmed.values()  # A post reopens it.


def new_nonce() -> str:
    return secrets.token_hex(12)
