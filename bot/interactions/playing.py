"""Acting on a board, looking at one, and ending a game early."""

from contextlib import suppress

from bot.delivery.messages import CHANNEL, Destination, DestinationKind
from bot.interactions import permissions
from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens import board, questions, refusals
from bot.screens.button_id import SHOWING, YES, ButtonId
from bot.screens.more import details
from bot.screens.refusals import Obstacle
from bot.screens.screen import lines
from engine.database.errors import DatabaseUnavailable
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.tables import TableView
from engine.venue import Channel, Dm


async def act(request: Request, button: ButtonId) -> None:
    action, _, showing = button.argument.partition(SHOWING)
    command = commands.Act(action=action, step=button.step, secret_choices=showing or None)
    view = await request.submit(button.table_id, command)
    request.advanced = view.turn.step > button.step
    if button.on_board or isinstance(request.caller.venue, Dm):
        await request.confirm(phrase("Done. Your board shows it."))
    else:
        await show(request, view)


async def pick(request: Request, button: ButtonId) -> None:
    """A tap before the one that moves. It changes only the board that was tapped."""
    view = await request.tables.view_in_play(request.caller, button.table_id, button.step)
    if not request.taps_board or (kind := request.tap().kind) is DestinationKind.CHANNEL:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    try:
        await request.responder.update(board.own(view, picked=button.argument))
    finally:
        await _repair_if_overtaken(request, view, kind)


async def look(request: Request, button: ButtonId) -> None:
    view = await request.tables.view(request.caller, button.table_id)
    if not (view.over or (view.started and view.rules.private_boards)):
        stuck = await _notice_if_stuck(request, view)
        request.delivery.bump(view.id)
        if stuck:
            await request.say(stuck)
        else:
            # No copy of the board: in a game of memory, it would be a note of what to remember.
            await request.confirm(phrase("The board is now at the bottom of the channel."))
    elif button.on_board or view.over:
        await show(request, view)
    else:
        stuck = await _notice_if_stuck(request, view)
        _move_to_the_bottom(request, view)
        if not stuck:  # The moved board goes first, or it would land below the answer.
            await request.delivery.finish([view.id])
        await show(request, view, stuck)


async def more(request: Request, button: ButtonId) -> None:
    view = await request.tables.view(request.caller, button.table_id)
    if view.over or not view.started:
        raise Refusal(Reason.GAME_OVER if view.over else Reason.NOT_STARTED)
    await request.say(details(view, await request.translator(), web=bool(request.web_url)))


async def show(request: Request, view: TableView, notice: str = "") -> None:
    """Answers with the game as it stands."""
    if not (view.started and view.rules.private_boards):
        # A copy of a shared board would go on telling its news after the board has stopped.
        await request.say(lines(notice, await request.link_to(view)))
    elif view.viewer is None:
        screen = board.public(view, await request.medium(), await request.translator())
        await request.say(screen.headed(notice).with_rows(()))
    elif request.taps_board and not view.over and request.tap().kind is DestinationKind.EPHEMERAL:
        await request.delivery.answer(view, request.tap(notice))
    else:
        await request.open_board(view, notice)


async def resign(request: Request, button: ButtonId) -> None:
    if button.argument == YES:
        await request.submit(button.table_id, commands.Resign())
        await request.confirm(phrase("You have resigned."))
    else:
        view = await request.tables.view_in_play(request.caller, button.table_id)
        await request.say(questions.resign(view, await request.translator()))


async def draw(request: Request, button: ButtonId) -> None:
    command = commands.AcceptDraw() if button.argument == YES else commands.OfferDraw()
    if (await request.submit(button.table_id, command)).over:
        await request.confirm(phrase("The game is drawn."))
    else:
        await request.confirm(phrase("You offer a draw, until your opponent moves."))


async def abort(request: Request, button: ButtonId) -> None:
    if (await request.submit(button.table_id, commands.VoteAbort())).over:
        await confirm_aborted(request)
    else:
        await request.confirm(phrase("The game is aborted once every player uses `/abort`."))


async def confirm_aborted(request: Request) -> None:
    await request.confirm(phrase("The game is aborted, with no result."))


async def claim(request: Request, button: ButtonId) -> None:
    await request.submit(button.table_id, commands.Claim())
    await request.confirm(phrase("Their time was up, so they are out of the game."))


def _move_to_the_bottom(request: Request, view: TableView) -> None:
    """Moves the board where /board was typed. All are rewritten, in case one has been deleted."""
    delivery, own = request.delivery, [view.me.number] if view.me else []
    delivery.doubt(view.id, CHANNEL, *(Destination(DestinationKind.DM, number) for number in own))
    if isinstance(request.caller.venue, Channel) and isinstance(view.venue, Channel):
        delivery.bump(view.id)
    elif view.me:
        delivery.bump_dm(view.id, view.me.number)


async def _notice_if_stuck(request: Request, view: TableView) -> str:
    refusal = await permissions.why_board_is_stuck(request, view)
    return refusals.explain(refusal, None, "", await request.translator()) if refusal else ""


async def _repair_if_overtaken(request: Request, view: TableView, kind: DestinationKind) -> None:
    """A pick's answer takes no lease, so it may have landed on top of a newer board."""
    with suppress(DatabaseUnavailable):
        if await request.tables.is_current(view):
            return
        current = await request.tables.view(request.caller, view.id)
        if current.over:  # Delivery keeps no record of a finished game's messages.
            await request.responder.update(board.own(current))
    assert view.me
    request.delivery.doubt(view.id, Destination(kind, view.me.number))
