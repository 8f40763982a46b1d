"""/move and /setup, which only Geister has."""

from collections.abc import Callable

from discord import Interaction
from discord.app_commands import Choice

from bot.interactions import playing
from bot.interactions.request import Request, games_meant
from bot.screens.geister.position import KIND_MARKS
from bot.screens.orders import Order
from engine.games.game import Action, Refusal, Seat
from engine.games.geister import Geister
from engine.games.geister.board import Move
from engine.games.geister.typed import read_move, read_setup
from engine.host import Host
from engine.reasons import Reason
from engine.view import view_of


async def move(request: Request, order: Order) -> None:
    await _act(request, order, read_move)


async def setup(request: Request, order: Order) -> None:
    await _act(request, order, lambda text, _seat: read_setup(text))


async def suggestions(host: Host, interaction: Interaction, typed: str) -> list[Choice[str]]:
    """The legal moves that fit what has been typed. Only the one who types sees them."""
    wanted = "".join(filter(str.isalnum, typed.casefold()))
    choices = {}
    for table in await games_meant(host, interaction):
        view = view_of(table, table.number_of(interaction.user.id))
        if view.game == Geister.name and view.actions and not view.board.arranging:
            kinds = view.board.kinds_of(view.seat)
            for action in sorted(action for action in view.actions if wanted in action):
                choices[action] = f"{action} {KIND_MARKS[kinds[Move.of(action).origin]]}"
    return [Choice(name=name, value=action) for action, name in choices.items()]


async def _act(request: Request, order: Order, read: Callable[[str, Seat], Action]) -> None:
    table = await request.table(order)
    if table.session.game != Geister.name:
        raise Refusal(Reason.NOT_OF_THIS_GAME)
    seat = playing.seat_to_act(request, table, order)
    await playing.act(request, order._replace(argument=read(order.argument, seat)))
