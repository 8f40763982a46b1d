"""Servers: their settings, and whether the bot is still in them."""

import logging
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Row, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import servers
from engine.database.upserts import insert_if_new, upsert
from engine.preferences import HouseRules, Server

logger = logging.getLogger(__name__)

SERVER = servers.c["locale", "language", "house_rules"]
"""The columns that `server_from` reads."""
_NO_HOUSE_RULES = HouseRules()


async def load(db: AsyncConnection, server_id: int) -> Server | None:
    row = (await db.execute(select(servers).filter_by(id=server_id))).first()
    return server_from(server_id, row) if row else None


async def add(db: AsyncConnection, server_id: int, locale: str) -> bool:
    """Stores a new server. Returns False if it is known already."""
    return await insert_if_new(db, servers, {"id": server_id, "locale": locale})


async def keep(db: AsyncConnection, server_id: int, locale: str, **changes: object) -> Server:
    """Creates or updates a server, and locks its row. An empty locale keeps the stored one."""
    if locale:
        changes["locale"] = locale
    row = await upsert(db, servers, {"id": server_id}, changes, initial={"locale": locale})
    return server_from(row.id, row)


async def claim_role_call(db: AsyncConnection, server_id: int, now: float, gap: float) -> float:
    """Allows one mention of the server's role in every `gap` seconds.

    Returns `now` if this one is allowed, and otherwise the time from which the next will be.
    """
    called_at, here = servers.c.role_called_at, servers.c.id == server_id
    # A mention that lies in the future was made before the system clock was set back.
    long_ago = called_at.is_(None) | ~called_at.between(now - gap, now)
    claim = update(servers).where(here, long_ago).values(role_called_at=now)
    if (await db.execute(claim)).rowcount:
        return now
    latest: float = await db.scalar(select(called_at).where(here)) or now
    return latest + gap


async def presence(db: AsyncConnection) -> dict[int, bool]:
    """Tells for each stored server whether the bot is thought to be in it."""
    rows = await db.execute(select(servers.c.id, servers.c.removed_at))
    return {row.id: row.removed_at is None for row in rows}


async def is_removed(db: AsyncConnection, server_id: int) -> bool:
    return await db.scalar(select(servers.c.removed_at).filter_by(id=server_id)) is not None


async def mark_removed(db: AsyncConnection, server_id: int, at: float) -> None:
    """Notes when a server removed the bot. The first time stays, so restarts delay no purge."""
    await db.execute(update(servers).filter_by(id=server_id, removed_at=None).values(removed_at=at))


async def mark_present(db: AsyncConnection, server_id: int) -> None:
    await db.execute(update(servers).filter_by(id=server_id).values(removed_at=None))


async def removed_before(db: AsyncConnection, time: float) -> Sequence[int]:
    return (await db.scalars(select(servers.c.id).where(servers.c.removed_at <= time))).all()


def server_from(server_id: int, row: Row[*tuple[Any, ...]]) -> Server:
    return Server(server_id, row.locale, row.language, _house_rules(row.house_rules))


def _house_rules(text: str | None) -> HouseRules:
    try:
        return HouseRules.model_validate_json(text) if text else _NO_HOUSE_RULES
    except ValidationError:
        logger.warning("Cannot read a server's house rules; the defaults apply until /server")
        return _NO_HOUSE_RULES
