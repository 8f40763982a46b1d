"""The grants that let browsers follow tables."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import games, grants


class Grant(NamedTuple):
    """One browser's right to see a table as a member, and to act for them there."""

    digest: str
    """The hash of the link's secret, or of the key that it was traded for."""
    user_id: int
    game_id: int
    locale: str
    """The language that the member reads."""
    expires_at: float


async def add(db: AsyncConnection, grant: Grant, most: int) -> None:
    """Stores a grant, and deletes its member's soonest to expire so that `most` are left."""
    own = select(grants.c.digest).filter_by(user_id=grant.user_id)
    surplus = await db.scalars(own.order_by(grants.c.expires_at.desc()).offset(most - 1))
    await db.execute(delete(grants).where(grants.c.digest.in_(surplus.all())))
    await db.execute(insert(grants), grant._asdict() | {"redeemed": False})


async def find(
    db: AsyncConnection, digests: Collection[str], now: float, *, redeemed: bool
) -> dict[str, Grant]:
    wanted = select(*grants.c[Grant._fields]).where(*_valid(digests, now, redeemed))
    return {row.digest: Grant._make(row) for row in await db.execute(wanted)}


async def redeem(db: AsyncConnection, old: str, new: str, now: float, expires_at: float) -> None:
    """Replaces a link's digest with a key's, unless the link is used or has expired."""
    unused = update(grants).where(*_valid([old], now, redeemed=False))
    await db.execute(unused.values(digest=new, redeemed=True, expires_at=expires_at))


async def move(db: AsyncConnection, digest: str, table_id: int) -> None:
    await db.execute(update(grants).filter_by(digest=digest).values(game_id=table_id))


async def still_valid(db: AsyncConnection, digests: Collection[str], now: float) -> set[str]:
    found = select(grants.c.digest).where(grants.c.digest.in_(digests), grants.c.expires_at > now)
    return set(await db.scalars(found))


async def revoke(db: AsyncConnection, user_id: int, *which: ColumnElement[bool]) -> set[int]:
    """Deletes a member's grants for the tables that meet the conditions, and returns their ids."""
    fitting = select(games.c.id).where(games.c.id == grants.c.game_id, *which).exists()
    revoked = delete(grants).where(grants.c.user_id == user_id, fitting)
    return set(await db.scalars(revoked.returning(grants.c.game_id)))


async def has_expired(db: AsyncConnection, now: float) -> bool:
    expired = select(grants.c.digest).where(grants.c.expires_at <= now)
    return await db.scalar(expired.limit(1)) is not None


async def delete_expired(db: AsyncConnection, now: float) -> None:
    await db.execute(delete(grants).where(grants.c.expires_at <= now))


def _valid(digests: Collection[str], now: float, redeemed: bool) -> tuple[ColumnElement[bool], ...]:
    return grants.c.digest.in_(digests), grants.c.redeemed == redeemed, grants.c.expires_at > now
