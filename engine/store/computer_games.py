"""A member's games against the computer, in their DM and on every server, and their rating.

The rating is computed from the games and never stored. So it stays right when a game is voided
or deleted with its server.
"""

from collections import Counter

from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine import elo
from engine.computer.level import Level
from engine.database.schema import computer_games, computer_results
from engine.results import Result

STRENGTHS = {Level.EASY: 1000, Level.NORMAL: 1220, Level.HARD: 1600}
"""The gaps follow from the levels' scores against each other, which docs/computer.md gives."""
_SCORES = {Result.WIN: 1, Result.DRAW: 0.5, Result.LOSS: 0}


async def add(
    db: AsyncConnection, user_id: int, table_id: int, level: Level, result: Result, now: float
) -> None:
    row = {"user_id": user_id, "game_id": table_id, "computer": level, "result": result, "at": now}
    await db.execute(insert(computer_games), row)


async def remove(db: AsyncConnection, table_id: int) -> None:
    await db.execute(delete(computer_games).filter_by(game_id=table_id))


async def ratings(db: AsyncConnection, user_id: int) -> list[elo.DatedRating]:
    """Lists the rating after each of a member's games, oldest first."""
    theirs = select(*computer_games.c["at", "computer", "result"]).filter_by(user_id=user_id)
    rows = await db.execute(theirs.order_by(*computer_games.c["at", "game_id"]))
    rating, points = elo.START, []
    for at, level, result in rows.all():
        rating += round(elo.change(rating, STRENGTHS[level], _SCORES[result]))
        points.append(elo.DatedRating(at, rating))
    return points


async def results(db: AsyncConnection, user_id: int) -> dict[Level, Counter[Result]]:
    """Adds up a member's results against each level that they have met, the easiest first."""
    level = computer_results.c.computer
    sums = select(level, *(func.sum(computer_results.c[one.value]) for one in _SCORES))
    rows = await db.execute(sums.filter_by(user_id=user_id).group_by(level))
    found = {name: +Counter(dict(zip(_SCORES, counts, strict=True))) for name, *counts in rows}
    return {one: found[one] for one in Level if one in found}
