"""The commands that look back: replays, statistics and the leaderboard."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, CommandTree, describe

from bot.interactions import past, records
from bot.interactions.dispatcher import Dispatcher
from bot.locales import phrase


def add(tree: CommandTree, dispatcher: Dispatcher) -> None:
    @tree.command(description=phrase("Step through a finished game, or get it as a GIF or text"))
    @describe(game=phrase("Which game; this channel's last one if you leave it out"))
    async def replay(interaction: Interaction, game: str | None = None) -> None:
        dispatcher.command(interaction, lambda request: past.replay_here(request, game))

    @replay.autocomplete("game")
    async def past_games(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await dispatcher.suggest(
            interaction, lambda: past.suggestions(dispatcher.club, interaction, text)
        )

    @tree.command(description=phrase("A player's results and rating on this server"))
    @describe(player=phrase("Whose; yours if you leave it out"))
    async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
        who = player or interaction.user
        dispatcher.command(
            interaction, lambda request: records.stats(request, who.id, who.display_name)
        )

    @tree.command(description=phrase("The best players of this server"))
    @describe(season=phrase("An earlier season, for its final table"))
    async def leaderboard(
        interaction: Interaction, season: app_commands.Range[int, 1] | None = None
    ) -> None:
        dispatcher.command(interaction, lambda request: records.leaderboard(request, season))
