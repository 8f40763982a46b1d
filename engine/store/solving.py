"""How far people have got with puzzles."""

from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Row, exists, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import attempts, solvers
from engine.database.upserts import upsert
from engine.elo import DatedRating
from engine.learning.days import Hold
from engine.learning.progress import Progress


class Tried(NamedTuple):
    """What has come of one person's tries at a puzzle."""

    slipped: bool = False
    """They made a wrong move or took a hint, before solving it."""
    shown: bool = False
    """They looked at the solution, before solving it."""
    solved: bool = False


async def has_begun(db: AsyncConnection, user_id: int) -> bool:
    return bool(await db.scalar(select(exists().where(solvers.c.user_id == user_id))))


async def progress(db: AsyncConnection, user_id: int) -> Progress:
    row = (await db.execute(select(solvers).filter_by(user_id=user_id))).first()
    return _progress(row) if row else Progress()


async def lock_progress(db: AsyncConnection, user_id: int) -> Progress:
    row = await upsert(db, solvers, {"user_id": user_id}, changes={}, initial=_columns(Progress()))
    return _progress(row)


async def keep_progress(db: AsyncConnection, user_id: int, made: Progress) -> None:
    await db.execute(update(solvers).filter_by(user_id=user_id).values(_columns(made)))


async def tried(db: AsyncConnection, user_id: int, puzzle: int, day: int) -> Tried | None:
    own = select(attempts).filter_by(user_id=user_id, puzzle=puzzle, day=day)
    row = (await db.execute(own)).first()
    return Tried(row.slipped, row.shown, row.solved) if row else None


async def keep_tried(
    db: AsyncConnection, user_id: int, puzzle: int, day: int, tries: Tried, after: DatedRating
) -> None:
    """Stores how a puzzle went. `after` is kept only from the first try, which is the rated one."""
    key = {"user_id": user_id, "puzzle": puzzle, "day": day}
    await upsert(db, attempts, key, tries._asdict(), initial=after._asdict())


async def ratings(db: AsyncConnection, user_id: int) -> list[DatedRating]:
    """Lists the rating after each puzzle, oldest first."""
    theirs = select(*attempts.c[DatedRating._fields]).filter_by(user_id=user_id)
    rows = await db.execute(theirs.where(attempts.c.at.is_not(None)).order_by(attempts.c.at))
    return [DatedRating(*row) for row in rows.all()]


async def count_solved(db: AsyncConnection, user_id: int) -> int:
    """Counts the puzzles that someone has solved without seeing the solution."""
    solved = select(func.count()).select_from(attempts)
    return await db.scalar(solved.filter_by(user_id=user_id, solved=True, shown=False)) or 0


async def seen(db: AsyncConnection, user_id: int) -> set[int]:
    return set(await db.scalars(select(attempts.c.puzzle).filter_by(user_id=user_id)))


def _progress(row: Row[*tuple[Any, ...]]) -> Progress:
    hold = Hold(date.fromordinal(row.held_day), row.held_until)
    return Progress(row.rating, row.streak, row.last_day, hold)


def _columns(made: Progress) -> dict[str, float]:
    held = {"held_day": made.hold.day.toordinal(), "held_until": made.hold.until}
    return {"rating": made.rating, "streak": made.streak, "last_day": made.last_day, **held}
