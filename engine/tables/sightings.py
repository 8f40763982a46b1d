"""When this process first showed each table's turn, until that is stored.

A front end notes it the moment a board or a page is written. It is stored with the table's next
commit, whichever that is, so it costs a move no commit of its own.
"""

from typing import NamedTuple

from engine.session.state import Session
from engine.store.table import Table
from engine.tables.view import TableView

_TurnKey = tuple[int, int]
"""A turn's number, and how many pauses are over. A later turn has the greater key."""
_LOBBY = -1, 0


class _Sighting(NamedTuple):
    turn: _TurnKey
    at: float


class Sightings:
    def __init__(self) -> None:
        self._by_table: dict[int, _Sighting] = {}

    def note(self, view: TableView, now: float) -> bool:
        """Notes that the view's turn is shown. Tells whether that is news."""
        turn, known = _turn_in(view), self._by_table.get(view.id)
        is_news = view.shown_at is None and not view.over and (known is None or known.turn < turn)
        if is_news:
            self._by_table[view.id] = _Sighting(turn, now)
        return is_news

    def of_view(self, view: TableView) -> float | None:
        """Gives the time at which the view's turn was first shown, if it has been."""
        return self._earliest(view.id, _turn_in(view), view.shown_at)

    def of(self, table: Table) -> float | None:
        """Gives the time at which a table's present turn was first shown, if it has been."""
        return self._earliest(table.id, turn_of(table.session), table.outbox.shown_at)

    def drop(self, table_id: int, stored: float | None) -> None:
        """Forgets a sighting, if it is the one that has been stored."""
        if (known := self._by_table.get(table_id)) and known.at == stored:
            del self._by_table[table_id]

    def before(self, time: float) -> dict[int, float]:
        """Gives the times of the sightings before `time`, by table."""
        return {table_id: one.at for table_id, one in self._by_table.items() if one.at < time}

    def _earliest(self, table_id: int, turn: _TurnKey, stored: float | None) -> float | None:
        known = self._by_table.get(table_id)
        if known is None or known.turn != turn:
            return stored
        return known.at if stored is None else min(known.at, stored)


def turn_of(session: Session) -> _TurnKey:
    """Numbers a session's turns, and its lobby before them."""
    return (session.turn.number, session.resumptions) if session.started else _LOBBY


def _turn_in(view: TableView) -> _TurnKey:
    return (view.turn.number, view.resumptions) if view.started else _LOBBY
