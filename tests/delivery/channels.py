"""A Discord in memory, whose calls wait until the test decides what becomes of them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from types import SimpleNamespace

import discord

from bot.delivery.transport import TimedOut, Unanswered
from bot.delivery.writer import UNKNOWN_MESSAGE

NONCE_LIFE = 120


def refusal(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


@dataclass(eq=False)
class Call:
    """Awaiting it hands it to whoever steps the coroutine."""

    sent_at: float
    effect: Callable

    def __await__(self):
        return (yield self)


class Channels:
    """Has the methods of `Transport`. A token's secret is the id of its message."""

    def __init__(self, now):
        self._now = now
        self._nonces = {}
        self._last_id = 0
        self.messages = {}
        """The channel and the screen of each."""
        self.threads = set()

    def screens(self, channel_id):
        return {one: screen for one, (at, screen) in self.messages.items() if at == channel_id}

    async def post(self, channel_id, screen, nonce):
        return await Call(self._now(), lambda: self._post(channel_id, screen, nonce))

    async def edit(self, channel_id, message_id, screen):
        await Call(self._now(), lambda: self._edit(message_id, screen))

    async def edit_by_token(self, token, screen):
        await self.edit(None, int(token), screen)

    async def delete(self, channel_id, message_id):
        await Call(self._now(), lambda: self.messages.pop(message_id, None))

    async def open_thread(self, channel_id, message_id, name):
        await Call(self._now(), lambda: self._open_thread(message_id))

    async def has_thread(self, message_id):
        return await Call(self._now(), lambda: message_id in self.threads)

    async def recent(self, channel_id):
        screens = await Call(self._now(), lambda: self.screens(channel_id))
        return {
            one: [button.custom_id for row in screen.rows for button in row]
            for one, screen in screens.items()
        }

    def responder(self, message_id):
        async def update(screen):
            try:
                await self.edit(None, message_id, screen)
            except (OSError, discord.HTTPException) as error:
                raise (TimedOut if isinstance(error, TimeoutError) else Unanswered)() from None

        return SimpleNamespace(update=update)

    def _post(self, channel_id, screen, nonce):
        message_id, until = self._nonces.get(nonce, (None, 0))
        if self._now() >= until:
            by_time = discord.utils.time_snowflake(datetime.fromtimestamp(self._now(), UTC))
            message_id = self._last_id = max(by_time, self._last_id + 1)
            self._nonces[nonce] = message_id, self._now() + NONCE_LIFE
            self.messages[message_id] = channel_id, screen
        return message_id

    def _open_thread(self, message_id):
        if message_id not in self.messages:
            raise refusal(404, UNKNOWN_MESSAGE)
        self.threads.add(message_id)

    def _edit(self, message_id, screen):
        if message_id not in self.messages:
            raise refusal(404, UNKNOWN_MESSAGE)
        self.messages[message_id] = self.messages[message_id][0], screen
