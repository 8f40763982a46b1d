"""Setting a table's options, by command or on the panel."""

from collections.abc import Iterator
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.app_commands import choices, describe

from bot.interactions.arguments import choices_of, taking
from bot.interactions.declarations import Command, CommandHandler, Group, Scope, Verb, in_private
from bot.interactions.request import Request, known, whole_number
from bot.interactions.scope import at_table
from bot.locales import phrase
from bot.screens import options, questions, words
from bot.screens.button_id import BY_LOT, NO, NUMBERED, YES, ButtonId
from bot.screens.games import PRESENTERS
from bot.screens.option import TABLE_OPTIONS, Option
from bot.screens.refusals import Obstacle
from engine.club.people import People
from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.session.options import MOST_INCREMENT, MOST_MINUTES
from engine.tables import Tables, TableView
from engine.venue import Dm

_OPTION = Group("option", phrase("Set an option before the start"))
_LOBBY = Scope(lambda table: table.terms_open and not table.started)

CONSENT = {
    True: phrase("You agree to disclose. The survivors are shown at the end if both do."),
    False: phrase("You do not agree to disclose. The survivors stay secret."),
}


@dataclass
class OptionHandlers:
    _tables: Tables
    _people: People

    @property
    def generated_commands(self) -> Iterator[tuple[Command, CommandHandler]]:
        """Yields a subcommand for each option that is set by its name."""
        for game, presenter in PRESENTERS.items():
            yield from (self._subcommand(option, _terms_of(game)) for option in presenter.options)
        yield from (self._subcommand(option, _LOBBY) for option in TABLE_OPTIONS)

    @Verb("options", cost=0, only_shows=True, answering=in_private)
    async def panel(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view(request.caller, button.table_id)
        if view.over:
            raise Refusal(Reason.GAME_OVER)
        if view.challenge and not (view.started or view.terms_open):
            raise Refusal(Reason.HOST_ONLY)
        if not view.terms_open:
            raise Refusal(Reason.ALREADY_STARTED if view.started else Reason.NOT_A_PLAYER)
        await request.say(options.panel(view, button.argument, request.t))

    @_OPTION("disclose", phrase("Geister: show the survivors at the end, if both agree"), cost=0)
    @describe(enabled=phrase("Whether you agree; yes if you leave it out"))
    async def disclose_here(self, request: Request, enabled: bool = True) -> None:
        await at_table(request, self.disclose, YES if enabled else NO)

    @Verb("disclose", cost=1, scope=Scope(lambda table: table.consent_open))
    async def disclose(self, request: Request, button: ButtonId) -> None:
        if button.on_board:
            # Asking, instead of switching, keeps a double tap from undoing itself.
            view = await self._tables.view(request.caller, button.table_id)
            if view.me and view.me.discloses and not view.started:
                await request.say(questions.withdraw_consent(view, request.t))
                return
        consent = commands.Consent(given=button.argument == YES)
        if request.is_on_panel:
            await change(request, button, consent)
        else:
            await request.submit(button.table_id, consent)
            await request.confirm(CONSENT[consent.given])

    @Verb("option", cost=1)
    async def set_option(self, request: Request, button: ButtonId) -> None:
        name, _, value = button.argument.partition("=")
        await change(request, button, commands.SetOption(name=name, value=value))

    @_OPTION("pace", phrase("How long a turn may take"), cost=0)
    @describe(speed=phrase("When the time is up, the others may claim the win"))
    @choices(speed=choices_of(words.PACES))
    async def pace_here(self, request: Request, speed: str) -> None:
        await at_table(request, self.set_pace, speed)

    @Verb("pace", cost=1, scope=_LOBBY)
    async def set_pace(self, request: Request, button: ButtonId) -> None:
        await change(request, button, commands.SetPace(pace=known(button.argument, Pace)))

    @_OPTION("clock", phrase("Geister: a clock, on which whoever runs out loses"), cost=0)
    @describe(
        minutes=phrase("Each player's time for the whole game; 0 for no clock"),
        increment=phrase("The seconds that each move adds"),
    )
    async def clock_here(
        self,
        request: Request,
        minutes: app_commands.Range[int, 0, MOST_MINUTES],
        increment: app_commands.Range[int, 0, MOST_INCREMENT] = 0,
    ) -> None:
        await at_table(request, self.set_clock, f"{minutes}+{increment}")

    @Verb("clock", cost=1, scope=_LOBBY)
    async def set_clock(self, request: Request, button: ButtonId) -> None:
        minutes, increment = map(whole_number, button.argument.partition("+")[::2])
        await change(request, button, commands.SetClock(minutes=minutes, increment=increment))

    @Verb("rated", cost=1)
    async def set_rated(self, request: Request, button: ButtonId) -> None:
        """Serves the buttons that version 1.1 posted. Newer ones have the verb `option`."""
        await change(request, button, commands.SetOption(name="rated", value=button.argument))

    @_OPTION("first", phrase("Who begins"), cost=0)
    @describe(player=phrase("A seated player, or me for the computer"))
    async def first_here(self, request: Request, player: discord.User) -> None:
        await at_table(request, self.set_first, str(player.id))

    @Verb("first", cost=1, scope=Scope(lambda table: table.terms_open))
    async def set_first(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view(request.caller, button.table_id)
        number = None if button.argument == BY_LOT else number_named(request, view, button.argument)
        await change(request, button, commands.SetFirst(number=number))

    @Verb("name", cost=1)
    async def name_guest(self, request: Request, button: ButtonId) -> None:
        """Gives a remembered name. Without one it asks, and is called again with the answer."""
        guest, _, key = button.argument.partition(" ")
        t, number = request.t, whole_number(guest)
        name = await self._remembered(request, key) if key else request.typed
        if name is not None:
            view = await self._tables.name_guest(request.caller, button.table_id, number, name)
            await request.say(options.panel(view, "", t))
            return
        in_dm = isinstance(request.caller.venue, Dm)
        form = options.guest_name(button.table_id, number, t, in_dm=in_dm)
        if not await request.responder.ask(form):
            raise Refusal(Obstacle.BROKEN)

    @Verb("unname", cost=1)
    async def forget_guests(self, request: Request, _button: ButtonId) -> None:
        await self._people.update(request.caller, guests=())
        await request.confirm(phrase("I will not offer those names again."))

    @Verb("colour", cost=1)
    async def choose_colour(self, request: Request, button: ButtonId) -> None:
        number, _, colour = button.argument.partition(" ")
        chosen = None if colour == BY_LOT else colour
        await change(
            request, button, commands.ChooseColour(number=whole_number(number), colour=chosen)
        )

    async def _remembered(self, request: Request, key: str) -> str:
        names = (await self._people.get(request.caller)).guests
        if name := next((one for one in names if options.name_key(one) == key), None):
            return name
        raise Refusal(Obstacle.NAME_FORGOTTEN)

    def _subcommand(self, option: Option, scope: Scope) -> tuple[Command, CommandHandler]:
        async def handler(request: Request, **given: object) -> None:
            argument = f"{option.name}={given[option.parameter.name]}"
            await at_table(request, self.set_option, argument, scope)

        command = _OPTION(option.name, option.command, cost=0)
        return command, taking([option.parameter], handler)


async def change(request: Request, button: ButtonId, command: commands.PlayerCommand) -> None:
    view = await request.submit(button.table_id, command)
    if view.terms_open and (view.started or request.is_on_panel):
        await request.say(options.panel(view, "", request.t))
    else:
        await request.confirm(phrase("Done. The lobby card shows the options in force."))


def number_named(request: Request, view: TableView, name: str) -> int:
    """Finds a player's number from "#number" or a user's id. The bot's id means the computer."""
    me = request.interaction.client.user  # Its id need not be the application's.
    for player in view.players:
        known_as = me.id if me and player.computer else player.user_id
        if name == f"{NUMBERED}{player.number}" or (name == str(known_as) and not player.guest):
            return player.number
    raise Refusal(Reason.NOT_SEATED)


def _terms_of(game: str) -> Scope:
    return Scope(lambda table: table.terms_open and table.game == game)
