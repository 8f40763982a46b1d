"""Searches on a player's behalf, in the workers. Each is given only that player's view."""

import asyncio
from functools import partial
from typing import Any, NamedTuple, TypeVar

from engine.budget import Exhausted
from engine.computer.pool import Pool
from engine.database.connection import Database
from engine.learning import GAME, proofs
from engine.learning.advice import Advice, advise
from engine.learning.exercise import Exercise
from engine.learning.proofs import Claim
from engine.learning.review import Review, review
from engine.refusal import Reason, Refusal
from engine.session import play
from engine.store import sessions
from engine.store.table import Table
from engine.tables import access, seating
from engine.tables.access import Caller
from engine.tables.view import view_for

T = TypeVar("T")


class Seen(NamedTuple):
    """Holds a game as one of its players knows it."""

    view: Any
    history: tuple[Any, ...]


class Coaching:
    def __init__(self, database: Database, pool: Pool) -> None:
        self._database, self._pool = database, pool

    async def review(self, caller: Caller, table_id: int) -> Review | None:
        """Reviews a finished game. Gives None if it ended before the caller had moved."""
        table = await self._finished(caller, table_id)
        work = partial(review, *_seen(table, caller))
        return await self._pool.compute(work, caller.user_id)

    async def retry(
        self, caller: Caller, table_id: int, moves_played: int, claim: Claim, moves: int
    ) -> Exercise:
        seen = _seen(await self._finished(caller, table_id), caller)
        return await asyncio.to_thread(proofs.retry, *seen, moves_played, claim, moves)

    async def hint(self, caller: Caller, table_id: int, step: int) -> Advice:
        table = await self._load(caller, table_id)
        play.require_playing(table.session, seating.number_for(table, caller.user_id), step)
        if not view_for(table, caller.user_id).allows_hints:
            raise Refusal(Reason.NO_HINTS)
        return await self._pool.compute(partial(advise, *_seen(table, caller)), caller.user_id)

    async def search(self, caller: Caller, work: partial[T]) -> T:
        """Runs work that knows only what the caller does, such as a search of an exercise."""
        try:
            return await self._pool.compute(work, caller.user_id)
        except Exhausted:
            raise Refusal(Reason.TOO_DEEP) from None

    async def _finished(self, caller: Caller, table_id: int) -> Table:
        table = await self._load(caller, table_id)
        if table.session.ended_at is None:
            raise Refusal(Reason.STILL_RUNNING)
        if not table.session.started:
            raise Refusal(Reason.NO_PAST_GAME)
        return table

    async def _load(self, caller: Caller, table_id: int) -> Table:
        table = access.visible(await self._database.query(sessions.load, table_id), caller)
        if table.session.game != GAME or table.number_of(caller.user_id) is None:
            raise Refusal(Reason.NOT_YOUR_GEISTER)
        return table


def _seen(table: Table, caller: Caller) -> Seen:
    session = table.session
    assert session.state
    seat = session.seat(table.number_of(caller.user_id))
    return Seen(session.view(seat), session.rules.history(session.state))
