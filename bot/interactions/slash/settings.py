"""The commands for a member's and a server's settings, and /forget."""

from typing import cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import CommandTree, choices, describe

from bot.interactions import personal
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.slash.arguments import ChannelId, TextChannelId, choices_of
from bot.locales import LANGUAGES, phrase
from bot.screens import preferences, words
from engine.club.people import Preferences
from engine.club.servers import ServerSettings
from engine.games.game import Pace

_LANGUAGES = {personal.AUTOMATIC: phrase("As in Discord"), **LANGUAGES}


def add(tree: CommandTree, dispatcher: Dispatcher) -> None:
    @tree.command(description=phrase("Your language, turn alerts and board"))
    @describe(
        language=phrase("The language of your private messages"),
        alerts=phrase("Whether you are notified when it is your turn"),
        text_board=phrase("Text in place of pictures, for screen readers and slow links"),
        confirm=phrase("Geister: which moves take one more tap, against slips"),
        challenges=phrase("Whether others may challenge you"),
    )
    @choices(language=choices_of(_LANGUAGES), confirm=choices_of(preferences.CONFIRMING))
    async def settings(
        interaction: Interaction,
        language: str | None = None,
        alerts: bool | None = None,
        text_board: bool | None = None,
        confirm: str | None = None,
        challenges: bool | None = None,
    ) -> None:
        given = {
            "alerts": alerts,
            "text_board": text_board,
            "confirm": confirm,
            "challenges": challenges,
        }
        changes = cast(Preferences, {name: one for name, one in given.items() if one is not None})
        dispatcher.command(
            interaction, lambda request: personal.settings(request, language, changes)
        )

    @tree.command(description=phrase("This server's language, pace and game channels"))
    @app_commands.default_permissions(manage_guild=True)
    @describe(
        language=phrase("The language of the boards in channels"),
        pace=phrase("The pace of a new game of Geister"),
        allow=phrase("Add a channel to those where games may be opened, with its threads"),
        disallow=phrase("Take a channel off that list"),
        anywhere=phrase("Empty the list, so that games may be opened anywhere"),
        role=phrase("A role that an open seat may notify, at most every half hour"),
        no_role=phrase("Let open seats notify no role"),
        puzzles=phrase("A channel in which I post the daily puzzle"),
        no_puzzles=phrase("Post the daily puzzle nowhere"),
    )
    @choices(language=choices_of(_LANGUAGES), pace=choices_of(words.PACES))
    async def server(
        interaction: Interaction,
        language: str | None = None,
        pace: str | None = None,
        allow: ChannelId = None,
        disallow: ChannelId = None,
        anywhere: bool = False,
        role: discord.Role | None = None,
        no_role: bool = False,
        puzzles: TextChannelId = None,
        no_puzzles: bool = False,
    ) -> None:
        speed = Pace(pace) if pace else None
        changes = ServerSettings(pace=speed, allow=allow, disallow=disallow, anywhere=anywhere)
        if role or no_role:
            changes["role"] = role.id if role else None
        if puzzles or no_puzzles:
            changes["puzzle_channel"] = puzzles
        dispatcher.command(interaction, lambda request: personal.server(request, language, changes))

    @tree.command(description=phrase("Delete everything that this bot stores about you"))
    async def forget(interaction: Interaction) -> None:
        dispatcher.command(interaction, personal.ask_to_forget)
