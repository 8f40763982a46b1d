"""The slash commands for finding games, for tournaments and for moderators."""

from functools import partial

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, choices, describe

from bot.interactions import finding, moderation, past, tournaments
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.slash import GAME_CHOICES, Tree, choices_of, send
from bot.locales import phrase
from bot.screens.button_id import Verb
from bot.screens.tournament.card import SYSTEMS
from engine.games.game import Pace
from engine.tournament.state import System

_PACES = {
    Pace.DAILY: phrase("daily, 24 hours a turn"),
    Pace.LIVE: phrase("live, with a check-in and a clock"),
}


def add_commands(tree: Tree, dispatcher: Dispatcher) -> None:
    _add_finding(tree, dispatcher)
    _add_tournament(tree, dispatcher)
    _add_moderate(tree, dispatcher)


def _add_finding(tree: Tree, dispatcher: Dispatcher) -> None:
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
        send(dispatcher, interaction, Verb.KICK, str(player.id))


def _add_tournament(tree: Tree, dispatcher: Dispatcher) -> None:
    group = app_commands.Group(name="tournament", description=phrase("Tournaments of Geister"))

    @group.command(description=phrase("Open a tournament in this channel (needs Manage Events)"))
    @app_commands.rename(system="format")
    @describe(
        name=phrase("What it is called"),
        system=phrase("Swiss if you leave it out. In a round robin everyone meets everyone"),
        pace=phrase("Daily if you leave it out"),
        rounds=phrase("For Swiss; enough for the entrants if you leave it out"),
    )
    @choices(system=choices_of(SYSTEMS), pace=choices_of(_PACES))
    async def create(
        interaction: Interaction,
        name: str,
        system: str = System.SWISS.value,
        pace: str = Pace.DAILY.value,
        rounds: int | None = None,
    ) -> None:
        dispatcher.command(
            interaction,
            lambda request: tournaments.create(request, name, System(system), Pace(pace), rounds),
        )

    @group.command(description=phrase("The standings of this channel's latest tournament"))
    async def standings(interaction: Interaction) -> None:
        dispatcher.command(interaction, tournaments.standings)

    @group.command(description=phrase("Cancel this channel's tournament (needs Manage Events)"))
    async def cancel(interaction: Interaction) -> None:
        dispatcher.command(interaction, tournaments.ask_to_cancel)

    tree.add_command(group)


def _add_moderate(tree: Tree, dispatcher: Dispatcher) -> None:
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
