"""/help, and the first steps that its buttons and a new server's greeting offer."""

from contextlib import suppress
from dataclasses import replace

from bot.interactions import lobby
from bot.interactions.request import Request
from bot.screens import guide
from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from engine.computer.level import Level
from engine.refusal import Refusal
from engine.session import commands
from engine.venue import Dm


async def overview(request: Request, privacy_url: str | None) -> None:
    await request.say(
        guide.overview(
            await request.translator(), privacy_url, in_dm=isinstance(request.caller.venue, Dm)
        )
    )


async def all_commands(request: Request, _button: ButtonId) -> None:
    await request.say(guide.commands(await request.translator(), web=bool(request.web_url)))


async def open_game(request: Request, _button: ButtonId) -> None:
    await lobby.join_here(request, None)


async def play_computer(request: Request, _button: ButtonId) -> None:
    """The game is in the player's DM, and takes no channel. In a server its board shows too."""
    caller, t = request.caller, await request.translator()
    if not isinstance(caller.venue, Dm):
        request.asked_discord = True
        if (dm_id := await request.delivery.dm_of(await request.person())) is None:
            raise Refusal(Obstacle.NO_DM)
        caller = replace(caller, venue=Dm(dm_id))
    with suppress(Refusal):  # Joining closes a game that cannot be read.
        if view := await request.tables.view_here(caller):
            await request.open_board(view, t("You are playing me already."))
            return
    # The player is Blue, as in the lessons.
    seat, first = commands.SeatComputer(level=Level.EASY), commands.SetFirst(number=0)
    view = await request.tables.join(caller, None, seat, first, commands.Start())
    if isinstance(request.caller.venue, Dm):
        await request.say(t("The game is on. Arrange your ghosts on the board."))
    else:
        await request.open_board(view)
