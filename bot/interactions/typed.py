"""/move and /setup, which only Geister has."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from discord import Interaction
from discord.app_commands import Choice

from bot.interactions import playing
from bot.interactions.request import Request, games_meant
from bot.screens.button_id import ButtonId
from bot.screens.geister.position import KIND_MARKS
from engine.games.game import Action, Refusal, Seat
from engine.games.geister import Geister
from engine.games.geister.board import Move
from engine.games.geister.state import Reason as GeisterReason
from engine.games.geister.typed import read_move, read_setup
from engine.host import Host
from engine.reasons import Reason
from engine.table import Table
from engine.view import view_of


async def move(request: Request, order: ButtonId) -> None:
    await _act(request, order, await _geister(request, order), read_move)


async def setup(request: Request, order: ButtonId) -> None:
    table = await _geister(request, order)
    if table.session.turn.number > 0 and table.session.ended_at is None:
        raise Refusal(GeisterReason.SETUP_OVER)  # Whoever's turn it is.
    await _act(request, order, table, lambda text, _seat: read_setup(text))


async def suggestions(host: Host, interaction: Interaction, typed: str) -> list[Choice[str]]:
    """The legal moves that fit what has been typed. Only the one who types sees them."""
    choices = {}
    for table in await games_meant(host, interaction):
        view = view_of(table, table.number_of(interaction.user.id))
        if view.game == Geister.name and view.seat is not None and view.turn.number > 0:
            kinds, wanted = view.board.kinds_of(view.seat), _understood(typed, view.seat)
            for action in sorted(action for action in view.actions if wanted in action):
                choices[action] = f"{action} {KIND_MARKS[kinds[Move.of(action).origin]]}"
    return [Choice(name=name, value=action) for action, name in choices.items()]


def _understood(typed: str, seat: Seat) -> str:
    """The whole move, or while that is still being typed, the square that it begins with."""
    with suppress(Refusal):
        return read_move(typed, seat)
    square = re.match(r"\W*(\w?\d?)", unicodedata.normalize("NFKC", typed).casefold())
    assert square
    return square[1]


async def _geister(request: Request, order: ButtonId) -> Table:
    table = await request.table(order)
    if table.session.game != Geister.name:
        raise Refusal(Reason.NOT_OF_THIS_GAME)
    return table


async def _act(
    request: Request, order: ButtonId, table: Table, read: Callable[[str, Seat], Action]
) -> None:
    seat = playing.seat_to_act(request, table, order)
    await playing.act(request, order._replace(argument=read(order.argument, seat)))
