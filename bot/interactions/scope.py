"""Which table a slash command means. From there on, it is handled like a tap on a button."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from bot.interactions.declarations import Scope, Verb
from bot.interactions.request import Request
from bot.screens import questions
from bot.screens.button_id import LONGEST_ARGUMENT, ButtonId
from bot.screens.refusals import Obstacle
from engine.refusal import Reason, Refusal
from engine.tables import Caller, TableView
from engine.venue import Channel, Dm, Venue, is_under

VerbHandler = Callable[[Request, ButtonId], Awaitable[None]]


def meant(tables: Iterable[TableView], scope: Scope, caller: Caller) -> list[TableView]:
    """Gives the table that a command means, or several if the caller has to be asked.

    Among the tables within reach where the command is possible, the caller's own one here wins.
    Among finished ones, the latest does.
    """
    admitted = scope.onlookers is not None and scope.onlookers in caller.rights
    possible = [
        table
        for table in tables
        if _is_within_reach(table, caller.venue)
        and (_is_own(table) or admitted)
        and scope.is_possible(table)
    ]
    if possible and all(table.over for table in possible):
        return [latest(possible)]
    return [one for one in possible if _is_own(one) and _is_here(one, caller.venue)] or possible


def latest(finished: Iterable[TableView]) -> TableView:
    return max(finished, key=lambda table: (table.ended_at or 0, table.id))


async def at_table(
    request: Request, handler: VerbHandler, argument: str = "", scope: Scope | None = None
) -> None:
    """Has a verb's handler act at the table that is meant. `scope` overrides the verb's own."""
    verb: Verb = vars(handler)["declaration"]
    request.charge(verb.cost)
    if len(argument) > LONGEST_ARGUMENT:
        raise Refusal(Obstacle.TOO_LONG, most=LONGEST_ARGUMENT)
    scope, caller, tables = scope or verb.scope, request.caller, await request.open_tables()
    assert scope
    match meant(tables, scope, caller) or _nearest(tables, caller):
        case []:
            in_dm = isinstance(caller.venue, Dm)
            raise Refusal(Obstacle.NO_GAME_OF_YOURS if in_dm else Reason.NO_GAME)
        case [view]:
            await carry_out(
                request, handler, ButtonId(view.id, verb.name, argument, view.turn.step)
            )
        case views:
            await request.say(questions.which_game(views, verb.name, argument, request.t))


async def carry_out(request: Request, handler: VerbHandler, button: ButtonId) -> None:
    request.button = button
    await handler(request, button)


def _nearest(tables: Sequence[TableView], caller: Caller) -> list[TableView]:
    """Finds the nearest tables for a command that is possible nowhere, so that one says why not."""
    in_dm = isinstance(caller.venue, Dm)
    anything = Scope(lambda table: in_dm or isinstance(table.venue, Channel))
    here = [table for table in tables if table.venue.id == caller.venue.id]
    return meant(tables, anything, caller) or here


def _is_own(table: TableView) -> bool:
    return table.me is not None and (table.over or not table.me.withdrawn)


def _is_here(table: TableView, here: Venue) -> bool:
    """A challenge counts as being where its message is. In a DM, every table counts as here."""
    waiting = table.challenge and not table.started and is_under(table.venue, here)
    return waiting or table.venue.id == here.id or isinstance(here, Dm)


def _is_within_reach(table: TableView, here: Venue) -> bool:
    """A game in the DM can be played from any channel, since the player's DMs may be closed."""
    runs_in_dm = isinstance(table.venue, Dm) and table.started
    return _is_here(table, here) or is_under(table.venue, here) or runs_in_dm
