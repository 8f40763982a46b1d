"""Who carries out each verb. A button and its slash command share one handler."""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.delivery.transport import custom_ids
from bot.interactions import (
    finding,
    learning,
    lobby,
    moderation,
    options,
    past,
    personal,
    playing,
    records,
    setups,
    tournaments,
    typed,
    welcome,
)
from bot.interactions.request import Request
from bot.screens import questions, replay
from bot.screens.button_id import LONGEST_ARGUMENT, ButtonId, Verb
from bot.screens.refusals import Obstacle
from engine.refusal import Reason, Refusal
from engine.tables import TableView
from engine.venue import Channel, Dm, Venue

logger = logging.getLogger(__name__)

_HANDLERS: dict[Verb, Callable[[Request, ButtonId], Awaitable[None]]] = {
    Verb.JOIN: lobby.join,
    Verb.LEAVE: lobby.leave,
    Verb.START: lobby.start,
    Verb.GUEST: lobby.seat_guest,
    Verb.COMPUTER: lobby.seat_computer,
    Verb.UNSEAT: lobby.unseat,
    Verb.KICK: lobby.kick,
    Verb.DISCLOSE: options.disclose,
    Verb.OPTION: options.set_option,
    Verb.PACE: options.set_pace,
    Verb.CLOCK: options.set_clock,
    Verb.RATED: options.set_rated,
    Verb.FIRST: options.set_first,
    Verb.OPTIONS: options.panel,
    Verb.NAME: options.name_guest,
    Verb.REMATCH: lobby.rematch,
    Verb.DECLINE: lobby.decline,
    Verb.PICK: playing.pick,
    Verb.ACT: playing.act,
    Verb.BOARD: playing.look,
    Verb.MORE: playing.more,
    Verb.RESIGN: playing.resign,
    Verb.DRAW: playing.draw,
    Verb.ABORT: playing.abort,
    Verb.CLAIM: playing.claim,
    Verb.MOVE: typed.move,
    Verb.SETUP: typed.setup,
    Verb.SAVE: setups.save,
    Verb.LOAD: setups.load,
    Verb.REPLAY: past.replay_table,
    Verb.HISTORY: past.history,
    Verb.MARK: past.mark,
    Verb.RULES: personal.rules,
    Verb.FORGET: personal.forget,
    Verb.CANCEL: personal.cancel,
    Verb.TABLE: finding.new_table,
    Verb.ACCEPT: finding.accept,
    Verb.REFUSE: finding.refuse,
    Verb.CALL: finding.call_role,
    Verb.POST: records.post,
    Verb.MODERATE: moderation.decide,
    Verb.LEARN: learning.learn,
    Verb.PUZZLE: learning.next_puzzle,
    Verb.TRY: learning.attempt,
    Verb.SHARE: learning.share,
    Verb.REVIEW: learning.review_table,
    Verb.HINT: learning.hint,
    Verb.COMMANDS: welcome.all_commands,
    Verb.PLAY: welcome.play_computer,
    Verb.OPEN: welcome.open_game,
    Verb.ENTER: tournaments.enter,
    Verb.WITHDRAW: tournaments.withdraw,
    Verb.BEGIN: tournaments.start,
    Verb.END: tournaments.cancel,
    Verb.PAGE: tournaments.page,
}
_REPLIED_TO = {
    Verb.BOARD,
    Verb.RULES,
    Verb.RESIGN,
    Verb.REMATCH,
    Verb.REPLAY,
    Verb.MORE,
    Verb.OPTIONS,
    Verb.HISTORY,
    Verb.SAVE,
    Verb.REVIEW,
    Verb.HINT,
}
_FOR_LOBBIES = {
    Verb.START,
    Verb.DISCLOSE,
    Verb.OPTION,
    Verb.PACE,
    Verb.CLOCK,
    Verb.RATED,
    Verb.FIRST,
    Verb.KICK,
}
_FOR_ONLOOKERS = {Verb.BOARD, Verb.HISTORY, Verb.ABORT, Verb.KICK}
"""In a channel these mean its table, even from someone who plays in a thread under it."""
_FOR_ANY_GAME = {Verb.LEAVE, Verb.ABORT}


def updates_message(button: ButtonId, message: discord.Message) -> bool:
    """Whether a tap is answered by changing its own message, rather than with a private reply.

    Anyone can forge a `custom_id`, and the answer to that must not replace a board.
    """
    if button.verb is Verb.DECLINE:
        return str(button) in custom_ids(message)
    if button.on_board:
        of_the_table = any(one.startswith(button.prefix) for one in custom_ids(message))
        return of_the_table and button.verb not in _REPLIED_TO
    if not message.flags.ephemeral:
        return False
    if button.verb is Verb.REPLAY:
        return button.argument not in (replay.GIF, replay.RECORD)
    return button.verb not in (Verb.BOARD, Verb.RULES, Verb.PLAY)


async def carry_out(request: Request, button: ButtonId | None) -> None:
    if button is None:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    request.button = button
    await _HANDLERS[button.verb](request, button)


async def refuse_outdated(error: Exception) -> None:
    """Handlers run on their own, so the tree fails only at commands that are not as registered."""
    logger.warning("Discord sent a command that does not fit: %s", type(error).__name__)
    raise Refusal(Obstacle.UNKNOWN_COMMAND)


async def in_this_game(request: Request, verb: Verb, argument: str = "") -> None:
    """Carries out a slash command at the table that it means, or asks which that is."""
    if len(argument) > LONGEST_ARGUMENT:
        raise Refusal(Obstacle.TOO_LONG, most=LONGEST_ARGUMENT)
    if verb is Verb.ABORT and await request.tables.close_unreadable(request.caller):
        await playing.confirm_aborted(request)
        return
    match _fitting(await request.tables.meant_by(request.caller), verb, request.caller.venue):
        case []:
            in_dm = isinstance(request.caller.venue, Dm)
            raise Refusal(Obstacle.NO_GAME_OF_YOURS if in_dm else Reason.NO_GAME)
        case [view]:
            await carry_out(request, ButtonId(view.id, verb, argument, view.turn.step))
        case views:
            t = await request.translator()
            await request.say(questions.which_game(views[::-1], verb, argument, t))


def _fitting(tables: list[TableView], verb: Verb, here: Venue) -> list[TableView]:
    """Lobbies or running games, whichever the verb is for. Failing that all, to be refused."""
    if verb in _FOR_ONLOOKERS and isinstance(here, Channel):
        tables = [table for table in tables if table.venue.id == here.id] or tables
    else:
        tables = [table for table in tables if table.me] or tables
    if verb in _FOR_ANY_GAME:
        return tables
    for_lobbies = verb in _FOR_LOBBIES
    return [table for table in tables if table.started != for_lobbies] or tables
