"""Taking seats, setting options and starting."""

import discord

from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens import questions, words
from bot.screens.button_id import YES, ButtonId
from bot.screens.refusals import Obstacle
from engine import commands
from engine.computer.level import Level
from engine.games import DEFAULT_GAME
from engine.games.game import Pace, Refusal
from engine.reasons import Reason
from engine.table import Table
from engine.view import view_of

_PERMISSIONS = {
    "view_channel": phrase("View Channel"),
    "send_messages": phrase("Send Messages"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
    "attach_files": phrase("Attach Files"),
}
_OPTION_SET = phrase("Done. The lobby card shows the options in force.")


async def join_here(request: Request, game: str | None) -> None:
    if request.place.server_id is None:
        raise Refusal(Obstacle.SERVERS_ONLY)
    await _check_permissions(request)
    table = await request.host.join(request.place, request.caller, game)
    t = await request.translator()
    title = words.title(view_of(table, None), t)
    if table.session.started:
        text = phrase("The rematch has started.")
    elif game in (None, table.session.game):
        text = phrase("You have a seat in {game}. Tap Start when everyone is in.")
    else:
        text = phrase(
            "The lobby here is for {game}, and you have a seat in it. `/leave` gives it up."
        )
    await request.confirm(table, text, game=title)


async def computer_here(request: Request, level: Level) -> None:
    seat = commands.SeatComputer(level=level)
    if request.place.server_id is None:
        await _private_game(request, seat)
        return
    await _check_permissions(request)
    try:
        table = await request.host.join(request.place, request.caller, None, seat)
    except Refusal as refusal:
        if refusal.reason is Reason.LOBBY_FULL and await _has_room(request):
            raise Refusal(Obstacle.ONE_SEAT_LEFT) from None
        raise
    await request.confirm(table, phrase("The computer has a seat. Tap Start to begin."))


async def join(request: Request, order: ButtonId) -> None:
    if (await request.table(order)).channel_id != request.place.channel_id:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await request.confirm(await request.submit(order, commands.Join()), _OPTION_SET)


async def leave(request: Request, order: ButtonId) -> None:
    await request.confirm(await request.submit(order, commands.Leave()), phrase("You have left."))


async def start(request: Request, order: ButtonId) -> None:
    table = await request.submit(order, commands.Start())
    if table.session.rules.private_views:
        text = phrase("The game is on. Your board comes by DM, or tap **My board**.")
    else:
        text = phrase("The game is on. Play with the buttons on the board.")
    await request.confirm(table, text)


async def seat_guest(request: Request, order: ButtonId) -> None:
    await request.confirm(await request.submit(order, commands.SeatGuest()), _OPTION_SET)


async def seat_computer(request: Request, order: ButtonId) -> None:
    if order.argument not in set(Level):
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    seat = commands.SeatComputer(level=Level(order.argument))
    await request.confirm(await request.submit(order, seat), _OPTION_SET)


async def unseat(request: Request, order: ButtonId) -> None:
    await request.confirm(await request.submit(order, commands.Unseat()), _OPTION_SET)


async def disclose(request: Request, order: ButtonId) -> None:
    given = order.argument == YES
    if order.on_board:
        # Asking, instead of switching, keeps a double tap from undoing itself.
        view = view_of(table := await request.table(order), table.number_of(request.caller.user_id))
        if view.seat is not None and view.players[view.seat].discloses and not view.started:
            await request.say(questions.withdraw_consent(view, await request.translator()))
            return
    table = await request.submit(order, commands.Consent(given=given))
    if given:
        text = phrase("You agree to disclose. The survivors are shown at the end if both do.")
    else:
        text = phrase("You do not agree to disclose. The survivors stay secret.")
    await request.confirm(table, text)


async def set_option(request: Request, order: ButtonId) -> None:
    name, _, value = order.argument.partition("=")
    table = await request.submit(order, commands.SetOption(name=name, value=value))
    await request.confirm(table, _OPTION_SET)


async def set_pace(request: Request, order: ButtonId) -> None:
    if order.argument not in set(Pace):
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    table = await request.submit(order, commands.SetPace(pace=Pace(order.argument)))
    await request.confirm(table, _OPTION_SET)


async def set_first(request: Request, order: ButtonId) -> None:
    number = _named_player(request, await request.table(order), order.argument)
    await request.confirm(
        await request.submit(order, commands.SetFirst(number=number)), _OPTION_SET
    )


async def rematch(request: Request, order: ButtonId) -> None:
    previous = await request.table(order)
    if request.place.server_id is not None:
        await _check_permissions(request)
    consent = [commands.Consent(given=True)] if order.argument == YES else []
    table = await request.host.rematch(previous, request.caller, *consent)
    if table.session.started:
        await request.confirm(table, phrase("The rematch has started."))
    else:
        await request.confirm(table, phrase("You are in. The rematch starts when all are."))


async def _private_game(request: Request, seat: commands.SeatComputer) -> None:
    if await request.host.table_in(request.place.channel_id):
        raise Refusal(Obstacle.PLAYING_HERE)
    table = await request.host.join(
        request.place, request.caller, DEFAULT_GAME, seat, commands.Start()
    )
    await request.confirm(table, phrase("The game is on. Arrange your ghosts on the board."))


async def _has_room(request: Request) -> bool:
    table = await request.host.table_in(request.place.channel_id)
    return table is not None and view_of(table, None).has_room


def _named_player(request: Request, table: Table, user_id: str) -> int:
    """Naming the bot names the computer."""
    numbers = {str(person.id): number for number, person in table.people.items()}
    me = request.interaction.client.user  # Its id need not be the application's.
    for player in reversed(table.session.players):
        if me and player.computer:
            numbers[str(me.id)] = player.number
    if user_id not in numbers:
        raise Refusal(Reason.FIRST_NOT_SEATED)
    return numbers[user_id]


async def _check_permissions(request: Request) -> None:
    granted = request.interaction.app_permissions
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    unneeded = "send_messages" if in_thread else "send_messages_in_threads"
    missing = [name for name in _PERMISSIONS if name != unneeded and not getattr(granted, name)]
    if missing and not granted.administrator:
        t = await request.translator()
        names = t(", ").join(t(_PERMISSIONS[name]) for name in missing)
        raise Refusal(Obstacle.MISSING_PERMISSIONS, missing=names)
