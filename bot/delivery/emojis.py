"""Uploads the buttons' icons as emojis of the application. Until then, buttons show Unicode."""

import asyncio
import logging
from collections.abc import Callable, Mapping

import aiohttp
import discord

from bot.screens.screen import Button

_ATTEMPTS = 2
"""Another process may be uploading the same names, which are then there at the second look."""
_SECONDS_PER_ATTEMPT = 60
_UNKNOWN_EMOJI, _INVALID_FORM = 10014, 50035

logger = logging.getLogger(__name__)


class Emojis:
    def __init__(self) -> None:
        self._uploaded: dict[str, discord.PartialEmoji] = {}

    def of(self, button: Button) -> discord.PartialEmoji | str | None:
        return self._uploaded.get(button.icon or "", button.emoji)

    async def upload(
        self, client: discord.Client, icons: Mapping[str, Callable[[], bytes]]
    ) -> Exception | None:
        """Uploads the icons that the application lacks, or gives the reason why it could not.

        If any fails, buttons use none of them.
        """
        for _ in range(_ATTEMPTS):
            try:
                async with asyncio.timeout(_SECONDS_PER_ATTEMPT):
                    self._uploaded = await _complete(client, icons)
                return None
            except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
                failure = error
        what = type(failure).__name__
        logger.warning("Could not upload emojis, so buttons show Unicode: %s", what)
        return failure

    def note(self, error: BaseException) -> None:
        """Stops using the emojis if Discord has refused one, which an admin may have deleted."""
        if self._uploaded and isinstance(error, discord.HTTPException):
            about_one = error.code == _INVALID_FORM and "emoji" in error.text
            if about_one or error.code == _UNKNOWN_EMOJI:
                logger.warning("Discord refuses an emoji, so buttons show Unicode until a restart")
                self._uploaded = {}


async def _complete(
    client: discord.Client, icons: Mapping[str, Callable[[], bytes]]
) -> dict[str, discord.PartialEmoji]:
    known = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
    for name, draw in icons.items():
        if name not in known:
            known[name] = await client.create_application_emoji(name=name, image=draw())
    return {name: discord.PartialEmoji(name=name, id=known[name].id) for name in icons}
