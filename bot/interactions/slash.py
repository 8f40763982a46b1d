"""The slash commands as Discord shows them. Their names are the same in every language."""

from collections.abc import Mapping
from typing import Any, cast

import discord
from discord import ChannelType, Interaction, app_commands
from discord.app_commands import Choice, CommandTree, choices, describe

from bot.interactions import learning, lobby, past, personal, records, typed, verbs, welcome
from bot.interactions.dispatcher import Dispatcher
from bot.locales import LANGUAGES, phrase
from bot.screens import names, preferences, words
from bot.screens.button_id import NO, YES, Verb
from bot.screens.games import PRESENTERS
from engine.club.people import Preferences
from engine.club.servers import ServerSettings
from engine.computer.level import Level
from engine.games.game import Pace
from engine.games.geister.state import LONGEST_LIMIT, SHORTEST_LIMIT, ExitRule
from engine.session.options import MOST_INCREMENT, MOST_MINUTES

Tree = CommandTree[discord.Client]


class _ChannelId(app_commands.Transformer[discord.Client]):
    """The id of a channel of one of these types."""

    def __init__(self, *types: str) -> None:
        self._types = [ChannelType[name] for name in types]

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return self._types

    async def transform(self, _: Interaction, channel: app_commands.AppCommandChannel, /) -> int:
        return channel.id


ChannelId = app_commands.Transform[
    int | None, _ChannelId("text", "news", "voice", "stage_voice", "forum")
]
"""One that games can be played in or under. A category is none."""
TextChannelId = app_commands.Transform[int | None, _ChannelId("text", "news")]

_PLAIN = {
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
_LANGUAGES = {personal.AUTOMATIC: phrase("As in Discord"), **LANGUAGES}
_EXIT_RULES = {
    ExitRule.ARROW: phrase("arrow: entering a far corner wins"),
    ExitRule.CLASSIC: phrase("classic: stepping off it takes one more move"),
}


def add_commands(tree: Tree, dispatcher: Dispatcher, privacy_url: str | None) -> None:
    _add_seats(tree, dispatcher)
    _add_options(tree, dispatcher)
    for verb, description in _PLAIN.items():
        _add_plain(tree, dispatcher, verb, description)
    _add_typed(tree, dispatcher)
    _add_past(tree, dispatcher)
    _add_learning(tree, dispatcher)
    _add_help(tree, dispatcher, privacy_url)
    _add_preferences(tree, dispatcher)

    @tree.error
    async def outdated(interaction: Interaction, error: app_commands.AppCommandError) -> None:
        if interaction.type is discord.InteractionType.application_command:
            dispatcher.command(interaction, lambda _: verbs.refuse_outdated(error))


def choices_of(names: Mapping[Any, str]) -> list[Choice[str]]:
    return [Choice(name=name, value=str(value)) for value, name in names.items()]


GAME_CHOICES = choices_of({game: presenter.title for game, presenter in PRESENTERS.items()})


def send(dispatcher: Dispatcher, interaction: Interaction, verb: Verb, argument: str = "") -> None:
    dispatcher.command(interaction, lambda request: verbs.in_this_game(request, verb, argument))


def _add_plain(tree: Tree, dispatcher: Dispatcher, verb: Verb, description: str) -> None:
    @tree.command(name=verb.value, description=description)
    async def plain(interaction: Interaction) -> None:
        send(dispatcher, interaction, verb)


def _add_seats(tree: Tree, dispatcher: Dispatcher) -> None:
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


def _add_options(tree: Tree, dispatcher: Dispatcher) -> None:
    option = app_commands.Group(name="option", description=phrase("Set an option before the start"))

    @option.command(description=phrase("Geister: show the survivors at the end, if both agree"))
    @describe(enabled=phrase("Whether you agree; yes if you leave it out"))
    async def disclose(interaction: Interaction, enabled: bool = True) -> None:
        send(dispatcher, interaction, Verb.DISCLOSE, YES if enabled else NO)

    @option.command(name="exit", description=phrase("Geister: how a good ghost escapes"))
    @describe(rule=phrase("The exit rule"))
    @choices(rule=choices_of(_EXIT_RULES))
    async def exit_rule(interaction: Interaction, rule: str) -> None:
        send(dispatcher, interaction, Verb.OPTION, f"exit={rule}")

    @option.command(description=phrase("Geister: after how many moves the game is drawn"))
    @describe(moves=phrase("The moves of both players together"))
    async def limit(
        interaction: Interaction, moves: app_commands.Range[int, SHORTEST_LIMIT, LONGEST_LIMIT]
    ) -> None:
        send(dispatcher, interaction, Verb.OPTION, f"limit={moves}")

    @option.command(description=phrase("Who begins"))
    @describe(player=phrase("A seated player, or me for the computer"))
    async def first(interaction: Interaction, player: discord.User) -> None:
        send(dispatcher, interaction, Verb.FIRST, str(player.id))

    @option.command(description=phrase("Geisterwäldchen: play with or without jokers"))
    @describe(enabled=phrase("Small children do better without"))
    async def jokers(interaction: Interaction, enabled: bool) -> None:
        send(dispatcher, interaction, Verb.OPTION, f"jokers={enabled}")

    @option.command(description=phrase("How long a turn may take"))
    @describe(speed=phrase("When the time is up, the others may claim the win"))
    @choices(speed=choices_of(words.PACES))
    async def pace(interaction: Interaction, speed: str) -> None:
        send(dispatcher, interaction, Verb.PACE, speed)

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
        send(dispatcher, interaction, Verb.CLOCK, f"{minutes}+{increment}")

    @option.command(description=phrase("Play with or without a change of ratings"))
    @describe(enabled=phrase("Whether the game is rated"))
    async def rated(interaction: Interaction, enabled: bool) -> None:
        send(dispatcher, interaction, Verb.RATED, YES if enabled else NO)

    tree.add_command(option)


def _add_typed(tree: Tree, dispatcher: Dispatcher) -> None:
    @tree.command(description=phrase("Geister: name your four good ghosts, and be ready"))
    @describe(good=phrase("Four of your starting squares, as in b1 c1 d2 e2"))
    async def setup(interaction: Interaction, good: str) -> None:
        send(dispatcher, interaction, Verb.SETUP, good)

    @tree.command(description=phrase("Geister: move a ghost"))
    @describe(move=phrase("As in b2b3, b2 up or a6out"))
    async def move(interaction: Interaction, move: str) -> None:
        send(dispatcher, interaction, Verb.MOVE, move)

    @move.autocomplete("move")
    async def legal_moves(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await dispatcher.suggest(
            interaction, lambda: typed.suggestions(dispatcher.tables, interaction, text)
        )


def _add_past(tree: Tree, dispatcher: Dispatcher) -> None:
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


def _add_learning(tree: Tree, dispatcher: Dispatcher) -> None:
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


def _add_help(tree: Tree, dispatcher: Dispatcher, privacy_url: str | None) -> None:
    @tree.command(description=phrase("The rules in short, with a picture"))
    @describe(game=phrase("Which game; this channel's if you leave it out"))
    @choices(game=GAME_CHOICES)
    async def rules(interaction: Interaction, game: str | None = None) -> None:
        dispatcher.command(interaction, lambda request: personal.rules_here(request, game))

    @tree.command(name="help", description=phrase("How to play here"))
    async def overview(interaction: Interaction) -> None:
        dispatcher.command(interaction, lambda request: welcome.overview(request, privacy_url))


def _add_preferences(tree: Tree, dispatcher: Dispatcher) -> None:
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
