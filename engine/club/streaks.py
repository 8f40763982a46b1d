"""Keeps a solver's streak fair across outages and changes of time zone."""

from dataclasses import replace
from datetime import date

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.learning.days import Calendar
from engine.learning.progress import Progress
from engine.preferences import Preferences
from engine.session.clock import HOUR
from engine.store import people, solving
from engine.tables.access import Caller
from engine.tables.transactions import Transactions
from engine.venue import server_of

_MOST_EXCUSED = 30
"""At most so many days in a row are excused. Outages stay on record for much longer."""
_SHORTEST_DAY = 6 * HOUR
"""A move far to the east leaves little or nothing of one day, which then breaks no streak."""


async def calendar(db: AsyncConnection, user_id: int, progress: Progress) -> Calendar:
    person = await people.person(db, user_id, None) or Preferences()
    return Calendar(person.zone, progress.hold)


async def excused(
    transactions: Transactions,
    db: AsyncConnection,
    caller: Caller,
    progress: Progress,
    days: Calendar,
) -> Progress:
    """Carries a streak over the missed days, if the solver had no fair chance on any of them."""
    missed = range(progress.last_day + 1, days.day_at(transactions.now()).toordinal())
    if not (progress.streak and 0 < len(missed) <= _MOST_EXCUSED):
        return progress
    if missed[0] < days.hold.day.toordinal():  # That day has been judged in its own zone.
        return progress
    credit, server_id = transactions.credits, server_of(caller.venue)
    for day in map(date.fromordinal, missed):
        began, ended = days.start_of(day), days.end_of(day)
        if ended - began >= _SHORTEST_DAY and not await credit.excuses(db, server_id, began, ended):
            return progress
    return replace(progress, last_day=missed[-1])


async def leave_zone(transactions: Transactions, db: AsyncConnection, caller: Caller) -> None:
    """Settles a solver's days so far, and holds the present one. Call it before the change."""
    if not await solving.has_begun(db, caller.user_id):
        return
    progress = await solving.lock_progress(db, caller.user_id)
    days = await calendar(db, caller.user_id, progress)
    progress = await excused(transactions, db, caller, progress, days)
    held = replace(progress, hold=days.held_at(transactions.now()))
    await solving.keep_progress(db, caller.user_id, held)
