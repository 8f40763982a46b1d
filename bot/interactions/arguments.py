"""The arguments of slash commands: kinds that discord.py lacks, choices, and declared ones."""

import inspect
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import ChannelType, Interaction, app_commands
from discord.app_commands import Choice

from bot.interactions.declarations import CommandHandler
from bot.interactions.request import Request
from bot.screens.games import PRESENTERS
from bot.screens.option import Parameter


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
"""A channel that games can be played in or under, and so no category."""
TextChannelId = app_commands.Transform[int | None, _ChannelId("text", "news")]


def choices_of(names: Mapping[Any, str]) -> list[Choice[str]]:
    return [Choice(name=name, value=str(value)) for value, name in names.items()]


GAME_CHOICES = choices_of({game: presenter.title for game, presenter in PRESENTERS.items()})


def taking(
    parameters: Iterable[Parameter], handler: CommandHandler, *, required: bool = True
) -> CommandHandler:
    """Gives a handler of keyword arguments the signature from which discord.py learns them."""

    async def signed(request: Request, **arguments: object) -> None:
        await handler(request, **arguments)

    kind, default = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty if required else None
    listed = [inspect.Parameter("request", inspect.Parameter.POSITIONAL_ONLY)]
    for name, description, values in parameters:
        annotation: object = values
        if isinstance(values, range):
            annotation = app_commands.Range[int, values[0], values[-1]]
        elif isinstance(values, Mapping):
            annotation = str
            app_commands.choices(**{name: choices_of(values)})(signed)
        app_commands.describe(**{name: description})(signed)
        listed.append(inspect.Parameter(name, kind, default=default, annotation=annotation))
    vars(signed)["__signature__"] = inspect.Signature(listed)
    return signed
