"""Kinds of argument that discord.py lacks, and the choices that several commands offer."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import ChannelType, Interaction, app_commands
from discord.app_commands import Choice

from bot.screens.games import PRESENTERS


class _ChannelId(app_commands.Transformer[discord.Client]):
    """The id of a channel of one of these types."""

    def __init__(self, *types: str) -> None:
        self._types = [ChannelType[name] for name in types]

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return self._types

    async def transform(self, _: Interaction, channel: app_commands.AppCommandChannel, /) -> int:
        return channel.id


ChannelId = app_commands.Transform[
    int | None, _ChannelId("text", "news", "voice", "stage_voice", "forum")
]
"""One that games can be played in or under. A category is none."""
TextChannelId = app_commands.Transform[int | None, _ChannelId("text", "news")]


def choices_of(names: Mapping[Any, str]) -> list[Choice[str]]:
    return [Choice(name=name, value=str(value)) for value, name in names.items()]


GAME_CHOICES = choices_of({game: presenter.title for game, presenter in PRESENTERS.items()})
