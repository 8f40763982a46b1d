"""The commands that lead to a game: taking a seat, a challenge, and the list of games."""

import discord
from discord import Interaction
from discord.app_commands import CommandTree, choices, describe

from bot.interactions import finding, lobby
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.slash.arguments import GAME_CHOICES, choices_of
from bot.interactions.slash.at_table import send_verb
from bot.locales import phrase
from bot.screens import names
from bot.screens.button_id import Verb
from engine.computer.level import Level


def add(tree: CommandTree, dispatcher: Dispatcher) -> None:
    @tree.command(description=phrase("Take a seat in this channel's game, or open one"))
    @describe(game=phrase("Which game to open; Geister if you leave it out"))
    @choices(game=GAME_CHOICES)
    async def join(interaction: Interaction, game: str | None = None) -> None:
        dispatcher.command(interaction, lambda request: lobby.join_here(request, game))

    @tree.command(description=phrase("Play against the computer"))
    @describe(level=phrase("How well it plays; normal if you leave it out"))
    @choices(level=choices_of(names.LEVELS))
    async def computer(interaction: Interaction, level: str = Level.NORMAL.value) -> None:
        dispatcher.command(interaction, lambda request: lobby.computer_here(request, Level(level)))

    @tree.command(description=phrase("Your games, your turns first, and this server's open seats"))
    async def games(interaction: Interaction) -> None:
        dispatcher.command(interaction, finding.games)

    @tree.command(description=phrase("Invite one member to a game"))
    @describe(player=phrase("Whom"), game=phrase("Which game to open; Geister if you leave it out"))
    @choices(game=GAME_CHOICES)
    async def challenge(
        interaction: Interaction, player: discord.User, game: str | None = None
    ) -> None:
        dispatcher.command(interaction, lambda request: finding.challenge(request, player, game))

    @tree.command(description=phrase("As the lobby's host or a moderator, free someone's seat"))
    @describe(player=phrase("Whom"))
    async def kick(interaction: Interaction, player: discord.User) -> None:
        send_verb(dispatcher, interaction, Verb.KICK, str(player.id))
