"""Looking back: results, ratings and replays."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Sequence
from heapq import nlargest
from typing import NamedTuple

from sqlalchemy import ColumnElement

from engine.database.connection import Database
from engine.games.game import GameView, Seat
from engine.refusal import Reason, Refusal
from engine.results import Record, Standing
from engine.session import log
from engine.session.state import Phase, Session
from engine.store import ladders, moderation, names, puzzle_ratings, records, sessions
from engine.store.rows import PARSE_ERRORS, Unreadable
from engine.store.table import Table
from engine.tables import access
from engine.tables.access import Caller, Right
from engine.tables.view import TableView, view_for
from engine.venue import server_of

TOP = 10
MOST_RIVALS = 5
SEARCHED = 500
"""How many of the latest games a search by name goes through."""
_KEPT_REPLAYS = 20


class Replay(NamedTuple):
    table: TableView
    steps: Sequence[GameView]
    """The viewer's board at the start of play, and after each public step."""


class Records:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._replaying = asyncio.Lock()
        self._replays: dict[tuple[int, int, Seat | None], list[GameView]] = {}

    async def leaderboard(
        self, caller: Caller, game: str, season: int | None = None
    ) -> list[Standing]:
        """Lists the best players of the caller's server, and the caller wherever they stand."""
        server_id, user_id = access.channel(caller).server_id, caller.user_id
        async with self._database.read() as db:
            present = await moderation.season(db, server_id) if season else None
            if season and present and season != present:
                if not 0 < season < present:
                    raise Refusal(Reason.NO_SUCH_SEASON, count=present)
                return await ladders.final_table(db, server_id, season, game, TOP, user_id)
            best = await records.best(db, server_id, game, TOP, self._now())
            if any(one.user_id == user_id for one in best):
                return best
            own = await records.standing(db, server_id, game, user_id, self._now())
        return [*best, own] if own else best

    async def solvers(self, caller: Caller) -> list[Standing]:
        """Lists the best solvers of the caller's server, and the caller wherever they stand."""
        where = access.channel(caller).server_id, TOP, caller.user_id, self._now()
        return await self._database.query(puzzle_ratings.best, *where)

    async def is_season_new(self, caller: Caller) -> bool:
        """Tells whether the present season began within the time that a leaderboard covers."""
        server_id, since = access.channel(caller).server_id, self._now() - records.LISTED_FOR
        return await self._database.query(moderation.has_season_begun, server_id, since)

    async def record(self, caller: Caller, game: str, user_id: int) -> Record:
        """Returns a player's record in the caller's server, which holds nothing from elsewhere."""
        key = access.channel(caller).server_id, game
        return await self._database.query(records.record, *key, user_id, MOST_RIVALS, self._now())

    async def names(self, caller: Caller, user_ids: Collection[int]) -> dict[int, str]:
        """Maps user ids to their names in the caller's server, leaving out unknown ones."""
        return await self._database.query(names.of, server_of(caller.venue), user_ids)

    async def past_tables(self, caller: Caller, most: int, name: str = "") -> list[TableView]:
        """Lists the finished games at the caller's venue, under it, and their own, newest first.

        It gives `most` of each of the three. With `name`, it gives `most` in all, and only those
        in which a player's name has that part.
        """
        here, own = caller.venue.id, sessions.played_by(caller.user_id)
        return await self._latest(caller, most, name, sessions.at(here), sessions.under(here), own)

    async def past_in_server(self, caller: Caller, most: int, name: str = "") -> list[TableView]:
        """Lists the latest finished games in all of a server's channels, for its managers only."""
        server_id = access.channel(caller, Right.MANAGE).server_id
        return await self._latest(caller, most, name, sessions.in_server(server_id))

    async def replay(self, caller: Caller, table_id: int) -> Replay:
        """Replays a finished game as the caller may see it."""
        table = await self._database.query(sessions.load, table_id)
        played = table and table.session.started and table.session.phase is Phase.OVER
        if not (table and played and access.may_see(table, caller)):
            raise Refusal(Reason.NO_PAST_GAME)
        return await self._replayed(table, caller)

    async def history(self, caller: Caller, table_id: int) -> Replay:
        """Replays a game as far as it has been played, if its rules allow looking back."""
        table = access.visible(await self._database.query(sessions.load, table_id), caller)
        if not table.session.rules.open_history:
            raise Refusal(Reason.NO_HISTORY)
        if not table.session.started:
            raise Refusal(Reason.NOT_STARTED)
        return await self._replayed(table, caller)

    async def _latest(
        self, caller: Caller, most: int, name: str, *places: ColumnElement[bool]
    ) -> list[TableView]:
        depth, wanted = SEARCHED if name else most, name.casefold()
        async with self._database.read() as db:
            ids = {one for place in places for one in await sessions.latest(db, place, depth)}
            if name:  # SQLite folds only the case of ASCII.
                seated = await names.at_tables(db, ids)
                ids = set(nlargest(most, {at for at, one in seated if wanted in one.casefold()}))
            found = await sessions.load_where(db, sessions.among(ids))
        return [view_for(table, caller.user_id) for table in found]

    async def _replayed(self, table: Table, caller: Caller) -> Replay:
        view = view_for(table, caller.user_id)
        assert view.board
        try:
            steps = view.rules.past(view.board, view.history, disclosed=view.disclosed)
            return Replay(view, steps or await self._from_the_log(table, view.seat))
        except PARSE_ERRORS:
            raise Unreadable(table.id) from None

    async def _from_the_log(self, table: Table, seat: Seat | None) -> list[GameView]:
        """Replays one log at a time, and keeps the latest for the taps that follow."""
        key = table.id, table.version, seat
        async with self._replaying:
            if (steps := self._replays.pop(key, None)) is None:
                entries = (await self._database.query(sessions.entries, table.id))[: table.version]
                steps = await asyncio.to_thread(_steps, table.session, entries, seat)
            self._replays[key] = steps
            if len(self._replays) > _KEPT_REPLAYS:
                del self._replays[next(iter(self._replays))]
        return steps


def _steps(final: Session, entries: Iterable[str], seat: Seat | None) -> list[GameView]:
    states = {
        session.turn.step: session.state
        for session in log.replay(map(log.Entry.model_validate_json, entries))
        # Layouts that were only tried out during a set-up are no part of the game.
        if session.state and (session.turn.number > 0 or session.ended_at is not None)
    }
    if final.state and not states:  # It is still in its set-up, or was closed there.
        states = {0: final.state}
    return [final.rules.view(state, seat, disclosed=final.disclosed) for state in states.values()]
