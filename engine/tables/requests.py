"""A caller's commands at a table: what they may ask, and what is noted beside the session."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.refusal import Reason, Refusal
from engine.session import clock, commands, play
from engine.session.commands import Command, PlayerCommand
from engine.store import moderation, servers, sessions
from engine.store.table import Table
from engine.tables import access, seating
from engine.tables.access import Caller
from engine.tables.transactions import Transactions

BETWEEN_ROLE_CALLS = 30 * clock.MINUTE
"""The limit holds for a whole server, not for each lobby."""


class OutOfTime(Refusal):
    """Refuses a command because the game is lost on time, which a tick has yet to record."""

    def __init__(self) -> None:
        super().__init__(Reason.GAME_OVER)


async def carry_out(
    transactions: Transactions,
    db: AsyncConnection,
    table: Table,
    caller: Caller,
    asked: Sequence[PlayerCommand],
    *,
    assume_up: bool = True,
) -> Table:
    """Applies the commands. Without `assume_up`, a clock runs only as far as there is proof."""
    granted = [access.authorised(command, table, caller) for command in asked]
    ticks = await _ticks(transactions, db, table, caller, asked, assume_up)
    number = seating.number_for(table, caller.user_id)
    after = await transactions.apply(db, table, [*ticks, *granted], number, caller)
    for command in asked:
        if isinstance(command, commands.Kick) and command.number in table.people:
            await moderation.kick(db, table.id, table.people[command.number].id)
        elif isinstance(command, commands.CallRole):
            await _claim_role_call(db, table, transactions.now())
        elif isinstance(command, commands.VoteAbort) and play.was_aborted_by_one(after.session):
            after = await _note_abort(db, after, caller)
    if after.session.seats_of(number) and not table.session.seats_of(number):
        return await seating.seat(db, after, number, caller)
    return await seating.update_caller(db, after, number, caller)


async def _ticks(
    transactions: Transactions,
    db: AsyncConnection,
    table: Table,
    caller: Caller,
    asked: Sequence[PlayerCommand],
    assume_up: bool,
) -> list[Command]:
    """Returns the tick that must come first if a deadline decides whether the commands count."""
    session, credit = table.session, transactions.credits.of
    if clock.is_strict(session):
        tick = (await credit(db, table, caller.at, assume_up=assume_up)).tick
        if clock.tick(session, tick, transactions.now()).overdue:
            raise OutOfTime
        return [tick]
    if commands.ClaimTimeout() in asked:
        return [(await credit(db, table)).tick]
    if commands.Join() in asked and any(player.invited for player in session.players):
        return [(await credit(db, table, assume_up=True)).tick]
    return []


async def _claim_role_call(db: AsyncConnection, table: Table, now: float) -> None:
    if not (table.server and table.server.house_rules.role):
        raise Refusal(Reason.NO_ROLE)
    allowed_at = await servers.claim_role_call(db, table.server.id, now, BETWEEN_ROLE_CALLS)
    if allowed_at > now:
        raise Refusal(Reason.ROLE_CALLED_LATELY, deadline=allowed_at)


async def _note_abort(db: AsyncConnection, table: Table, caller: Caller) -> Table:
    if name := caller.nickname or caller.name:
        await sessions.note_abort(db, table.id, caller.user_id, name)
    return replace(table, aborted_by=name)
