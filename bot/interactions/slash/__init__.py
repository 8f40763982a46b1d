"""The slash commands as Discord shows them. Their names are the same in every language."""

import logging

from discord import Interaction, InteractionType
from discord.app_commands import AppCommandError, CommandTree

from bot.interactions.dispatcher import Dispatcher
from bot.interactions.slash import (
    learn,
    moderate,
    option,
    play,
    results,
    seats,
    settings,
    tournament,
)
from bot.screens.refusals import Obstacle
from engine.refusal import Refusal

logger = logging.getLogger(__name__)


def add_commands(tree: CommandTree, dispatcher: Dispatcher, privacy_url: str | None) -> None:
    seats.add(tree, dispatcher)
    option.add(tree, dispatcher)
    play.add(tree, dispatcher)
    results.add(tree, dispatcher)
    learn.add(tree, dispatcher, privacy_url)
    settings.add(tree, dispatcher)
    tournament.add(tree, dispatcher)
    moderate.add(tree, dispatcher)

    @tree.error
    async def outdated(interaction: Interaction, error: AppCommandError) -> None:
        if interaction.type is InteractionType.application_command:
            dispatcher.command(interaction, lambda _: _refuse_outdated(error))


async def _refuse_outdated(error: Exception) -> None:
    """Handlers run on their own, so the tree fails only at commands that are not as registered."""
    logger.warning("Discord sent a command that does not fit: %s", type(error).__name__)
    raise Refusal(Obstacle.UNKNOWN_COMMAND)
