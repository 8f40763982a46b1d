"""Finds the game that waits for a member who has just moved in another."""

from collections import OrderedDict
from operator import itemgetter
from typing import NamedTuple

from engine.games.game import Pace
from engine.session import clock
from engine.session.clock import MINUTE
from engine.store import sessions
from engine.store.table import Table
from engine.tables.access import Caller
from engine.tables.transactions import Transactions
from engine.tables.view import TableView, view_for

BETWEEN_SEARCHES = 10 * MINUTE
"""After so long, a member's games are searched again, as another process may have changed one."""


class _Search(NamedTuple):
    table_id: int
    """The table at which the member had moved."""
    at: float


class NextGame:
    """Searches again only once another of the member's games has changed.

    So quick play in one game costs no query for each move, and repeats no offer.
    """

    def __init__(self, transactions: Transactions) -> None:
        self._database, self._now = transactions.database, transactions.now
        self._searches: OrderedDict[int, _Search] = OrderedDict()
        """The oldest comes first."""
        transactions.listeners.append(self._notice)

    async def after(self, moved: TableView, user_id: int) -> TableView | None:
        """Gives the most urgent game in which the member keeps someone waiting, if that is news."""
        if moved.pace is not Pace.DAILY or moved.awaits_me or not (moved.deadline or moved.over):
            return None
        now, last = self._now(), self._searches.get(user_id)
        if last and last.table_id == moved.id and now < last.at + BETWEEN_SEARCHES:
            return None
        if moved.turn.step and not moved.over:  # After a set-up, the first move gets an offer too.
            self._searches[user_id] = _Search(moved.id, now)
            self._searches.move_to_end(user_id)
        tables = await self._database.query(sessions.others_of, user_id, moved.id)
        waiting = [
            (deadline, table)
            for table in tables
            if table.number_of(user_id) in table.session.awaited
            and (deadline := clock.deadline(table.session))
        ]
        return view_for(min(waiting, key=itemgetter(0))[1], user_id) if waiting else None

    def _notice(self, table_id: int, table: Table | None, _caller: Caller | None) -> None:
        expired = self._now() - BETWEEN_SEARCHES
        while self._searches and next(iter(self._searches.values())).at <= expired:
            self._searches.popitem(last=False)
        if table is None:
            return
        for person in table.people.values():
            last = self._searches.get(person.id)
            if last and (last.table_id != table_id or table.session.ended_at is not None):
                del self._searches[person.id]
