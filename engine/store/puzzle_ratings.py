"""A server's table of solvers. Only puzzles that were tried there count, so it tells of no DM."""

from sqlalchemy import func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import puzzle_ratings, servers
from engine.database.upserts import insert_if_new, upsert
from engine.learning.progress import Progress
from engine.results import Standing
from engine.store.records import LISTED_FOR, listed, standing_of


async def count(
    db: AsyncConnection, server_id: int, user_id: int, difficulty: int, now: float, *, solved: bool
) -> None:
    """Rates a first try at a puzzle."""
    # Only a stored server is purged when it removes the bot.
    await insert_if_new(db, servers, {"id": server_id, "locale": ""})
    key, new = {"server_id": server_id, "user_id": user_id}, {"points": Progress().rating}
    row = await upsert(db, puzzle_ratings, key, {"played_at": now}, initial=new)
    points = Progress(row.points).rated(difficulty, solved=solved).rating
    changes = {"points": points, "win": row.win + solved, "loss": row.loss + (not solved)}
    await db.execute(update(puzzle_ratings).filter_by(**key).values(changes))


async def best(
    db: AsyncConnection, server_id: int, most: int, user_id: int, now: float
) -> list[Standing]:
    """Lists a server's best solvers, and one member wherever they stand."""
    order = puzzle_ratings.c.points.desc()
    ranked = (
        select(puzzle_ratings)
        .add_columns(func.rank().over(order_by=order).label("place"))
        .add_columns(func.row_number().over(order_by=(order, puzzle_ratings.c.user_id)).label("n"))
        .filter_by(server_id=server_id)
        .where(listed(puzzle_ratings, server_id, now - LISTED_FOR))
        .subquery()
    )
    wanted = select(ranked).where((ranked.c.n <= most) | (ranked.c.user_id == user_id))
    return [standing_of(row, row.place) for row in await db.execute(wanted.order_by(ranked.c.n))]
