"""Taking someone out of their games, tournaments and browsers, as a ban or being forgotten does."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.tournaments import Tournaments
from engine.refusal import Reason, Refusal
from engine.session.commands import Command, Leave, Remove, Resign
from engine.store import grants, sessions, tournaments
from engine.store.table import Table
from engine.tables.transactions import Transactions


async def withdraw(
    transactions: Transactions, events: Tournaments, user_id: int, server_id: int | None = None
) -> Sequence[int]:
    """Withdraws someone in one server or in all, and returns the ids of their open tables."""
    tables = [sessions.in_server(server_id)] if server_id else []
    theirs = sessions.played_by(user_id), *tables
    # These are listed beforehand, since a tournament ends a withdrawn entrant's set-up by itself.
    before = await transactions.database.query(sessions.open_ids, *theirs)
    # Tournaments go first, or the end of a game could pair them again.
    entered = [tournaments.in_server(server_id)] if server_id else []
    await events.withdraw_everywhere(user_id, *entered)
    followed = await transactions.database.commit(grants.revoke, user_id, *tables)
    transactions.refresh(followed)
    table_ids = await transactions.database.query(sessions.open_ids, *theirs)
    for table_id in table_ids:
        await transactions.commit_or_close(partial(_give_up, transactions, table_id, user_id))
    return sorted({*before, *table_ids})


async def _give_up(
    transactions: Transactions, table_id: int, user_id: int, db: AsyncConnection
) -> Table:
    """Chooses the command inside its transaction, since a lobby can start at any moment."""
    table = await sessions.load(db, table_id)
    if table is None or (number := table.number_of(user_id)) is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    command: Command = Leave()
    if table.session.started:
        command = Resign()
    elif table.session.challenge:
        command = Remove(number=number)  # Leaving would say that they have declined.
    return await transactions.apply(db, table, [command], number)
