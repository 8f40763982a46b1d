"""/option, with a subcommand for each of a table's options."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import CommandTree, choices, describe

from bot.interactions.dispatcher import Dispatcher
from bot.interactions.slash.arguments import choices_of
from bot.interactions.slash.at_table import send_verb
from bot.locales import phrase
from bot.screens import words
from bot.screens.button_id import NO, YES, Verb
from engine.games.geister.state import LONGEST_LIMIT, SHORTEST_LIMIT, ExitRule
from engine.session.options import MOST_INCREMENT, MOST_MINUTES

_EXIT_RULES = {
    ExitRule.ARROW: phrase("arrow: entering a far corner wins"),
    ExitRule.CLASSIC: phrase("classic: stepping off it takes one more move"),
}


def add(tree: CommandTree, dispatcher: Dispatcher) -> None:
    option = app_commands.Group(name="option", description=phrase("Set an option before the start"))

    @option.command(description=phrase("Geister: show the survivors at the end, if both agree"))
    @describe(enabled=phrase("Whether you agree; yes if you leave it out"))
    async def disclose(interaction: Interaction, enabled: bool = True) -> None:
        send_verb(dispatcher, interaction, Verb.DISCLOSE, YES if enabled else NO)

    @option.command(name="exit", description=phrase("Geister: how a good ghost escapes"))
    @describe(rule=phrase("The exit rule"))
    @choices(rule=choices_of(_EXIT_RULES))
    async def exit_rule(interaction: Interaction, rule: str) -> None:
        send_verb(dispatcher, interaction, Verb.OPTION, f"exit={rule}")

    @option.command(description=phrase("Geister: after how many moves the game is drawn"))
    @describe(moves=phrase("The moves of both players together"))
    async def limit(
        interaction: Interaction, moves: app_commands.Range[int, SHORTEST_LIMIT, LONGEST_LIMIT]
    ) -> None:
        send_verb(dispatcher, interaction, Verb.OPTION, f"limit={moves}")

    @option.command(description=phrase("Who begins"))
    @describe(player=phrase("A seated player, or me for the computer"))
    async def first(interaction: Interaction, player: discord.User) -> None:
        send_verb(dispatcher, interaction, Verb.FIRST, str(player.id))

    @option.command(description=phrase("Geisterwäldchen: play with or without jokers"))
    @describe(enabled=phrase("Small children do better without"))
    async def jokers(interaction: Interaction, enabled: bool) -> None:
        send_verb(dispatcher, interaction, Verb.OPTION, f"jokers={enabled}")

    @option.command(description=phrase("How long a turn may take"))
    @describe(speed=phrase("When the time is up, the others may claim the win"))
    @choices(speed=choices_of(words.PACES))
    async def pace(interaction: Interaction, speed: str) -> None:
        send_verb(dispatcher, interaction, Verb.PACE, speed)

    @option.command(description=phrase("Geister: a clock, on which whoever runs out loses"))
    @describe(
        minutes=phrase("Each player's time for the whole game; 0 for no clock"),
        increment=phrase("The seconds that each move adds"),
    )
    async def clock(
        interaction: Interaction,
        minutes: app_commands.Range[int, 0, MOST_MINUTES],
        increment: app_commands.Range[int, 0, MOST_INCREMENT] = 0,
    ) -> None:
        send_verb(dispatcher, interaction, Verb.CLOCK, f"{minutes}+{increment}")

    @option.command(description=phrase("Play with or without a change of ratings"))
    @describe(enabled=phrase("Whether the game is rated"))
    async def rated(interaction: Interaction, enabled: bool) -> None:
        send_verb(dispatcher, interaction, Verb.RATED, YES if enabled else NO)

    tree.add_command(option)
