"""/help and /rules, and the first steps that /help and a new server's greeting offer."""

from contextlib import suppress
from dataclasses import replace

from bot.interactions import lobby
from bot.interactions.request import Request
from bot.screens import guide
from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from engine.computer.level import Level
from engine.games import DEFAULT_GAME, GAMES
from engine.refusal import Refusal
from engine.session import commands
from engine.venue import Dm


async def overview(request: Request, privacy_url: str | None) -> None:
    t, in_dm = await request.translator(), isinstance(request.caller.venue, Dm)
    await request.say(guide.overview(t, privacy_url, in_dm=in_dm))


async def all_commands(request: Request, _button: ButtonId) -> None:
    await request.say(guide.commands(await request.translator(), web=bool(request.web_url)))


async def rules_here(request: Request, game: str | None) -> None:
    if game is None:
        with suppress(Refusal):  # The rules are there even where the game cannot be read.
            view = await request.tables.view_here(request.caller)
            game = view.game if view else None
    await _rules(request, game or DEFAULT_GAME)


async def rules(request: Request, button: ButtonId) -> None:
    if button.argument not in GAMES:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await _rules(request, button.argument)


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


async def _rules(request: Request, game: str) -> None:
    await request.say(guide.rules(game, await request.medium(), await request.translator()))
