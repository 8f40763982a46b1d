"""Screens as Discord messages, and the calls that carry them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from typing import Any

import aiohttp
import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.pacing import Pacer
from bot.screens.screen import Button, Rows, Screen


class Unanswered(Exception):
    """Discord did not take an answer. Unlike its cause, this cannot pass for a database error."""


class TimedOut(Unanswered):
    """The answer may yet arrive."""


FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, Unanswered)
"""All that a call can raise. `TimeoutError` is an `OSError`."""

TIMEOUT = 10
STRAGGLING = 2 * TIMEOUT
"""How long a call may still take effect after its caller has given up or died."""
CALLS_PER_SECOND = 40
"""Within Discord's 50."""


def limited_calls() -> Pacer:
    return Pacer(CALLS_PER_SECOND, burst=10)


def cause(error: Exception) -> str:
    """For the log. An error's own text may hold a URL, and with it an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return str(error) if isinstance(error, Unanswered) else type(error).__name__


class Buttons(discord.ui.View):
    """Only a payload. Taps are routed by their `custom_id` alone, so it needs no items."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # discord.py keeps no stopped view.

    def to_components(self) -> list[dict[str, Any]]:
        kind = discord.ComponentType.action_row.value
        return [{"type": kind, "components": list(map(_payload, row))} for row in self._rows if row]


def _payload(button: Button) -> dict[str, Any]:
    return {
        "type": discord.ComponentType.button.value,
        "style": button.style.value,
        "disabled": not button.enabled,
        "label": button.label,
        "custom_id": button.custom_id,
    } | ({"emoji": {"id": None, "name": button.emoji}} if button.emoji else {})


def contents(screen: Screen, files_as: str) -> dict[str, Any]:
    """The arguments of a send, which takes `files`, or of an edit, which takes `attachments`."""
    files = []
    if attachment := screen.attachment:
        # A board is drawn in about the time that a trip to a thread would cost.
        data = attachment.make(attachment.subject)
        files.append(discord.File(BytesIO(data), attachment.name, description=attachment.alt))
    return {
        "content": screen.text,
        "view": Buttons(screen.rows),
        "allowed_mentions": mentions(screen.pings),
        files_as: files,
    }


def mentions(user_ids: tuple[int, ...] = ()) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids]
    return discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=users or False
    )


class Transport:
    """Works by ids alone: the process that takes a DM's tap may have no cache of the server."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._pacer = limited_calls()

    async def open_dm(self, user_id: int) -> int:
        async with self._limited():
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> int:
        arguments = contents(screen, "files")
        channel = self._client.get_partial_messageable(channel_id)
        async with self._limited():
            message: discord.Message = await channel.send(nonce=nonce, **arguments)
        return message.id

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        with handle_message_parameters(**contents(screen, "attachments")) as parameters:
            async with self._limited():
                await self._client.http.edit_message(channel_id, message_id, params=parameters)

    async def edit_answer(self, token: str, screen: Screen) -> None:
        """Edits what an interaction was answered with. discord.py offers it only in private."""
        assert self._client.application_id
        http: Any = self._client.http
        with handle_message_parameters(**contents(screen, "attachments")) as parameters:
            async with self._in_time():
                await async_context.get().edit_original_interaction_response(
                    self._client.application_id,
                    token,
                    session=http._HTTPClient__session,
                    payload=parameters.payload,
                    multipart=parameters.multipart,
                    files=parameters.files,
                )

    async def recent(self, channel_id: int) -> dict[int, list[str]]:
        """The `custom_id`s in each of the bot's own latest messages, as far as it may read them."""
        assert self._client.user
        messages: list[Any] = []
        with suppress(discord.Forbidden):
            async with self._limited():
                messages = await self._client.http.logs_from(channel_id, limit=50)
        return {
            int(message["id"]): [
                button.get("custom_id", "")
                for row in message.get("components") or ()
                for button in row.get("components", ())
            ]
            for message in messages
            if int(message["author"]["id"]) == self._client.user.id
        }

    async def delete(self, channel_id: int, message_id: int) -> None:
        with suppress(discord.NotFound):
            async with self._limited():
                await self._client.http.delete_message(channel_id, message_id)

    @asynccontextmanager
    async def _limited(self) -> AsyncIterator[None]:
        """Jobs are admitted at this rate already, but a busy process starts them in bunches."""
        while seconds := self._pacer.wait():  # noqa: ASYNC110
            await asyncio.sleep(seconds)
        self._pacer.book()
        async with self._in_time():
            yield

    @asynccontextmanager
    async def _in_time(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(TIMEOUT):
                yield
        except TimeoutError:
            # A call that is cut off while it waits out a global 429 never reopens this gate.
            self._client.http._global_over.set()
            raise
