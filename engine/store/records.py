"""Reading leaderboards and players' records, per server and game. `totals` writes them."""

from collections import Counter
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
    func,
    select,
)
from sqlalchemy import Table as SqlTable
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.computer.level import Level
from engine.database.schema import bans, computer_results, ratings, rivalries, unrated
from engine.results import Record, Result, Standing
from engine.session.clock import DAY

IN_DMS = 0
"""The server id under which games in a player's DM are counted."""
LISTED_FOR = 90 * DAY
"""How long a player stays on the leaderboard after their last rated game."""


def banned_in(server_id: object) -> Select[int]:
    return select(bans.c.user_id).where(bans.c.server_id == server_id)


def listed(rows: FromClause, server_id: object, since: object) -> ColumnElement[bool]:
    """Matches the players on the leaderboard: those who played `since` and are not banned."""
    return (rows.c.played_at >= since) & rows.c.user_id.not_in(banned_in(server_id))


def _by_key(totals: SqlTable, *columns: str) -> Select[*tuple[Any, ...]]:
    return select(totals).filter_by(**{name: bindparam(name) for name in columns})


# These are built once, since building a statement takes longer than running it.
_KEY = "server_id", "game", "user_id"
_SERVER_AND_SINCE = bindparam("server_id", type_=BigInteger), bindparam("since", type_=Double)
_others = ratings.alias()
_RATED_PLAYERS = select(func.count()).where(
    _others.c.server_id == ratings.c.server_id,
    _others.c.game == ratings.c.game,
    listed(_others, *_SERVER_AND_SINCE),
)
_BETTER = _RATED_PLAYERS.where(_others.c.points > ratings.c.points).scalar_subquery()
_STANDING = _by_key(ratings, *_KEY).add_columns(
    case((listed(ratings, *_SERVER_AND_SINCE), _BETTER + 1)).label("place")
)
_STANDING_AMONG = _STANDING.add_columns(_RATED_PLAYERS.label("among"))
_BEST = (
    _by_key(ratings, "server_id", "game")
    .where(listed(ratings, *_SERVER_AND_SINCE))
    .order_by(ratings.c.points.desc(), ratings.c.user_id)
    .limit(bindparam("most"))
)
_MET = rivalries.c.win + rivalries.c.draw + rivalries.c.loss + rivalries.c.level
_RIVALS = (
    _by_key(rivalries, *_KEY).order_by(_MET.desc(), rivalries.c.rival_id).limit(bindparam("most"))
)
_UNRATED = _by_key(unrated, *_KEY)
_AGAINST_COMPUTER = _by_key(computer_results, *_KEY)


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
    """Returns a player's place and points, or None if they are not on the leaderboard."""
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


async def in_dm(db: AsyncConnection, user_id: int) -> dict[str, Counter[Result]]:
    """Returns the results in a player's DM, by game."""
    rows = await db.execute(select(unrated).filter_by(server_id=IN_DMS, user_id=user_id))
    return {row.game: _totals(row) for row in rows}


def standing_of(row: Row[*tuple[Any, ...]], place: int | None) -> Standing:
    return Standing(place, row.user_id, row.points, _totals(row))


def _totals(row: Row[*tuple[Any, ...]]) -> Counter[Result]:
    return +Counter({result: getattr(row, result, 0) for result in Result})
