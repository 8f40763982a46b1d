"""Ratings and running totals of results, per server and game."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Row, Select, bindparam, func, select, update
from sqlalchemy import Table as SqlTable
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.computer.level import Level
from engine.results import Rating, RatingChange, Record, Result, Standing
from engine.store.database import upsert
from engine.store.schema import computer_results, games, players, ratings, rivalries, unrated

IN_DMS = 0
"""In place of a server's id."""


def _by_key(totals: SqlTable, *columns: str) -> Select[*tuple[Any, ...]]:
    return select(totals).filter_by(**{name: bindparam(name) for name in columns})


# These are built once, since building a statement takes longer than running it.
_KEY = "server_id", "game", "user_id"
_others = ratings.alias()
_RATED_PLAYERS = select(func.count()).where(
    _others.c.server_id == ratings.c.server_id, _others.c.game == ratings.c.game
)
_BETTER = _RATED_PLAYERS.where(_others.c.points > ratings.c.points).scalar_subquery()
_STANDING = _by_key(ratings, *_KEY).add_columns((_BETTER + 1).label("place"))
_STANDING_AMONG = _STANDING.add_columns(_RATED_PLAYERS.label("among"))
_BEST = (
    _by_key(ratings, "server_id", "game")
    .order_by(ratings.c.points.desc(), ratings.c.user_id)
    .limit(bindparam("most"))
)
_MET = rivalries.c.win + rivalries.c.draw + rivalries.c.loss + rivalries.c.level
_RIVALS = (
    _by_key(rivalries, *_KEY).order_by(_MET.desc(), rivalries.c.rival_id).limit(bindparam("most"))
)
_UNRATED = _by_key(unrated, *_KEY)
_AGAINST_COMPUTER = _by_key(computer_results, *_KEY)


async def note_results(
    db: AsyncConnection, table_id: int, results: Mapping[int, Result], *, rated: bool
) -> None:
    """`results` are by user id."""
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


async def count_against_computer(
    db: AsyncConnection, server_id: int, game: str, user_id: int, level: Level, result: Result
) -> None:
    key = {"server_id": server_id, "game": game, "user_id": user_id, "computer": level}
    await _count(db, computer_results, key, result)


async def best(db: AsyncConnection, server_id: int, game: str, most: int) -> list[Standing]:
    rows = await db.execute(_BEST, {"server_id": server_id, "game": game, "most": most})
    places: dict[int, int] = {}
    return [_standing(row, places.setdefault(row.points, n)) for n, row in enumerate(rows, 1)]


async def standing(db: AsyncConnection, server_id: int, game: str, user_id: int) -> Standing | None:
    key = {"server_id": server_id, "game": game, "user_id": user_id}
    row = (await db.execute(_STANDING, key)).first()
    return _standing(row, row.place) if row else None


async def record(
    db: AsyncConnection, server_id: int, game: str, user_id: int, most_rivals: int
) -> Record:
    key = {"server_id": server_id, "game": game, "user_id": user_id}
    row = (await db.execute(_UNRATED, key)).first()
    not_rated = _totals(row) if row else Counter()
    rows = {one.computer: one for one in await db.execute(_AGAINST_COMPUTER, key)} if row else {}
    by_level = {level: _totals(rows[level]) for level in Level if level in rows}
    if (row := (await db.execute(_STANDING_AMONG, key)).first()) is None:
        return Record(None, 0, {}, not_rated, by_level)
    rivals = await db.execute(_RIVALS, key | {"most": most_rivals})
    head_to_head = {rival.rival_id: _totals(rival) for rival in rivals}
    return Record(_standing(row, row.place), row.among, head_to_head, not_rated, by_level)


async def _count(
    db: AsyncConnection, totals: SqlTable, key: Mapping[str, object], result: Result, **new: object
) -> Row[*tuple[Any, ...]]:
    column = result.value
    return await upsert(db, totals, key, {column: totals.c[column] + 1}, {column: 1, **new})


def _standing(row: Row[*tuple[Any, ...]], place: int) -> Standing:
    return Standing(place, row.user_id, row.points, _totals(row))


def _totals(row: Row[*tuple[Any, ...]]) -> Counter[Result]:
    return +Counter({result: getattr(row, result, 0) for result in Result})
