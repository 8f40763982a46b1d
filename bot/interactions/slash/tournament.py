"""/tournament and its subcommands."""

from discord import Interaction, app_commands
from discord.app_commands import CommandTree, choices, describe

from bot.interactions import tournaments
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.slash.arguments import choices_of
from bot.locales import phrase
from bot.screens.tournament.card import SYSTEMS
from engine.games.game import Pace
from engine.tournament.state import System

_PACES = {
    Pace.DAILY: phrase("daily, 24 hours a turn"),
    Pace.LIVE: phrase("live, with a check-in and a clock"),
}


def add(tree: CommandTree, dispatcher: Dispatcher) -> None:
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
