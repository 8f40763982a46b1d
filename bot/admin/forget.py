"""`geisterbot forget`: what `/forget` does, for a member who asks the admin."""

import asyncio
from collections.abc import Callable, Sequence
from random import SystemRandom

from bot.admin.existing import existing_database, may_be_in_use, require_known
from bot.settings import Settings
from engine.club import Club
from engine.computer.pool import Pool
from engine.database.connection import Database
from engine.store import counts
from engine.tables.transactions import Transactions
from engine.tables.uptime import Shards, Uptime

PATIENCE_SECONDS = 40
"""How long to wait for the bot's delivery. An idle bot can take 30 s to notice the change."""
_POLL_SECONDS = 0.1


async def forget_member(
    settings: Settings,
    user_id: int,
    now: Callable[[], float],
    say: Callable[[str], None],
    patience: float = PATIENCE_SECONDS,
) -> None:
    """Forgets a member by writing to the database alone.

    The bot finds the changed tables due, now or at its next start.
    """
    async with existing_database(settings.database_url) as database:
        await require_known(database, user_id)
        uptime = Uptime(database, now, Shards())
        transactions = Transactions(database, SystemRandom(), now, uptime, holder=None)

        async def show_results(table_ids: Sequence[int]) -> None:
            if table_ids and await may_be_in_use(settings, database, now()):
                say(f"Waiting up to {patience:.0f} s for the bot to show the member their results.")
                await _wait_for_delivery(database, table_ids, now, patience)

        given_up = await Club.around(transactions, Pool()).erasure.forget(user_id, show_results)
    say(f"Forgot the member {user_id}. Open games given up: {given_up}.")


async def _wait_for_delivery(
    database: Database, table_ids: Sequence[int], now: Callable[[], float], patience: float
) -> None:
    for _ in range(round(patience / _POLL_SECONDS)):
        async with database.read() as db:
            if not await counts.undelivered(db, table_ids, now()):
                return
        await asyncio.sleep(_POLL_SECONDS)
