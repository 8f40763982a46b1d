"""Who carries out each verb. A button and its slash command share one handler."""

from collections.abc import Awaitable, Callable

import discord

from bot.delivery.transport import custom_ids
from bot.interactions import (
    browser,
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
from bot.screens import replay
from bot.screens.button_id import ButtonId, Verb
from bot.screens.refusals import Obstacle
from engine.refusal import Refusal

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
    Verb.WEB: browser.open_board,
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
    Verb.RULES: welcome.rules,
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
# Tapped on a board, these are answered with a private message, and leave the board as it is.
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
    Verb.WEB,
}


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
    return button.verb not in (Verb.BOARD, Verb.WEB, Verb.RULES, Verb.PLAY)


async def carry_out(request: Request, button: ButtonId | None) -> None:
    if button is None:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    request.button = button
    await _HANDLERS[button.verb](request, button)
