"""/moderate and its subcommands."""

from functools import partial

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, CommandTree, describe

from bot.interactions import moderation, past
from bot.interactions.dispatcher import Dispatcher
from bot.locales import phrase


def add(tree: CommandTree, dispatcher: Dispatcher) -> None:
    group = app_commands.Group(
        name="moderate",
        description=phrase("Look after this server's games and ratings"),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @group.command(description=phrase("Strike out a finished game, as if it had not been played"))
    @describe(game=phrase("Choose one, or type a player's name to search"))
    async def void(interaction: Interaction, game: str) -> None:
        dispatcher.command(interaction, lambda request: moderation.ask_to_void(request, game))

    @void.autocomplete("game")
    async def past_games(interaction: Interaction, text: str) -> list[Choice[str]]:
        offered = partial(moderation.can_be_voided, interaction.guild_id)
        return await dispatcher.suggest(
            interaction, lambda: past.suggestions(dispatcher.club, interaction, text, offered)
        )

    @group.command(description=phrase("Keep a member out of this server's games and leaderboard"))
    @describe(player=phrase("Whom"))
    async def ban(interaction: Interaction, player: discord.User) -> None:
        dispatcher.command(interaction, lambda request: moderation.ask_to_ban(request, player))

    @group.command(description=phrase("Let a banned member play again"))
    @describe(player=phrase("Whom"))
    async def unban(interaction: Interaction, player: discord.User) -> None:
        dispatcher.command(interaction, lambda request: moderation.ask_to_unban(request, player))

    @group.command(description=phrase("Start a new season, and keep the old one's final table"))
    async def season(interaction: Interaction) -> None:
        dispatcher.command(interaction, moderation.ask_for_season)

    tree.add_command(group)
