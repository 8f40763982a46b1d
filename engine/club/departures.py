"""Taking someone out of their games, tournaments and browsers, as a ban or being forgotten does."""

from collections.abc import Sequence

from engine.club.tournaments import Tournaments
from engine.session.commands import Command, Leave, Remove, Resign
from engine.store import grants, sessions, tournaments
from engine.tables.transactions import Transactions


async def withdraw(
    transactions: Transactions, events: Tournaments, user_id: int, server_id: int | None = None
) -> Sequence[int]:
    """Withdraws someone in one server or in all, and returns the ids of their open tables."""
    tables = [sessions.in_server(server_id)] if server_id else []
    # These are listed beforehand, since a tournament ends a withdrawn entrant's set-up by itself.
    before = await transactions.database.query(
        sessions.open_ids, sessions.played_by(user_id), *tables
    )
    # Tournaments go first, or the end of a game could pair them again.
    entered = [tournaments.in_server(server_id)] if server_id else []
    await events.withdraw_everywhere(user_id, *entered)
    followed = await transactions.database.commit(grants.revoke, user_id, *tables)
    transactions.refresh(followed)
    async with transactions.database.read() as db:
        table_ids = await sessions.open_ids(db, sessions.played_by(user_id), *tables)
        readable = await sessions.load_where(db, sessions.among(table_ids))
    by_id = {table.id: table for table in readable}
    for table_id in table_ids:
        table = by_id.get(table_id)
        number = table.number_of(user_id) if table else None
        command: Command = Leave()
        if table and table.session.started:
            command = Resign()
        elif table and table.session.challenge and number is not None:
            command = Remove(number=number)  # Leaving would say that they have declined.
        await transactions.send_or_close(table_id, number, command)
    return sorted({*before, *table_ids})
