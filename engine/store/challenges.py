"""The challenges of the last day that have not been accepted."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, insert, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import challenges, games


class Issued(NamedTuple):
    from_id: int | None
    to_id: int
    at: float
    ended_at: float | None


class Origin(NamedTuple):
    """What an answer from a DM cannot tell of the channel in which a challenge was issued."""

    parent_id: int | None
    threads: bool
    """Whether the game could be played in a thread of that channel."""


async def concerning(db: AsyncConnection, from_id: int, to_id: int) -> Sequence[Issued]:
    """Lists the challenges that `from_id` has sent, and those that `to_id` has received."""
    theirs = select(*challenges.c["from_id", "to_id", "at"], games.c.ended_at).join(games)
    either = or_(challenges.c.from_id == from_id, challenges.c.to_id == to_id)
    return [Issued._make(row) for row in await db.execute(theirs.where(either))]


async def add(
    db: AsyncConnection, table_id: int, from_id: int, to_id: int, origin: Origin, now: float
) -> None:
    row = {"game_id": table_id, "from_id": from_id, "to_id": to_id, "at": now}
    await db.execute(insert(challenges), row | origin._asdict())


async def origin_of(db: AsyncConnection, table_id: int) -> Origin | None:
    stored = select(*challenges.c[Origin._fields]).filter_by(game_id=table_id)
    row = (await db.execute(stored)).first()
    return None if row is None else Origin._make(row)


async def drop(db: AsyncConnection, table_id: int) -> None:
    await db.execute(delete(challenges).filter_by(game_id=table_id))
