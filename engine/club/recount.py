"""Computes a season's ratings anew, after a game has been voided."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from engine.computer.pool import Pool
from engine.database.connection import Database
from engine.results import Rating, rate
from engine.store import ladders
from engine.store.ladders import Ladder, RatedGame, Tally

BATCH = 500
_MOST_INLINE = 50
"""So many games are quick enough for the event loop, and for a transaction."""


class Recount:
    """Recounts while games go on being rated, and writes only once it has included them all."""

    def __init__(self, database: Database, pool: Pool) -> None:
        self._database, self._pool = database, pool
        self._one_at_a_time = asyncio.Lock()

    async def run(self) -> None:
        async with self._one_at_a_time:
            while due := await self._database.query(ladders.to_recount):
                await self._recount(due[0])

    async def _recount(self, ladder: Ladder) -> None:
        tallies: dict[int, Tally] = {}
        position = ladder.season_start
        while True:
            batch = await self._database.query(ladders.games_after, ladder, position, BATCH)
            if len(batch) <= _MOST_INLINE:
                break
            involved = {side.user_id for game in batch for side in game.sides}
            so_far = {one: tally for one, tally in tallies.items() if one in involved}
            tallies |= await self._pool.compute(partial(tallied, so_far, batch))
            position = batch[-1].position
        async with self._database.write() as db:
            locked = await ladders.lock(db, ladder.server_id, ladder.game)
            rest = await ladders.games_after(db, ladder, position, BATCH)
            if locked.pending_void == ladder.pending_void and len(rest) < BATCH:
                await ladders.replace_ratings(db, ladder, tallied(tallies, rest))


def tallied(so_far: Mapping[int, Tally], games: Sequence[RatedGame]) -> dict[int, Tally]:
    """Adds games to the tallies. A forgotten player counts with the rating stored for each game."""
    tallies, new = dict(so_far), Tally(Rating(), Counter(), 0)
    for game in games:
        before = [
            tallies.get(side.user_id, new).rating if side.user_id else side.rating
            for side in game.sides
        ]
        after = rate(before, [side.result for side in game.sides])
        for side, rating in zip(game.sides, after, strict=True):
            if side.user_id:
                results = tallies.get(side.user_id, new).results + Counter([side.result])
                tallies[side.user_id] = Tally(rating, results, game.at)
    return tallies
