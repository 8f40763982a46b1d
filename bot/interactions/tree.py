"""Builds discord.py's command tree from the declarations. Names are the same in every language."""

import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial, update_wrapper
from typing import Any

import discord
from discord import Interaction, InteractionType, app_commands
from discord.app_commands import AppCommandError, Choice, CommandTree

from bot.interactions.arguments import taking
from bot.interactions.declarations import (
    Command,
    CommandHandler,
    Group,
    Suggestions,
    Verb,
    declared,
)
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.scope import at_table
from bot.screens.refusals import Obstacle
from engine.refusal import Refusal

_MANAGERS = discord.Permissions(manage_guild=True)

logger = logging.getLogger(__name__)


def add_commands(tree: CommandTree, dispatcher: Dispatcher, handlers: Sequence[object]) -> None:
    groups: dict[Group, app_commands.Group] = {}
    built = {}
    for command, handler in _commands(handlers):
        built[command.name] = one = _built(command, handler, dispatcher)
        if command.group and command.group not in groups:
            name, description, for_managers, in_dms = command.group
            groups[command.group] = app_commands.Group(
                name=name,
                description=description,
                default_permissions=_MANAGERS if for_managers else None,
                allowed_contexts=_contexts(in_dms),
            )
        (groups[command.group] if command.group else tree).add_command(one)
    for group in groups.values():
        tree.add_command(group)
    for suggestions, find in declared(Suggestions, handlers):
        built[suggestions.command].autocomplete(suggestions.parameter)(_guarded(find, dispatcher))

    @tree.error
    async def outdated(interaction: Interaction, error: AppCommandError) -> None:
        if interaction.type is InteractionType.application_command:
            dispatcher.command(interaction, 0, lambda _: _refuse_outdated(error))


def _commands(handlers: Sequence[object]) -> Iterator[tuple[Command, CommandHandler]]:
    for verb, handler in declared(Verb, handlers):
        if verb.command:
            yield (
                Command(verb.name, verb.command, cost=0),
                taking((), partial(at_table, handler=handler)),
            )
    for holder in handlers:
        yield from getattr(holder, "generated_commands", ())
    yield from declared(Command, handlers)


def _built(
    command: Command, handler: CommandHandler, dispatcher: Dispatcher
) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: Interaction, /, **arguments: object) -> None:
        dispatcher.command(interaction, command.cost, partial(handler, **arguments))

    # discord.py then finds the handler's parameters, with their descriptions and choices.
    update_wrapper(callback, handler, assigned=())
    built: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.name, description=command.description, callback=callback
    )
    built.default_permissions = _MANAGERS if command.for_managers else None
    built.allowed_contexts = _contexts(command.in_dms)
    return built


def _contexts(in_dms: bool) -> app_commands.AppCommandContext:
    return app_commands.AppCommandContext(guild=True, dm_channel=in_dms)


def _guarded(find: Callable[..., Awaitable[list[Choice[str]]]], dispatcher: Dispatcher) -> Any:
    async def suggest(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await dispatcher.suggest(interaction, text, find)

    return suggest


async def _refuse_outdated(error: Exception) -> None:
    """Handlers run on their own, so the tree fails only at commands that are not as registered."""
    logger.warning("Discord sent a command that does not fit: %s", type(error).__name__)
    raise Refusal(Obstacle.UNKNOWN_COMMAND)
