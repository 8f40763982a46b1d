"""`geisterbot status`: what the database holds, and what is waiting."""

import time
from datetime import timedelta

from bot.admin.existing import existing_database
from bot.admin.storage import describe
from engine.store.counts import Overdue, count_all


async def status(url: str) -> str:
    async with existing_database(url) as database, database.snapshot() as db:
        found = await count_all(db, time.time())
    removed = f" (and {found.removed_servers} that removed the bot)"
    lobbies = f" ({found.running_games} running, {found.lobbies} in the lobby)"
    return "\n".join(
        (
            f"Database: {describe(url)}",
            f"Servers: {found.servers}{removed if found.removed_servers else ''}",
            f"Players: {found.players}",
            f"Open games: {found.running_games + found.lobbies}{lobbies}",
            f"Overdue timers: {_overdue(found.timers)}",
            f"Overdue deliveries: {_overdue(found.deliveries)}",
        )
    )


def _overdue(work: Overdue) -> str:
    longest = timedelta(seconds=round(work.longest))
    return f"{work.tables} (the oldest by {longest})" if work.tables else "0"
