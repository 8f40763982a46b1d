"""Setting a table's options, by command or on the panel."""

from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens import options, questions
from bot.screens.button_id import BY_LOT, NUMBERED, YES, ButtonId, read_id
from bot.screens.refusals import Obstacle
from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.tables import TableView

CONSENT = {
    True: phrase("You agree to disclose. The survivors are shown at the end if both do."),
    False: phrase("You do not agree to disclose. The survivors stay secret."),
}


async def panel(request: Request, button: ButtonId) -> None:
    view = await request.tables.view(request.caller, button.table_id)
    if view.over:
        raise Refusal(Reason.GAME_OVER)
    if view.challenge and not (view.started or view.terms_open):
        raise Refusal(Reason.HOST_ONLY)
    if not view.terms_open:
        raise Refusal(Reason.ALREADY_STARTED if view.started else Reason.NOT_A_PLAYER)
    await request.say(options.panel(view, button.argument, await request.translator()))


async def change(request: Request, button: ButtonId, command: commands.PlayerCommand) -> None:
    view = await request.submit(button.table_id, command)
    if view.terms_open and (view.started or request.is_on_panel):
        await request.say(options.panel(view, "", await request.translator()))
    else:
        await request.confirm(phrase("Done. The lobby card shows the options in force."))


async def disclose(request: Request, button: ButtonId) -> None:
    if button.on_board:
        # Asking, instead of switching, keeps a double tap from undoing itself.
        view = await request.tables.view(request.caller, button.table_id)
        if view.me and view.me.discloses and not view.started:
            await request.say(questions.withdraw_consent(view, await request.translator()))
            return
    consent = commands.Consent(given=button.argument == YES)
    if request.is_on_panel:
        await change(request, button, consent)
    else:
        await request.submit(button.table_id, consent)
        await request.confirm(CONSENT[consent.given])


async def set_option(request: Request, button: ButtonId) -> None:
    name, _, value = button.argument.partition("=")
    await change(request, button, commands.SetOption(name=name, value=value))


async def set_pace(request: Request, button: ButtonId) -> None:
    if button.argument not in set(Pace):
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await change(request, button, commands.SetPace(pace=Pace(button.argument)))


async def set_clock(request: Request, button: ButtonId) -> None:
    minutes, increment = (read_id(part) for part in button.argument.partition("+")[::2])
    if minutes is None or increment is None:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await change(request, button, commands.SetClock(minutes=minutes, increment=increment))


async def set_rated(request: Request, button: ButtonId) -> None:
    await change(request, button, commands.SetRated(rated=button.argument == YES))


async def set_first(request: Request, button: ButtonId) -> None:
    view = await request.tables.view(request.caller, button.table_id)
    number = None if button.argument == BY_LOT else number_named(request, view, button.argument)
    await change(request, button, commands.SetFirst(number=number))


async def name_guest(request: Request, button: ButtonId) -> None:
    """Asks for the name, and is called again with the answer."""
    t, number = await request.translator(), read_id(button.argument)
    if number is None:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    if request.typed is not None:
        view = await request.tables.name_guest(
            request.caller, button.table_id, number, request.typed
        )
        await request.say(options.panel(view, "", t))
    elif not await request.responder.ask(options.guest_name(button.table_id, number, t)):
        raise Refusal(Obstacle.BROKEN)


def number_named(request: Request, view: TableView, name: str) -> int:
    """A player's number, given that or a user's id. Naming the bot names the computer."""
    me = request.interaction.client.user  # Its id need not be the application's.
    for player in view.players:
        known_as = me.id if me and player.computer else player.user_id
        if name == f"{NUMBERED}{player.number}" or (name == str(known_as) and not player.guest):
            return player.number
    raise Refusal(Reason.NOT_SEATED)
