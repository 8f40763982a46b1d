"""Adding a result to the running totals, and taking it off again. `records` reads them."""

from collections.abc import Collection, Mapping
from itertools import combinations, permutations
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, delete, func, select, update
from sqlalchemy import Table as SqlTable
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.computer.level import Level
from engine.database.schema import (
    computer_results,
    games,
    meetings,
    players,
    ratings,
    rivalries,
    unrated,
)
from engine.database.upserts import upsert
from engine.results import Rating, RatingChange, Result
from engine.session.clock import DAY


class PlayerKey(NamedTuple):
    """Names one player's totals in one server and game."""

    server_id: int
    game: str
    user_id: int


async def note_results(
    db: AsyncConnection, table_id: int, results: Mapping[int, Result], *, rated: bool
) -> None:
    """Stores a table's results, which are given by user id, and whether it was rated."""
    for user_id, result in results.items():
        mine = update(players).filter_by(game_id=table_id, user_id=user_id)
        await db.execute(mine.values(result=result))
    if rated:
        await db.execute(update(games).filter_by(id=table_id).values(rated=True))


async def note_change(
    db: AsyncConnection, table_id: int, user_id: int, change: RatingChange
) -> None:
    mine = update(players).filter_by(game_id=table_id, user_id=user_id)
    await db.execute(mine.values(rating_before=change.before, rating_after=change.after))


async def results_of(db: AsyncConnection, table_id: int) -> dict[int, Result]:
    """Returns a table's stored results by user id."""
    rows = await db.execute(select(players).filter_by(game_id=table_id))
    return {row.user_id: Result(row.result) for row in rows if row.result}


async def strike_out(db: AsyncConnection, table_id: int) -> None:
    """Marks a game as void, and clears its players' results."""
    await db.execute(update(games).filter_by(id=table_id).values(voided=True, rated=False))
    cleared = dict.fromkeys(("result", "rating_before", "rating_after"))
    await db.execute(update(players).filter_by(game_id=table_id).values(cleared))


async def count_rated(db: AsyncConnection, key: PlayerKey, result: Result) -> Rating:
    """Counts a rated result, locks the player's row, and returns their rating before the game."""
    new = Rating()
    row = await _count(db, ratings, key._asdict(), result, **new._asdict(), points=new.points)
    return Rating(row.mu, row.sigma)


async def set_rating(db: AsyncConnection, key: PlayerKey, rating: Rating, now: float) -> None:
    mine = update(ratings).filter_by(**key._asdict())
    await db.execute(mine.values(**rating._asdict(), points=rating.points, played_at=now))


async def count_meetings(
    db: AsyncConnection, results: Mapping[PlayerKey, Result], *, undo: bool = False
) -> None:
    """Counts a rated game for each of its players against each other one, or takes that back."""
    change = _uncount if undo else _count
    for own, rival in permutations(results, 2):
        key = own._asdict() | {"rival_id": rival.user_id}
        await change(db, rivalries, key, results[own].against(results[rival]))


async def count_unrated(
    db: AsyncConnection,
    results: Mapping[PlayerKey, Result],
    level: Level | None,
    *,
    undo: bool = False,
) -> None:
    """Counts an unrated game, also against the computer at any `level`, or takes that back."""
    change = _uncount if undo else _count
    for key, result in results.items():
        await change(db, unrated, key._asdict(), result)
        if level:
            await change(db, computer_results, key._asdict() | {"computer": level}, result)


async def meetings_today(
    db: AsyncConnection, server_id: int, game: str, user_ids: Collection[int], now: float
) -> int:
    """Returns the most rated games that any two of them have had today, outside tournaments."""
    most = select(func.max(meetings.c.rated)).where(*_among(server_id, game, user_ids, now))
    return await db.scalar(most) or 0


async def count_for_today(
    db: AsyncConnection, server_id: int, game: str, user_ids: Collection[int], now: float
) -> None:
    today = {"day": int(now // DAY), "server_id": server_id, "game": game}
    for user_id, rival_id in combinations(sorted(user_ids), 2):
        key = today | {"user_id": user_id, "rival_id": rival_id}
        await upsert(db, meetings, key, {"rated": meetings.c.rated + 1}, {"rated": 1})


async def uncount_for_day(
    db: AsyncConnection, server_id: int, game: str, user_ids: Collection[int], ended_at: float
) -> None:
    """Takes a rated game off the count of the day on which it ended."""
    theirs = update(meetings).where(*_among(server_id, game, user_ids, ended_at))
    await db.execute(theirs.values(rated=meetings.c.rated - 1))


def _among(
    server_id: int, game: str, user_ids: Collection[int], at: float
) -> list[ColumnElement[bool]]:
    return [
        meetings.c.day == int(at // DAY),
        meetings.c.server_id == server_id,
        meetings.c.game == game,
        meetings.c.user_id.in_(user_ids),
        meetings.c.rival_id.in_(user_ids),
    ]


async def _count(
    db: AsyncConnection, totals: SqlTable, key: Mapping[str, object], result: Result, **new: object
) -> Row[*tuple[Any, ...]]:
    column = result.value
    return await upsert(db, totals, key, {column: totals.c[column] + 1}, {column: 1, **new})


async def _uncount(
    db: AsyncConnection, totals: SqlTable, key: Mapping[str, object], result: Result
) -> None:
    """Takes one result off a total, and deletes the row if it no longer counts anything."""
    column = totals.c[result.value]
    await db.execute(update(totals).filter_by(**key).values({column: column - 1}))
    empty = (totals.c[one.value] == 0 for one in Result if one.value in totals.c)
    await db.execute(delete(totals).filter_by(**key).where(*empty))
