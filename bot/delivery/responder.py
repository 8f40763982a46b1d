"""Answers an interaction in time and only once. A reply is never public."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from time import perf_counter
from typing import TypeVar

import discord

from bot import metrics
from bot.delivery.emojis import Emojis
from bot.delivery.health import Health
from bot.delivery.transport import FAILURES, TimedOut, Unanswered, contents, modal_of, redacted
from bot.screens.screen import Form, Screen
from engine.background import Background

T = TypeVar("T")

DEFER_AFTER = 1.5
"""The seconds after which an unanswered interaction is deferred. Discord allows 3."""
_THINKING = discord.InteractionResponseType.deferred_channel_message


class Responder:
    def __init__(
        self,
        interaction: discord.Interaction,
        background: Background,
        emojis: Emojis,
        health: Health,
        timeout: float,
        *,
        updates: bool,
    ) -> None:
        """`updates` says whether the answer is expected to change the message that was tapped."""
        self._interaction, self._response = interaction, interaction.response
        self.updates, self._emojis, self._timeout = updates, emojis, timeout
        self._health = health
        self._lock = asyncio.Lock()
        self._began = perf_counter()
        self._tried = False
        self._has_filled_original = False
        self.has_replied = False
        self._watchdog = asyncio.get_running_loop().call_later(
            DEFER_AFTER, lambda: background.start(self.acknowledge())
        )

    async def update(self, screen: Screen, *, keeping: str | None = None) -> None:
        """Replaces the message that was tapped.

        If that has a file named `keeping`, the file stays, and the screen's own is never made.
        """
        assert self.updates
        message = self._interaction.message
        kept = [one for one in message.attachments if one.filename == keeping] if message else []
        # Discord refuses to keep a file that another edit has replaced, so a retry keeps none.
        tries = iter([kept, []])
        await self._with_retry(lambda: self._edit(screen, next(tries)))

    async def ask(self, form: Form) -> bool:
        """Shows a form. Gives False if it is too late, since a form has to be the first answer."""
        async with self._lock:
            if self._tried:
                return False
            async with self._calling():
                self._note("direct")
                await self._response.send_modal(modal_of(form))
        return True

    async def reply(self, screen: Screen) -> int | None:
        """Sends an ephemeral message. Gives its id if the interaction's token can edit it."""
        self.updates = self.updates and self._tried
        self.has_replied = True
        return await self._with_retry(lambda: self._send(screen))

    async def acknowledge(self) -> bool:
        """Defers, unless there has been an answer. Tells whether Discord has had one."""
        with suppress(Unanswered):
            async with self._lock:
                if not self._response.is_done():
                    async with self._calling():
                        self._note("deferred")
                        await self._response.defer(ephemeral=True, thinking=not self.updates)
        return self._response.is_done()

    async def _with_retry(self, answer: Callable[[], Awaitable[T]]) -> T:
        """Sends an answer, and once more if it got lost and Discord still takes a defer."""
        try:
            return await answer()
        except Unanswered as error:
            if isinstance(error, TimedOut) or not await self.acknowledge():
                raise
        return await answer()

    async def _send(self, screen: Screen) -> int | None:
        arguments = contents(screen, "files", self._emojis)
        async with self._lock, self._calling():
            if not self._tried:
                self._note("direct")
                return (await self._response.send_message(ephemeral=True, **arguments)).message_id
            if self._response.type is not _THINKING or self._has_filled_original:
                # The "original response" is an earlier reply, or the message that was tapped.
                await self._interaction.followup.send(ephemeral=True, **arguments)
                return None
            arguments["attachments"] = arguments.pop("files")
            message = await self._interaction.edit_original_response(**arguments)
            self._has_filled_original = True
            return message.id

    async def _edit(self, screen: Screen, kept: list[discord.Attachment]) -> None:
        screen = replace(screen, attachment=None) if kept else screen
        arguments = contents(screen, "attachments", self._emojis)
        arguments["attachments"] += kept
        async with self._lock, self._calling():
            if self._tried:
                await self._interaction.edit_original_response(**arguments)
            else:
                self._note("direct")
                await self._response.edit_message(**arguments)

    @asynccontextmanager
    async def _calling(self) -> AsyncIterator[None]:
        """Wraps a call that is really made, since its success shows that the API is up."""
        try:
            async with self._health.calling(self._timeout, is_answer=True):
                yield
        except FAILURES as error:
            self._emojis.note(error)
            kind = TimedOut if isinstance(error, TimeoutError) else Unanswered
            raise kind(redacted(error)) from None

    def _note(self, kind: str) -> None:
        if not self._tried:
            self._tried = True
            self._watchdog.cancel()
            metrics.answered(kind, perf_counter() - self._began)
