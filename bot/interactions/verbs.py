"""Who carries out each verb. A button and its slash command share one handler."""

import logging
from collections.abc import Awaitable, Callable

from bot.interactions import lobby, past, personal, playing, typed
from bot.interactions.request import Request, games_meant
from bot.screens import questions, replay
from bot.screens.button_id import LONGEST_ARGUMENT, ButtonId, Verb
from bot.screens.refusals import Obstacle
from engine.games.game import Refusal
from engine.reasons import Reason
from engine.table import Table
from engine.view import view_of

logger = logging.getLogger(__name__)

_HANDLERS: dict[Verb, Callable[[Request, ButtonId], Awaitable[None]]] = {
    Verb.JOIN: lobby.join,
    Verb.LEAVE: lobby.leave,
    Verb.START: lobby.start,
    Verb.GUEST: lobby.seat_guest,
    Verb.COMPUTER: lobby.seat_computer,
    Verb.UNSEAT: lobby.unseat,
    Verb.DISCLOSE: lobby.disclose,
    Verb.OPTION: lobby.set_option,
    Verb.PACE: lobby.set_pace,
    Verb.FIRST: lobby.set_first,
    Verb.REMATCH: lobby.rematch,
    Verb.PICK: playing.pick,
    Verb.ACT: playing.act,
    Verb.BOARD: playing.look,
    Verb.RESIGN: playing.resign,
    Verb.DRAW: playing.draw,
    Verb.ABORT: playing.abort,
    Verb.CLAIM: playing.claim,
    Verb.MOVE: typed.move,
    Verb.SETUP: typed.setup,
    Verb.REPLAY: past.replay_game,
    Verb.RULES: personal.rules,
    Verb.FORGET: personal.forget,
    Verb.CANCEL: personal.cancel,
}
_FOR_LOBBIES = {Verb.START, Verb.DISCLOSE, Verb.OPTION, Verb.PACE, Verb.FIRST}
_FOR_ANY_GAME = {Verb.LEAVE, Verb.ABORT}


def updates_message(order: ButtonId, *, private: bool) -> bool:
    """Whether a tap is answered by changing its own message, rather than with a private reply."""
    if order.on_board:
        return order.verb not in (Verb.BOARD, Verb.RULES, Verb.RESIGN, Verb.REMATCH, Verb.REPLAY)
    if not private:  # The id is forged, and a private answer must not replace a board.
        return False
    if order.verb is Verb.REPLAY:
        return order.argument not in (replay.GIF, replay.RECORD)
    return order.verb not in (Verb.BOARD, Verb.RULES)


async def carry_out(request: Request, order: ButtonId | None) -> None:
    if order is None:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    request.order = order
    await _HANDLERS[order.verb](request, order)


async def refuse_outdated(error: Exception) -> None:
    """Handlers run on their own, so the tree fails only at commands that are not as registered."""
    logger.warning("Discord sent a command that does not fit: %s", type(error).__name__)
    raise Refusal(Obstacle.UNKNOWN_COMMAND)


async def in_this_game(request: Request, verb: Verb, argument: str = "") -> None:
    """Carries out a slash command in the game that it means, or asks which that is."""
    if len(argument) > LONGEST_ARGUMENT:
        raise Refusal(Obstacle.TOO_LONG, most=LONGEST_ARGUMENT)
    user_id = request.caller.user_id
    match _fitting(await games_meant(request.host, request.interaction), verb):
        case []:
            raise Refusal(Reason.NO_GAME if request.place.server_id else Obstacle.NO_GAME_OF_YOURS)
        case [table]:
            await carry_out(request, ButtonId(table.id, verb, argument, table.session.turn.step))
        case tables:
            views = [view_of(table, table.number_of(user_id)) for table in reversed(tables)]
            await request.say(
                questions.which_game(views, verb, argument, await request.translator())
            )


def _fitting(tables: list[Table], verb: Verb) -> list[Table]:
    """Lobbies or running games, whichever the verb is for. Failing that all, to be refused."""
    if verb in _FOR_ANY_GAME:
        return tables
    for_lobbies = verb in _FOR_LOBBIES
    return [table for table in tables if table.session.started != for_lobbies] or tables
