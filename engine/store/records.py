"""Ratings and running totals of results, per server and game."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Row, Select, func, select, update
from sqlalchemy import Table as SqlTable
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.results import Rating, Result, Standing
from engine.store.database import upsert
from engine.store.schema import games, players, ratings, rivalries, unrated

IN_DMS = 0
"""In place of a server's id."""

_better = ratings.alias()
_PLACE = (
    select(func.count() + 1)
    .where(_better.c.server_id == ratings.c.server_id, _better.c.game == ratings.c.game)
    .where(_better.c.points > ratings.c.points)
    .scalar_subquery()
)


async def note_results(
    db: AsyncConnection, table_id: int, results: Mapping[int, Result], *, rated: bool
) -> None:
    """`results` are by user id."""
    for user_id, result in results.items():
        mine = update(players).filter_by(game_id=table_id, user_id=user_id)
        await db.execute(mine.values(result=result))
    if rated:
        await db.execute(update(games).filter_by(id=table_id).values(rated=True))


async def count_rated(
    db: AsyncConnection, server_id: int, game: str, user_id: int, result: Result
) -> Rating:
    """Gives the rating so far, whose row stays locked until the commit."""
    key, new = {"server_id": server_id, "game": game, "user_id": user_id}, Rating()
    row = await _count(db, ratings, key, result, mu=new.mu, sigma=new.sigma, points=new.points)
    return Rating(row.mu, row.sigma)


async def set_rating(
    db: AsyncConnection, server_id: int, game: str, user_id: int, rating: Rating
) -> None:
    mine = update(ratings).filter_by(server_id=server_id, game=game, user_id=user_id)
    await db.execute(mine.values(mu=rating.mu, sigma=rating.sigma, points=rating.points))


async def count_meeting(
    db: AsyncConnection, server_id: int, game: str, user_id: int, rival_id: int, result: Result
) -> None:
    key = {"server_id": server_id, "game": game, "user_id": user_id, "rival_id": rival_id}
    await _count(db, rivalries, key, result)


async def count_unrated(
    db: AsyncConnection, server_id: int, game: str, user_id: int, result: Result
) -> None:
    await _count(db, unrated, {"server_id": server_id, "game": game, "user_id": user_id}, result)


async def best(db: AsyncConnection, server_id: int, game: str, most: int) -> list[Standing]:
    order = ratings.c.points.desc(), ratings.c.user_id
    rows = await db.execute(_ratings(server_id, game).order_by(*order).limit(most))
    places: dict[int, int] = {}
    return [_standing(row, places.setdefault(row.points, n)) for n, row in enumerate(rows, 1)]


async def standing(db: AsyncConnection, server_id: int, game: str, user_id: int) -> Standing | None:
    mine = _ratings(server_id, game).filter_by(user_id=user_id).add_columns(_PLACE.label("place"))
    row = (await db.execute(mine)).first()
    return _standing(row, row.place) if row else None


async def rated_players(db: AsyncConnection, server_id: int, game: str) -> int:
    count = select(func.count()).select_from(ratings).filter_by(server_id=server_id, game=game)
    return await db.scalar(count) or 0


async def head_to_head(
    db: AsyncConnection, server_id: int, game: str, user_id: int, most: int
) -> dict[int, Counter[Result]]:
    """Against those whom a player has met most often in rated games."""
    met = rivalries.c.win + rivalries.c.draw + rivalries.c.loss + rivalries.c.level
    mine = select(rivalries).filter_by(server_id=server_id, game=game, user_id=user_id)
    rows = await db.execute(mine.order_by(met.desc(), rivalries.c.rival_id).limit(most))
    return {row.rival_id: _totals(row) for row in rows}


async def unrated_totals(
    db: AsyncConnection, server_id: int, game: str, user_id: int
) -> Counter[Result]:
    mine = select(unrated).filter_by(server_id=server_id, game=game, user_id=user_id)
    row = (await db.execute(mine)).first()
    return _totals(row) if row else Counter()


async def _count(
    db: AsyncConnection, totals: SqlTable, key: Mapping[str, object], result: Result, **new: object
) -> Row[*tuple[Any, ...]]:
    column = result.value
    return await upsert(db, totals, key, {column: totals.c[column] + 1}, {column: 1, **new})


def _ratings(server_id: int, game: str) -> Select[*tuple[Any, ...]]:
    return select(ratings).filter_by(server_id=server_id, game=game)


def _standing(row: Row[*tuple[Any, ...]], place: int) -> Standing:
    return Standing(place, row.user_id, row.points, _totals(row))


def _totals(row: Row[*tuple[Any, ...]]) -> Counter[Result]:
    return +Counter({result: getattr(row, result, 0) for result in Result})
