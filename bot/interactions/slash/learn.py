"""The commands that explain and teach."""

from discord import Interaction
from discord.app_commands import Choice, CommandTree, choices, describe

from bot.interactions import learning, past, welcome
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.slash.arguments import GAME_CHOICES
from bot.locales import phrase


def add(tree: CommandTree, dispatcher: Dispatcher, privacy_url: str | None) -> None:
    @tree.command(description=phrase("The rules in short, with a picture"))
    @describe(game=phrase("Which game; this channel's if you leave it out"))
    @choices(game=GAME_CHOICES)
    async def rules(interaction: Interaction, game: str | None = None) -> None:
        dispatcher.command(interaction, lambda request: welcome.rules_here(request, game))

    @tree.command(name="help", description=phrase("How to play here"))
    async def overview(interaction: Interaction) -> None:
        dispatcher.command(interaction, lambda request: welcome.overview(request, privacy_url))

    @tree.command(description=phrase("Learn Geister in six short lessons"))
    async def learn(interaction: Interaction) -> None:
        dispatcher.command(interaction, learning.learn)

    @tree.command(description=phrase("Today's puzzle of Geister, and then more at your level"))
    async def puzzle(interaction: Interaction) -> None:
        dispatcher.command(interaction, learning.next_puzzle)

    @tree.command(
        description=phrase("The turning points of a game of Geister that you have played")
    )
    @describe(game=phrase("Which game; your last one if you leave it out"))
    async def review(interaction: Interaction, game: str | None = None) -> None:
        dispatcher.command(interaction, lambda request: learning.review_here(request, game))

    @review.autocomplete("game")
    async def own_games(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await dispatcher.suggest(
            interaction,
            lambda: past.suggestions(dispatcher.club, interaction, text, learning.is_reviewable),
        )
