"""Results and ratings, per server and game."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.results import Result, Standing
from engine.store.club import upsert
from engine.store.schema import games, players, ratings
from engine.table import Table

# openskill's defaults, spelt out because stored ratings are on this scale.
_MU = 25.0
_SIGMA = _MU / 3


async def count_result(db: AsyncConnection, table: Table) -> None:
    """Belongs in the transaction that ends the game, which is why it counts exactly once."""
    session = table.session
    if session.outcome is None:
        return
    results = {number: Result.of(session.outcome, session.seat(number)) for number in table.people}
    for number, result in results.items():
        mine = update(players).filter_by(game_id=table.id, number=number)
        await db.execute(mine.values(result=result))
    if table.server and all(player.is_member for player in session.players):
        await db.execute(update(games).filter_by(id=table.id).values(rated=True))
        by_user = {table.people[number].id: result for number, result in results.items()}
        await _rate(db, table.server.id, session.game, by_user)


async def _rate(db: AsyncConnection, server_id: int, game: str, results: dict[int, Result]) -> None:
    from openskill.models import PlackettLuce  # Slow to import, and not needed to start.

    model = PlackettLuce(mu=_MU, sigma=_SIGMA)
    # In the order of ids, so that two games that end together cannot wait for each other.
    keys = [{"server_id": server_id, "game": game, "user_id": user} for user in sorted(results)]
    teams = []
    for key in keys:
        row = await upsert(db, ratings, key, changes={}, initial={"mu": _MU, "sigma": _SIGMA})
        teams.append([model.rating(mu=row.mu, sigma=row.sigma)])
    if len(teams) > 1:
        ranks = [float(results[user] is Result.LOSS) for user in sorted(results)]
        for key, (new,) in zip(keys, model.rate(teams, ranks=ranks), strict=True):
            await db.execute(update(ratings).filter_by(**key).values(mu=new.mu, sigma=new.sigma))


async def standings(db: AsyncConnection, server_id: int, game: str) -> list[Standing]:
    """Everyone who has a rated result, best first."""
    counts = (
        select(players.c.user_id, players.c.result, func.count())
        .join(games)
        .where(games.c.server_id == server_id, games.c.game == game, games.c.rated)
        .group_by(players.c.user_id, players.c.result)
    )
    results = _tally(await db.execute(counts))
    rows = await db.execute(select(ratings).filter_by(server_id=server_id, game=game))
    points = {row.user_id: round(1000 + 40 * (row.mu - 3 * row.sigma)) for row in rows}
    places: dict[int, int] = {}
    return [
        Standing(places.setdefault(points[user], place), user, points[user], results[user])
        for place, user in enumerate(sorted(points, key=lambda user: (-points[user], user)), 1)
    ]


async def head_to_head(
    db: AsyncConnection, server_id: int, game: str, user_id: int
) -> dict[int, Counter[Result]]:
    """How a player did against each other player, in the rated games that they shared."""
    other = players.alias()
    counts = (
        select(other.c.user_id, players.c.result, other.c.result, func.count())
        .select_from(players.join(games).join(other, other.c.game_id == games.c.id))
        .where(games.c.server_id == server_id, games.c.game == game, games.c.rated)
        .where(players.c.user_id == user_id, other.c.user_id != user_id)
        .group_by(other.c.user_id, players.c.result, other.c.result)
    )
    return _tally(
        (rival, Result(own).against(Result(theirs)), count)
        for rival, own, theirs, count in await db.execute(counts)
    )


async def unrated(
    db: AsyncConnection, server_id: int | None, game: str, user_id: int
) -> Counter[Result]:
    results = await db.scalars(
        select(players.c.result)
        .join(games)
        .where(games.c.server_id == server_id, games.c.game == game, ~games.c.rated)
        .where(players.c.user_id == user_id, players.c.result.is_not(None))
    )
    return Counter(map(Result, results))


def _tally(rows: Iterable[Any]) -> dict[int, Counter[Result]]:
    tally: dict[int, Counter[Result]] = defaultdict(Counter)
    for user_id, result, count in rows:
        tally[user_id][Result(result)] += count
    return tally
