"""/move and /setup, which only Geister has."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from discord import Interaction
from discord.app_commands import Choice

from bot.interactions import playing
from bot.interactions.request import Request, caller_of
from bot.screens.button_id import ButtonId
from bot.screens.geister.position import KIND_MARKS
from engine.games.game import Action, Seat
from engine.games.geister import Geister
from engine.games.geister.board import Move
from engine.games.geister.state import Reason as GeisterReason
from engine.games.geister.typed import read_move, read_setup
from engine.games.geister.view import View
from engine.refusal import Reason, Refusal
from engine.tables import Tables, TableView


async def move(request: Request, button: ButtonId) -> None:
    await _geister(request, button)
    await _act(request, button, read_move)


async def setup(request: Request, button: ButtonId) -> None:
    view = await _geister(request, button)
    if view.turn.number > 0 and not view.over:
        raise Refusal(GeisterReason.SETUP_OVER)  # Rather than "not your turn".
    await _act(request, button, lambda text, _seat: read_setup(text))


async def suggestions(tables: Tables, interaction: Interaction, typed: str) -> list[Choice[str]]:
    """The legal moves that fit what has been typed. Only the one who types sees them."""
    choices = {}
    for view in await tables.meant_by(caller_of(interaction)):
        if isinstance(view.board, View) and view.seat is not None and view.turn.number > 0:
            kinds, wanted = view.board.kinds_of(view.seat), _understood(typed, view.seat)
            for action in sorted(view.actions):
                if wanted in action and (kind := kinds[Move.of(action).origin]):
                    choices[action] = (
                        f"{action} {KIND_MARKS[kind]} {view.board.letters[action[:2]]}"
                    )
    return [Choice(name=name, value=action) for action, name in choices.items()]


def _understood(typed: str, seat: Seat) -> str:
    """The whole move, or while that is still being typed, the square that it begins with."""
    with suppress(Refusal):
        return read_move(typed, seat)
    square = re.match(r"\W*(\w?\d?)", unicodedata.normalize("NFKC", typed).casefold())
    assert square
    return square[1]


async def _geister(request: Request, button: ButtonId) -> TableView:
    view = await request.tables.view(request.caller, button.table_id)
    if view.game != Geister.name:
        raise Refusal(Reason.NOT_OF_THIS_GAME)
    return view


async def _act(request: Request, button: ButtonId, read: Callable[[str, Seat], Action]) -> None:
    view = await request.tables.view_in_play(request.caller, button.table_id, button.step)
    assert view.seat is not None
    await playing.act(request, button._replace(argument=read(button.argument, view.seat)))
