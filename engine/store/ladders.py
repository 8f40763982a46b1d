"""The order of a server's rated games, its seasons, and writing ratings that were computed anew."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple

from sqlalchemy import Row, bindparam, delete, func, insert, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import final_standings, ladders, players, rated_games, ratings
from engine.database.upserts import upsert
from engine.games.game import Value
from engine.results import Rating, Result, Standing
from engine.store.records import LISTED_FOR, banned_in, standing_of

_RESULTS = Result.WIN, Result.DRAW, Result.LOSS


class Ladder(NamedTuple):
    """The sequence of one server's rated games of one kind. `schema.ladders` has the details."""

    server_id: int
    game: str
    position: int = 0
    season_start: int = 0
    pending_void: int = 0

    @property
    def key(self) -> dict[str, object]:
        return {"server_id": self.server_id, "game": self.game}


class RatingInputs(Value):
    """The ratings and results from which a game was rated, by player number."""

    format: Literal[1] = 1
    players: Mapping[int, tuple[Rating, Result]]


class RatedPlayer(NamedTuple):
    user_id: int | None
    """This is None for someone who has been forgotten."""
    result: Result
    rating: Rating
    """For a forgotten player, their rating before the game. A recount computes everyone else's."""


class RatedGame(NamedTuple):
    position: int
    at: float
    sides: Sequence[RatedPlayer]


class Tally(NamedTuple):
    rating: Rating
    results: Counter[Result]
    played_at: float


async def lock(db: AsyncConnection, server_id: int, game: str) -> Ladder:
    row = await upsert(db, ladders, Ladder(server_id, game).key, changes={}, initial={})
    return Ladder(**row._mapping)


async def to_recount(db: AsyncConnection) -> list[Ladder]:
    rows = await db.execute(select(ladders).where(ladders.c.pending_void > 0))
    return [Ladder(**row._mapping) for row in rows]


async def append(
    db: AsyncConnection, ladder: Ladder, table_id: int, inputs: RatingInputs, now: float
) -> None:
    position = ladder.position + 1
    await _amend(db, ladder, position=position)
    row = {"position": position, "game_id": table_id, "at": now}
    await db.execute(insert(rated_games), ladder.key | row | {"entered": inputs.model_dump_json()})


async def remove(db: AsyncConnection, ladder: Ladder, table_id: int) -> None:
    """Takes a voided game out of the ladder. If it is of this season, a recount becomes due."""
    removed = delete(rated_games).filter_by(game_id=table_id).returning(rated_games.c.position)
    if (await db.scalar(removed) or 0) > ladder.season_start:
        position = ladder.position + 1
        await _amend(db, ladder, position=position, pending_void=position)


async def games_after(
    db: AsyncConnection, ladder: Ladder, position: int, most: int
) -> list[RatedGame]:
    later = select(rated_games).filter_by(**ladder.key).where(rated_games.c.position > position)
    batch = later.order_by(rated_games.c.position).limit(most).subquery()
    seated = select(batch, *players.c["number", "user_id", "result"]).outerjoin(
        players, players.c.game_id == batch.c.game_id
    )
    rows = await db.execute(seated.order_by(batch.c.position, players.c.user_id))
    return [_rated_game(list(group)) for _, group in groupby(rows, lambda row: row.position)]


async def replace_ratings(
    db: AsyncConnection, ladder: Ladder, tallies: Mapping[int, Tally]
) -> None:
    """Stores recounted ratings, and deletes those of players who have no tally.

    It inserts no row, because that player may have been forgotten during the recount.
    """
    changed, gone = [], []
    for row in await db.execute(select(ratings).filter_by(**ladder.key)):
        if row.user_id not in tallies:
            gone.append({"user": row.user_id})
        elif (new := _columns(tallies[row.user_id])).items() - row._asdict().items():
            changed.append(new | {"user": row.user_id})
    theirs = ladder.key | {"user_id": bindparam("user")}
    if changed:
        await db.execute(update(ratings).filter_by(**theirs), changed)
    if gone:
        await db.execute(delete(ratings).filter_by(**theirs), gone)
    await _amend(db, ladder, pending_void=0)


async def end_season(db: AsyncConnection, ladder: Ladder, season: int, now: float) -> None:
    """Keeps the leaderboard, banned players included, and lets everyone start afresh."""
    kept = ratings.c["server_id", "game", "user_id", "points", "win", "draw", "loss"]
    place = func.rank().over(order_by=ratings.c.points.desc())
    here = ratings.c.server_id == ladder.server_id, ratings.c.game == ladder.game
    active = ratings.c.played_at >= now - LISTED_FOR
    final = select(*kept, literal(season), place).where(*here, active)
    await db.execute(insert(final_standings).from_select([*kept.keys(), "season", "place"], final))
    await db.execute(delete(ratings).filter_by(**ladder.key))
    await _amend(db, ladder, season_start=ladder.position)


async def final_table(
    db: AsyncConnection, server_id: int, season: int, game: str, most: int, user_id: int
) -> list[Standing]:
    """Lists the `most` best players of a past season, and `user_id` wherever they stood.

    Whoever is banned now is left out, and those behind them move up.
    """
    table = select(final_standings).filter_by(server_id=server_id, season=season, game=game)
    is_banned = final_standings.c.user_id.in_(banned_in(server_id))
    vacated = [row.place for row in await db.execute(table.where(is_banned))]
    shown = table.where(~is_banned)
    best = shown.order_by(*final_standings.c["place", "user_id"]).limit(most)
    rows = [*await db.execute(best), *await db.execute(shown.filter_by(user_id=user_id))]
    return [
        standing_of(row, row.place - sum(place < row.place for place in vacated))
        for row in dict.fromkeys(rows)
    ]


async def _amend(db: AsyncConnection, ladder: Ladder, **changes: int) -> None:
    await db.execute(update(ladders).filter_by(**ladder.key).values(changes))


def _columns(tally: Tally) -> dict[str, object]:
    return {
        **tally.rating._asdict(),
        **{result.value: tally.results[result] for result in _RESULTS},
        "points": tally.rating.points,
        "played_at": tally.played_at,
    }


def _rated_game(rows: Sequence[Row[*tuple[Any, ...]]]) -> RatedGame:
    first, known = rows[0], {row.number: row for row in rows if row.result}
    sides = [RatedPlayer(row.user_id, Result(row.result), Rating()) for row in known.values()]
    if first.entered:
        inputs = RatingInputs.model_validate_json(first.entered).players
        forgotten = (one for number, one in inputs.items() if number not in known)
        sides += (RatedPlayer(None, result, rating) for rating, result in forgotten)
    elif len(sides) == 1:  # Version 1.0 kept nothing of a forgotten opponent.
        opposite = {Result.WIN: Result.LOSS, Result.LOSS: Result.WIN}
        sides.append(RatedPlayer(None, opposite.get(sides[0].result, Result.DRAW), Rating()))
    return RatedGame(first.position, first.at, sides)
