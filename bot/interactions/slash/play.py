"""The commands that act on the game in hand."""

from discord import Interaction
from discord.app_commands import Choice, CommandTree, describe

from bot.interactions import typed
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.slash.at_table import send_verb
from bot.locales import phrase
from bot.screens.button_id import Verb

_WITHOUT_ARGUMENTS = {
    Verb.LEAVE: phrase("Give up your seat in the lobby"),
    Verb.START: phrase("Start the game"),
    Verb.BOARD: phrase("Show your board"),
    Verb.WEB: phrase("A private link to the board in your browser"),
    Verb.HISTORY: phrase("Geister: step through this game, trace a ghost and mark your guesses"),
    Verb.RESIGN: phrase("Give up the game"),
    Verb.DRAW: phrase("Offer or accept a draw"),
    Verb.ABORT: phrase("End the game with no result, if all players agree"),
    Verb.CLAIM: phrase("When another player's time is up: take the win, or drop them"),
}


def add(tree: CommandTree, dispatcher: Dispatcher) -> None:
    for verb, description in _WITHOUT_ARGUMENTS.items():
        _add_verb(tree, dispatcher, verb, description)

    @tree.command(description=phrase("Geister: name your four good ghosts, and be ready"))
    @describe(good=phrase("Four of your starting squares, as in b1 c1 d2 e2"))
    async def setup(interaction: Interaction, good: str) -> None:
        send_verb(dispatcher, interaction, Verb.SETUP, good)

    @tree.command(description=phrase("Geister: move a ghost"))
    @describe(move=phrase("As in b2b3, b2 up or a6out"))
    async def move(interaction: Interaction, move: str) -> None:
        send_verb(dispatcher, interaction, Verb.MOVE, move)

    @move.autocomplete("move")
    async def legal_moves(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await dispatcher.suggest(
            interaction, lambda: typed.suggestions(dispatcher.tables, interaction, text)
        )


def _add_verb(tree: CommandTree, dispatcher: Dispatcher, verb: Verb, description: str) -> None:
    @tree.command(name=verb.value, description=description)
    async def command(interaction: Interaction) -> None:
        send_verb(dispatcher, interaction, verb)
