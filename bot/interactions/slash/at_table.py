"""Finds the table that a slash command means. From there on, it is handled like a button."""

from discord import Interaction

from bot.interactions import playing, verbs
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.request import Request
from bot.screens import questions
from bot.screens.button_id import LONGEST_ARGUMENT, ButtonId, Verb
from bot.screens.refusals import Obstacle
from engine.refusal import Reason, Refusal
from engine.tables import TableView
from engine.venue import Channel, Dm, Venue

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
_FOR_ONLOOKERS = {Verb.BOARD, Verb.WEB, Verb.HISTORY, Verb.ABORT, Verb.KICK}
"""In a channel these mean its table, even from someone who plays in a thread under it."""
_FOR_ANY_GAME = {Verb.LEAVE, Verb.ABORT}


def send_verb(
    dispatcher: Dispatcher, interaction: Interaction, verb: Verb, argument: str = ""
) -> None:
    dispatcher.command(interaction, lambda request: _carry_out(request, verb, argument))


async def _carry_out(request: Request, verb: Verb, argument: str) -> None:
    """Where several tables fit, it asks which is meant."""
    if len(argument) > LONGEST_ARGUMENT:
        raise Refusal(Obstacle.TOO_LONG, most=LONGEST_ARGUMENT)
    if verb is Verb.WEB and request.web_url is None:
        raise Refusal(Obstacle.NO_WEB)
    if verb is Verb.ABORT and await request.tables.close_unreadable(request.caller):
        await playing.confirm_aborted(request)
        return
    meant = await request.tables.meant_by(request.caller)
    if not meant and verb in (Verb.BOARD, Verb.WEB):
        # With closed DMs, a game in the DM is played from here.
        own = (await request.tables.list_for(request.caller, lambda _: False)).own
        meant = [table for table in own if isinstance(table.venue, Dm)]
    match _fitting(meant, verb, request.caller.venue):
        case []:
            in_dm = isinstance(request.caller.venue, Dm)
            raise Refusal(Obstacle.NO_GAME_OF_YOURS if in_dm else Reason.NO_GAME)
        case [view]:
            await verbs.carry_out(request, ButtonId(view.id, verb, argument, view.turn.step))
        case views:
            t = await request.translator()
            await request.say(questions.which_game(views[::-1], verb, argument, t))


def _fitting(tables: list[TableView], verb: Verb, here: Venue) -> list[TableView]:
    """Lobbies or running games, whichever the verb is for. Failing that all, to be refused."""
    if verb not in _FOR_LOBBIES | _FOR_ANY_GAME:  # A challenge has no board until it is accepted.
        tables = [table for table in tables if table.started or not table.challenge]
    if verb in _FOR_ONLOOKERS and isinstance(here, Channel):
        tables = [table for table in tables if table.venue.id == here.id] or tables
    else:
        tables = [table for table in tables if table.me] or tables
    if verb in _FOR_ANY_GAME:
        return tables
    for_lobbies = verb in _FOR_LOBBIES
    return [table for table in tables if table.started != for_lobbies] or tables
