"""Taking seats, setting options and starting."""

from bot.interactions import hosting
from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens import questions, words
from bot.screens.button_id import YES, ButtonId
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen, lines
from engine.computer.level import Level
from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.tables import TableView
from engine.venue import Dm

_CARD_UPDATED = phrase("Done. The lobby card shows the options in force.")
_CONSENT = {
    True: phrase("You agree to disclose. The survivors are shown at the end if both do."),
    False: phrase("You do not agree to disclose. The survivors stay secret."),
}


async def join_here(request: Request, game: str | None) -> None:
    await hosting.check_here(request)
    view = await request.tables.join(request.caller, game)
    if view.started:
        text = phrase("The rematch has started.")
    elif game in (None, view.game):
        text = phrase("You have a seat in {game}. Tap Start when everyone is in.")
    else:
        text = phrase(
            "The lobby here is for {game}, and you have a seat in it. `/leave` gives it up."
        )
    await request.confirm(text, game=words.title(view, await request.translator()))


async def computer_here(request: Request, level: Level) -> None:
    seat = commands.SeatComputer(level=level)
    if isinstance(request.caller.venue, Dm):
        await _play_in_the_dm(request, seat)
        return
    await hosting.check_here(request)
    try:
        await request.tables.join(request.caller, None, seat)
    except Refusal as refusal:
        full = refusal.reason is Reason.LOBBY_FULL
        if full and (view := await request.tables.view_here(request.caller)) and view.has_room:
            raise Refusal(Obstacle.ONE_SEAT_LEFT) from None
        raise
    await request.confirm(phrase("The computer has a seat. Tap Start to begin."))


async def join(request: Request, button: ButtonId) -> None:
    await _change(request, button, commands.Join())


async def leave(request: Request, button: ButtonId) -> None:
    await request.submit(button.table_id, commands.Leave())
    await request.confirm(phrase("You have left."))


async def start(request: Request, button: ButtonId) -> None:
    view = await request.submit(button.table_id, commands.Start())
    if view.rules.private_boards:
        await request.confirm(
            phrase("The game is on. Your board comes by DM, or tap **My board**.")
        )
    else:
        await request.confirm(phrase("The game is on. Play with the buttons on the board."))


async def seat_guest(request: Request, button: ButtonId) -> None:
    await _change(request, button, commands.SeatGuest())


async def seat_computer(request: Request, button: ButtonId) -> None:
    if button.argument not in set(Level):
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await _change(request, button, commands.SeatComputer(level=Level(button.argument)))


async def unseat(request: Request, button: ButtonId) -> None:
    await _change(request, button, commands.Unseat())


async def disclose(request: Request, button: ButtonId) -> None:
    if button.on_board:
        # Asking, instead of switching, keeps a double tap from undoing itself.
        view = await request.tables.view(request.caller, button.table_id)
        if view.me and view.me.discloses and not view.started:
            await request.say(questions.withdraw_consent(view, await request.translator()))
            return
    given = button.argument == YES
    await request.submit(button.table_id, commands.Consent(given=given))
    await request.confirm(_CONSENT[given])


async def set_option(request: Request, button: ButtonId) -> None:
    name, _, value = button.argument.partition("=")
    await _change(request, button, commands.SetOption(name=name, value=value))


async def set_pace(request: Request, button: ButtonId) -> None:
    if button.argument not in set(Pace):
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await _change(request, button, commands.SetPace(pace=Pace(button.argument)))


async def set_first(request: Request, button: ButtonId) -> None:
    view = await request.tables.view(request.caller, button.table_id)
    await _change(request, button, commands.SetFirst(number=_named(request, view, button.argument)))


async def rematch(request: Request, button: ButtonId) -> None:
    await hosting.check_rematch(request, button.table_id)
    discloses = button.argument == YES
    view = await request.tables.rematch(request.caller, button.table_id, discloses=discloses)
    t = await request.translator()
    if view.started:
        text = t("The rematch has started.")
    else:
        text = t("You are in. The rematch starts when all are.")
    await request.say(lines(text, t(_CONSENT[discloses]) if view.rules.needs_consent else None))


async def decline(request: Request, button: ButtonId) -> None:
    await request.tables.submit(request.caller, button.table_id, commands.DeclineRematch())
    t = await request.translator()
    answer = Screen(t("You have declined the rematch."))
    # They have left the table, so delivery no longer updates their invitation.
    await (request.responder.update if request.taps_board else request.responder.reply)(answer)


async def _change(request: Request, button: ButtonId, command: commands.PlayerCommand) -> None:
    await request.submit(button.table_id, command)
    await request.confirm(_CARD_UPDATED)


async def _play_in_the_dm(request: Request, seat: commands.SeatComputer) -> None:
    try:
        await request.tables.join(request.caller, None, seat, commands.Start())
    except Refusal as refusal:
        if refusal.reason is Reason.ALREADY_STARTED:
            raise Refusal(Obstacle.PLAYING_HERE) from None
        raise
    await request.confirm(phrase("The game is on. Arrange your ghosts on the board."))


def _named(request: Request, view: TableView, user_id: str) -> int:
    """A player's number. Naming the bot names the computer."""
    me = request.interaction.client.user  # Its id need not be the application's.
    for player in view.players:
        known_as = me.id if me and player.computer else player.user_id
        if str(known_as) == user_id and not player.guest:
            return player.number
    raise Refusal(Reason.FIRST_NOT_SEATED)
