"""Looking at a board, acting on it, and ending a game early."""

from bot.delivery.boards import CHANNEL, Kind, Spot
from bot.delivery.wants import private_screen
from bot.interactions.request import Request, link_to
from bot.locales import phrase
from bot.screens import board, questions
from bot.screens.button_id import YES, ButtonId
from bot.screens.refusals import Obstacle
from bot.screens.screen import lines
from engine import commands
from engine.games.game import Refusal, Seat
from engine.reasons import Reason
from engine.session import play
from engine.table import Table
from engine.view import view_of


async def pick(request: Request, order: ButtonId) -> None:
    """The first of two taps. It reads the game, and writes and draws nothing."""
    table = await request.table(order)
    seat_to_act(request, table, order)
    number = request.number(table)
    if not order.on_board or (spot := request.spot(table)) == CHANNEL:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    screen = private_screen(table, number, order.argument)
    assert request.interaction.message
    try:
        if request.interaction.message.content.endswith(screen.text):
            await request.responder.update_buttons(screen.rows)
        else:  # The tap has crossed an edit, and the picture that it knows is gone.
            await request.responder.update(screen)
    finally:
        await request.courier.check_overlap(table, spot)


async def act(request: Request, order: ButtonId) -> None:
    table = await request.submit(order, commands.Act(action=order.argument, step=order.step))
    request.advanced = table.session.turn.step > order.step
    if order.on_board or request.place.server_id is None:
        await request.confirm(table, phrase("Done. Your board shows it."))
    else:
        await show(request, table)


async def look(request: Request, order: ButtonId) -> None:
    table = await request.table(order)
    session = table.session
    if session.ended_at is None and not (session.started and session.rules.private_views):
        request.courier.bump(table.id)
        # With no copy of the position: one that lists the free children would keep a catch.
        t = await request.translator()
        await request.say(t("The board is now at the bottom of the channel."))
        return
    await show(request, table)
    if not order.on_board and session.ended_at is None:
        # Whoever types /board may have lost theirs, and no event tells of a deleted message.
        number = table.number_of(request.caller.user_id)
        for spot in [CHANNEL] if number is None else [CHANNEL, Spot(Kind.DM, number)]:
            request.courier.doubt(table.id, spot)


async def show(request: Request, table: Table, notice: str = "") -> None:
    """Answers with the game as it stands, as far as the caller may know it."""
    session = table.session
    if not (session.started and session.rules.private_views):
        # A copy of a shared board would go on telling its news after the board has stopped.
        await request.say(lines(notice, link_to(table)))
    elif table.number_of(request.caller.user_id) is None:
        t, medium = await request.translator(), await request.medium()
        screen = board.public(view_of(table, None), medium, t)
        await request.say(screen.headed(notice).with_rows(()))
    elif _taps_own_ephemeral_board(request, table):
        await request.update_board(table, notice)
    else:
        await request.open_board(table, notice)


async def resign(request: Request, order: ButtonId) -> None:
    if order.argument == YES:
        table = await request.submit(order, commands.Resign())
        await request.confirm(table, phrase("You have resigned."))
    else:
        table = await request.table(order)
        view = view_of(table, _playing(request, table))
        await request.say(questions.resign(view, await request.translator()))


async def draw(request: Request, order: ButtonId) -> None:
    table = await request.submit(order, commands.OfferDraw())
    if table.session.outcome:
        await request.confirm(table, phrase("The game is drawn."))
    else:
        await request.confirm(table, phrase("You offer a draw, until your opponent moves."))


async def abort(request: Request, order: ButtonId) -> None:
    table = await request.table(order)
    here = request.place.server_id is not None and request.place.channel_id == table.channel_id
    if here and request.interaction.permissions.manage_messages:
        table = await request.submit(order, commands.Close(why=commands.Closure.ABORTED))
    else:
        table = await request.submit(order, commands.VoteAbort())
    if table.session.closure:
        await request.confirm(table, phrase("The game is aborted, with no result."))
    else:
        await request.confirm(table, phrase("The game is aborted once every player uses `/abort`."))


async def claim(request: Request, order: ButtonId) -> None:
    await request.host.catch_up(await request.table(order))
    table = await request.submit(order, commands.Claim())
    await request.confirm(table, phrase("Their time was up, so they are out of the game."))


def seat_to_act(request: Request, table: Table, order: ButtonId) -> Seat:
    return play.seat_to_act(table.session, _playing(request, table), order.step)


def _playing(request: Request, table: Table) -> int:
    """The caller's number in a game that is under way."""
    if table.session.ended_at is not None:
        raise Refusal(Reason.GAME_OVER)
    if not table.seats_of(request.caller.user_id):
        raise Refusal(Reason.NOT_A_PLAYER)
    if not table.session.started:
        raise Refusal(Reason.NOT_STARTED)
    return request.number(table)


def _taps_own_ephemeral_board(request: Request, table: Table) -> bool:
    on_board = request.order and request.order.on_board and request.responder.updates
    running = table.session.ended_at is None
    return bool(on_board and running and request.spot(table).kind is Kind.EPHEMERAL)
