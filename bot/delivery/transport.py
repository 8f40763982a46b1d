"""Turns screens into Discord messages, and makes the calls that send them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from typing import Any

import aiohttp
import discord

from bot import discord_internals
from bot.delivery.emojis import Emojis
from bot.delivery.health import Health, shows_life
from bot.delivery.limiter import Limiter
from bot.delivery.messages import ThreadChange
from bot.screens.screen import Form, Menu, Screen


class Unanswered(Exception):
    """Discord did not take the answer to an interaction."""


class TimedOut(Unanswered):
    """Discord did not confirm an answer in time, but may still show it."""


FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, Unanswered)
"""All that a call can raise. `TimeoutError` is an `OSError`."""

THREAD_EXISTS = 160004


def redacted(error: Exception) -> str:
    """Describes an error for the log. Its own text may hold a URL with an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return str(error) if isinstance(error, Unanswered) else type(error).__name__


def view_of(screen: Screen, emojis: Emojis) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    if screen.menu:
        view.add_item(_select(screen.menu))
    for number, row in enumerate(filter(None, screen.rows), 1 if screen.menu else 0):
        for button in row:
            item: discord.ui.Button[discord.ui.View] = discord.ui.Button(
                label=button.label,
                custom_id=button.custom_id,
                emoji=emojis.of(button),
                style=discord.ButtonStyle(button.style.value),
                disabled=not button.enabled,
                row=number,
            )
            view.add_item(item)
    view.stop()  # Taps are routed by their `custom_id`, so discord.py need not keep the view.
    return view


def modal_of(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title, custom_id=form.custom_id)
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text", required=False, max_length=form.longest
    )
    modal.add_item(discord.ui.Label(text=form.label, component=field))
    modal.stop()
    return modal


def _select(menu: Menu) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(label=entry.label, value=entry.custom_id, default=entry.chosen)
        for entry in menu.entries
    ]
    return discord.ui.Select(custom_id="menu", placeholder=menu.placeholder, options=options, row=0)


def custom_ids(message: discord.Message) -> list[str]:
    return [one.custom_id or "" for row in component_rows(message) for one in row.children]


def component_rows(message: discord.Message) -> list[discord.ActionRow]:
    return [row for row in message.components if isinstance(row, discord.ActionRow)]


def contents(screen: Screen, files_as: str, emojis: Emojis) -> dict[str, Any]:
    """Gives the arguments of a send, with `files`, or of an edit, with `attachments`."""
    files = []
    if attachment := screen.attachment:
        # Drawing a board takes about as long as handing it to a worker thread would.
        data = attachment.make(attachment.subject)
        files.append(discord.File(BytesIO(data), attachment.name, description=attachment.alt))
    return {
        "content": screen.text,
        "view": view_of(screen, emojis),
        "allowed_mentions": mentions(screen.pings, screen.role_pings),
        files_as: files,
    }


def mentions(
    user_ids: tuple[int, ...] = (), role_ids: tuple[int, ...] = ()
) -> discord.AllowedMentions:
    users, roles = ([discord.Object(one) for one in ids] for ids in (user_ids, role_ids))
    return discord.AllowedMentions(
        everyone=False, roles=roles or False, replied_user=False, users=users or False
    )


class Transport:
    """Calls Discord by ids alone, as the process that gets a DM's tap may not know the server."""

    def __init__(
        self,
        client: discord.Client,
        emojis: Emojis,
        limiter: Limiter,
        health: Health,
        timeout: float,
    ) -> None:
        self._client, self._emojis, self._timeout = client, emojis, timeout
        self.limiter, self.health = limiter, health

    async def is_up(self, seconds: float) -> bool:
        """Asks Discord something harmless, and tells whether it answered within `seconds`."""
        try:
            async with self._in_time(seconds):
                await self._client.application_info()
        except FAILURES as error:
            return shows_life(error)
        return True

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> None:
        """Opens a message's thread, which gets the message's id. Repeating this does no harm."""
        try:
            async with self._limited():
                await discord_internals.open_thread(self._client, channel_id, message_id, name)
        except discord.HTTPException as error:
            if error.code != THREAD_EXISTS:
                raise

    async def has_thread(self, message_id: int) -> bool:
        """Tells whether a thread was opened from this message, which may have been deleted."""
        try:
            async with self._limited():
                await self._client.fetch_channel(message_id)
        except discord.NotFound:
            return False
        return True

    async def change_thread(self, thread_id: int, change: ThreadChange) -> None:
        async with self._limited():
            if change.member:
                await discord_internals.add_to_thread(self._client, thread_id, change.member)
            else:
                fields = {name: value for name, value in change._asdict().items() if value}
                await discord_internals.edit_thread(self._client, thread_id, **fields)

    async def open_dm(self, user_id: int) -> int:
        async with self._limited():
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def is_hidden(self, channel_id: int) -> bool:
        """Tells whether Discord denies the bot this channel. An unclear answer counts as no."""
        try:
            async with self._limited():
                await self._client.fetch_channel(channel_id)
        except FAILURES as error:
            return isinstance(error, discord.Forbidden)
        return False

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> int:
        arguments = contents(screen, "files", self._emojis)
        channel = self._client.get_partial_messageable(channel_id)
        async with self._limited():
            message: discord.Message = await channel.send(nonce=nonce, **arguments)
        return message.id

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        arguments = contents(screen, "attachments", self._emojis)
        async with self._limited():
            await self._message(channel_id, message_id).edit(**arguments)

    async def edit_by_token(self, token: str, screen: Screen) -> None:
        """Edits what an interaction was answered with. That counts against no rate limit."""
        arguments = contents(screen, "attachments", self._emojis)
        async with self._in_time():
            await discord_internals.edit_original(self._client, token, **arguments)

    async def remove_buttons(self, token: str) -> None:
        async with self._in_time():
            await discord_internals.edit_original(
                self._client, token, view=None, allowed_mentions=mentions()
            )

    async def recent(self, channel_id: int) -> dict[int, list[str]]:
        """Gives the `custom_id`s in each of the bot's latest messages, if it may read them."""
        history = self._client.get_partial_messageable(channel_id).history(limit=50)
        messages = []
        with suppress(discord.Forbidden):
            async with self._limited():
                messages = [message async for message in history]
        return {one.id: custom_ids(one) for one in messages if one.author == self._client.user}

    async def delete(self, channel_id: int, message_id: int) -> None:
        with suppress(discord.NotFound):
            async with self._limited():
                await self._message(channel_id, message_id).delete()

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    @asynccontextmanager
    async def _limited(self) -> AsyncIterator[None]:
        await self.limiter.take(self.limiter.all_calls)
        async with self._in_time():
            yield

    @asynccontextmanager
    async def _in_time(self, seconds: float | None = None) -> AsyncIterator[None]:
        try:
            async with self.health.calling(seconds or self._timeout):
                yield
        except discord.HTTPException as error:
            self._emojis.note(error)
            raise
        except TimeoutError:
            discord_internals.end_global_wait(self._client)
            raise
