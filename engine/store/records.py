"""Ratings and running totals of results, per server and game."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Double,
    FromClause,
    Row,
    Select,
    bindparam,
    case,
    delete,
    func,
    select,
    update,
)
from sqlalchemy import Table as SqlTable
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.computer.level import Level
from engine.results import Rating, RatingChange, Record, Result, Standing
from engine.session.clock import DAY
from engine.store.database import upsert
from engine.store.schema import bans, computer_results, games, players, ratings, rivalries, unrated

IN_DMS = 0
"""In place of a server's id."""
LISTED_FOR = 90 * DAY
"""After a player's last rated game."""


def listed(rows: FromClause, server_id: object, since: object) -> ColumnElement[bool]:
    """Who is on the leaderboard."""
    banned = select(bans.c.user_id).where(bans.c.server_id == server_id)
    return (rows.c.played_at >= since) & rows.c.user_id.not_in(banned)


def _by_key(totals: SqlTable, *columns: str) -> Select[*tuple[Any, ...]]:
    return select(totals).filter_by(**{name: bindparam(name) for name in columns})


# These are built once, since building a statement takes longer than running it.
_KEY = "server_id", "game", "user_id"
_AS_ASKED = bindparam("server_id", type_=BigInteger), bindparam("since", type_=Double)
_others = ratings.alias()
_RATED_PLAYERS = select(func.count()).where(
    _others.c.server_id == ratings.c.server_id,
    _others.c.game == ratings.c.game,
    listed(_others, *_AS_ASKED),
)
_BETTER = _RATED_PLAYERS.where(_others.c.points > ratings.c.points).scalar_subquery()
_STANDING = _by_key(ratings, *_KEY).add_columns(
    case((listed(ratings, *_AS_ASKED), _BETTER + 1)).label("place")
)
_STANDING_AMONG = _STANDING.add_columns(_RATED_PLAYERS.label("among"))
_BEST = (
    _by_key(ratings, "server_id", "game")
    .where(listed(ratings, *_AS_ASKED))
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
    db: AsyncConnection, server_id: int, game: str, user_id: int, rating: Rating, now: float
) -> None:
    mine = update(ratings).filter_by(server_id=server_id, game=game, user_id=user_id)
    await db.execute(
        mine.values(mu=rating.mu, sigma=rating.sigma, points=rating.points, played_at=now)
    )


async def count_meeting(
    db: AsyncConnection, server_id: int, game: str, user_id: int, rival_id: int, result: Result
) -> None:
    key = {"server_id": server_id, "game": game, "user_id": user_id, "rival_id": rival_id}
    await _count(db, rivalries, key, result)


async def meetings_today(
    db: AsyncConnection, server_id: int, game: str, user_ids: Collection[int], now: float
) -> int:
    """The most rated games that any two of these people have had, outside tournaments."""
    most = select(func.max(rivalries.c.on_that_day)).where(
        *_among(server_id, game, user_ids), rivalries.c.day == int(now // DAY)
    )
    return await db.scalar(most) or 0


async def count_for_today(
    db: AsyncConnection, server_id: int, game: str, user_ids: Collection[int], now: float
) -> None:
    today = int(now // DAY)
    count = case((rivalries.c.day == today, rivalries.c.on_that_day + 1), else_=1)
    theirs = update(rivalries).where(*_among(server_id, game, user_ids))
    await db.execute(theirs.values(day=today, on_that_day=count))


async def results_of(db: AsyncConnection, table_id: int) -> dict[int, Result]:
    """By user id."""
    rows = await db.execute(select(players).filter_by(game_id=table_id))
    return {row.user_id: Result(row.result) for row in rows if row.result}


async def strike_out(db: AsyncConnection, table_id: int) -> None:
    await db.execute(update(games).filter_by(id=table_id).values(voided=True, rated=False))
    cleared = dict.fromkeys(("result", "rating_before", "rating_after"))
    await db.execute(update(players).filter_by(game_id=table_id).values(cleared))


async def uncount(db: AsyncConnection, totals: SqlTable, result: Result, **key: object) -> None:
    """Takes one result off a running total, and deletes a row that counts nothing."""
    column = totals.c[result.value]
    await db.execute(update(totals).filter_by(**key).values({column: column - 1}))
    empty = (totals.c[one.value] == 0 for one in Result if one.value in totals.c)
    await db.execute(delete(totals).filter_by(**key).where(*empty))


async def count_unrated(
    db: AsyncConnection, server_id: int, game: str, user_id: int, result: Result
) -> None:
    await _count(db, unrated, {"server_id": server_id, "game": game, "user_id": user_id}, result)


async def count_against_computer(
    db: AsyncConnection, server_id: int, game: str, user_id: int, level: Level, result: Result
) -> None:
    key = {"server_id": server_id, "game": game, "user_id": user_id, "computer": level}
    await _count(db, computer_results, key, result)


async def best(
    db: AsyncConnection, server_id: int, game: str, most: int, now: float
) -> list[Standing]:
    wanted = {"server_id": server_id, "game": game, "most": most, "since": now - LISTED_FOR}
    places: dict[int, int] = {}
    rows = enumerate(await db.execute(_BEST, wanted), 1)
    return [standing_of(row, places.setdefault(row.points, n)) for n, row in rows]


async def standing(
    db: AsyncConnection, server_id: int, game: str, user_id: int, now: float
) -> Standing | None:
    """None unless they are on the leaderboard."""
    key = {"server_id": server_id, "game": game, "user_id": user_id, "since": now - LISTED_FOR}
    row = (await db.execute(_STANDING, key)).first()
    return standing_of(row, row.place) if row and row.place else None


async def record(
    db: AsyncConnection, server_id: int, game: str, user_id: int, most_rivals: int, now: float
) -> Record:
    key = {"server_id": server_id, "game": game, "user_id": user_id}
    row = (await db.execute(_UNRATED, key)).first()
    not_rated = _totals(row) if row else Counter()
    rows = {one.computer: one for one in await db.execute(_AGAINST_COMPUTER, key)} if row else {}
    by_level = {level: _totals(rows[level]) for level in Level if level in rows}
    rivals = await db.execute(_RIVALS, key | {"most": most_rivals})
    head_to_head = {rival.rival_id: _totals(rival) for rival in rivals}
    row = (await db.execute(_STANDING_AMONG, key | {"since": now - LISTED_FOR})).first()
    standing, among = (standing_of(row, row.place), row.among) if row else (None, 0)
    return Record(standing, among, head_to_head, not_rated, by_level)


def standing_of(row: Row[*tuple[Any, ...]], place: int | None) -> Standing:
    return Standing(place, row.user_id, row.points, _totals(row))


def _among(server_id: int, game: str, user_ids: Collection[int]) -> list[ColumnElement[bool]]:
    return [
        rivalries.c.server_id == server_id,
        rivalries.c.game == game,
        rivalries.c.user_id.in_(user_ids),
        rivalries.c.rival_id.in_(user_ids),
    ]


async def _count(
    db: AsyncConnection, totals: SqlTable, key: Mapping[str, object], result: Result, **new: object
) -> Row[*tuple[Any, ...]]:
    column = result.value
    return await upsert(db, totals, key, {column: totals.c[column] + 1}, {column: 1, **new})


def _totals(row: Row[*tuple[Any, ...]]) -> Counter[Result]:
    return +Counter({result: getattr(row, result, 0) for result in Result})
