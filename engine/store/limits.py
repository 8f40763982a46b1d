"""The rows that only enforce a limit. They outlast `/forget`, and go once the limit has run out."""

from sqlalchemy import ColumnElement, delete, exists, or_, select
from sqlalchemy import Table as SqlTable
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import challenges, former_entrants, games, kicks, meetings, tournaments
from engine.session.clock import DAY

TABLES = meetings, kicks, challenges, former_entrants


async def has_expired(db: AsyncConnection, now: float) -> bool:
    found = (select(rows).where(expired).exists() for rows, expired in _expired(now).items())
    return bool(await db.scalar(select(or_(*found))))


async def delete_expired(db: AsyncConnection, now: float) -> None:
    for rows, expired in _expired(now).items():
        await db.execute(delete(rows).where(expired))


def _expired(now: float) -> dict[SqlTable, ColumnElement[bool]]:
    return {
        meetings: meetings.c.day < int(now // DAY),
        kicks: _has_ended(games, kicks.c.game_id),
        challenges: (challenges.c.at <= now - DAY) & _has_ended(games, challenges.c.game_id),
        former_entrants: _has_ended(tournaments, former_entrants.c.tournament_id),
    }


def _has_ended(rows: SqlTable, row_id: ColumnElement[int]) -> ColumnElement[bool]:
    return exists().where(rows.c.id == row_id, rows.c.ended_at.is_not(None))
