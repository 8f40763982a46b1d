"""Bans, kicks, and the record of what moderators have done."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import delete, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import bans, entrants, games, kicks, moderation, players, tournaments
from engine.database.upserts import insert_if_new


class Measure(StrEnum):
    VOID = "void"
    BAN = "ban"
    UNBAN = "unban"
    SEASON = "season"


class Decision(NamedTuple):
    at: float
    measure: str
    moderator_id: int | None
    """This and `user_id` become None once that person has been forgotten."""
    user_id: int | None = None
    game_id: int | None = None


async def note(db: AsyncConnection, server_id: int, request_id: int, decision: Decision) -> bool:
    """Records a moderator's decision. Returns False if this request has been recorded before."""
    row = {"request_id": request_id, "server_id": server_id, **decision._asdict()}
    return await insert_if_new(db, moderation, row)


async def latest(db: AsyncConnection, server_id: int, most: int) -> list[Decision]:
    theirs = select(*moderation.c[Decision._fields]).filter_by(server_id=server_id)
    rows = await db.execute(theirs.order_by(moderation.c.request_id.desc()).limit(most))
    return [Decision(*row) for row in rows]


async def season(db: AsyncConnection, server_id: int) -> int:
    """Returns the number of the server's present season, counted from 1."""
    begun = select(func.count()).select_from(moderation)
    return 1 + (await db.scalar(begun.filter_by(server_id=server_id, measure=Measure.SEASON)) or 0)


async def has_season_begun(db: AsyncConnection, server_id: int, since: float) -> bool:
    begun = select(moderation).filter_by(server_id=server_id, measure=Measure.SEASON)
    return bool(await db.scalar(select(begun.where(moderation.c.at >= since).exists())))


async def is_banned(db: AsyncConnection, server_id: int, user_id: int) -> bool:
    banned = exists().where(bans.c.server_id == server_id, bans.c.user_id == user_id)
    return bool(await db.scalar(select(banned)))


async def banned_among(db: AsyncConnection, server_id: int, user_ids: Collection[int]) -> set[int]:
    banned = select(bans.c.user_id).filter_by(server_id=server_id)
    return set(await db.scalars(banned.where(bans.c.user_id.in_(user_ids))))


async def ban(db: AsyncConnection, server_id: int, user_id: int) -> bool:
    """Bans a member from a server's games. Returns False if they are banned already."""
    return await insert_if_new(db, bans, {"server_id": server_id, "user_id": user_id})


async def unban(db: AsyncConnection, server_id: int, user_id: int) -> bool:
    """Lifts a ban. Returns False if there was none."""
    lifted = await db.execute(delete(bans).filter_by(server_id=server_id, user_id=user_id))
    return lifted.rowcount == 1


async def is_kicked(db: AsyncConnection, table_id: int, user_id: int) -> bool:
    kicked = exists().where(kicks.c.game_id == table_id, kicks.c.user_id == user_id)
    return bool(await db.scalar(select(kicked)))


async def kick(db: AsyncConnection, table_id: int, user_id: int) -> None:
    await insert_if_new(db, kicks, {"game_id": table_id, "user_id": user_id})


async def drop_kicks(db: AsyncConnection, table_id: int) -> None:
    await db.execute(delete(kicks).filter_by(game_id=table_id))


async def has_taken_part(db: AsyncConnection, server_id: int, user_id: int) -> bool:
    """Tells whether someone has a seat at one of a server's tables, or has entered a tournament."""
    seats = select(players.c.user_id).join(games).where(games.c.server_id == server_id)
    entries = select(entrants.c.user_id).join(tournaments).filter_by(server_id=server_id)
    seated = seats.where(players.c.user_id == user_id).exists()
    entered = entries.where(entrants.c.user_id == user_id).exists()
    return bool(await db.scalar(select(seated | entered)))
