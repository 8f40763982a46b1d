"""Loading and saving tables. Every write is a compare-and-swap, so nothing waits on a lock."""

import logging
import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database import schema
from engine.database.schema import (
    aborts,
    games,
    players,
)
from engine.database.upserts import upsert
from engine.preferences import Notes
from engine.session import log
from engine.store.outbox import Outbox
from engine.store.rows import (
    WHOLE_TABLES,
    channel_from,
    readable_tables_from,
    row_of,
    session_columns,
    table_from,
    venue_columns,
    venue_from,
)
from engine.store.table import Table
from engine.venue import Channel, Dm, Venue

logger = logging.getLogger(__name__)

_EPOCH_MS = 1_420_070_400_000
"""This is Discord's epoch: tables of version 1.0 have Discord's ids, and ids must sort by age."""


class Conflict(Exception):
    """The table has changed since it was loaded."""


class Stamp(NamedTuple):
    """The part of a table's row that tells whether a copy of the table is out of date."""

    version: int
    revision: int
    successor: tuple[int | None, int | None]
    """The id and version of another table that is open at its venue."""


# The statements of every move are built once.
_THE_TABLE = games.c.id == bindparam("table_id")
_BY_ID = WHOLE_TABLES.where(_THE_TABLE)
_VERSION = select(games.c.version).where(_THE_TABLE)
_SWAP = update(games).where(_THE_TABLE, games.c.revision == bindparam("was"))
_APPEND = insert(schema.log)

IS_OPEN = games.c.ended_at.is_(None)
HAS_STARTED = games.c.started
_HAS_A_CHANNEL = games.c.venue != "aside"
_OPEN_IN = WHOLE_TABLES.where(IS_OPEN, games.c.channel_id == bindparam("here"))


def among(table_ids: Collection[int]) -> ColumnElement[bool]:
    return games.c.id.in_(table_ids)


def in_server(server_id: int) -> ColumnElement[bool]:
    return games.c.server_id == server_id


def played_by(user_id: int | ColumnElement[int]) -> ColumnElement[bool]:
    own = players.alias()
    return games.c.id.in_(select(own.c.game_id).where(own.c.user_id == user_id))


def at(channel_id: int) -> ColumnElement[bool]:
    return games.c.channel_id == channel_id


def under(channel_id: int) -> ColumnElement[bool]:
    """Matches the tables that have a thread of their own in a channel."""
    return (games.c.parent_id == channel_id) & (games.c.venue == "thread")


def within(channel_id: int) -> ColumnElement[bool]:
    """Matches the tables in a channel or in any of its threads."""
    return (at(channel_id) | (games.c.parent_id == channel_id)) & _HAS_A_CHANNEL


async def load(db: AsyncConnection, table_id: int) -> Table | None:
    """Loads a table, or raises `Unreadable` if its stored session is damaged."""
    rows = (await db.execute(_BY_ID, {"table_id": table_id})).all()
    return table_from(rows) if rows else None


async def open_in(db: AsyncConnection, channel_id: int) -> Table | None:
    """Loads the table that is open in a channel, or raises `Unreadable`."""
    rows = (await db.execute(_OPEN_IN, {"here": channel_id})).all()
    return table_from(rows) if rows else None


async def load_where(db: AsyncConnection, *conditions: ColumnElement[bool]) -> list[Table]:
    """Loads the tables that meet the conditions, newest first, and skips unreadable ones."""
    return readable_tables_from(
        await db.execute(WHOLE_TABLES.where(*conditions).order_by(games.c.id.desc()))
    )


_OTHERS = WHOLE_TABLES.where(IS_OPEN, played_by(bindparam("user_id")), ~_THE_TABLE).order_by(
    games.c.id.desc()
)


async def others_of(db: AsyncConnection, user_id: int, table_id: int) -> list[Table]:
    """Loads a member's open tables but one, and skips unreadable ones."""
    return readable_tables_from(
        await db.execute(_OTHERS, {"user_id": user_id, "table_id": table_id})
    )


_OWN_ELSEWHERE = WHOLE_TABLES.where(
    IS_OPEN, played_by(bindparam("user_id")), games.c.channel_id != bindparam("here")
).order_by(games.c.id.desc())
_OWN_NEARBY = _OWN_ELSEWHERE.where(
    ~HAS_STARTED | games.c.venue.in_(["dm", "aside"]) | (games.c.parent_id == bindparam("here"))
)


async def own_beside(db: AsyncConnection, user_id: int, here: Venue) -> list[Table]:
    """Loads a member's open tables at other venues, and skips unreadable ones.

    From a channel, it leaves out the games that are being played in unrelated channels.
    """
    own = _OWN_ELSEWHERE if isinstance(here, Dm) else _OWN_NEARBY
    return readable_tables_from(await db.execute(own, {"user_id": user_id, "here": here.id}))


async def version(db: AsyncConnection, table_id: int) -> int | None:
    found: int | None = await db.scalar(_VERSION, {"table_id": table_id})
    return found


async def stamps(db: AsyncConnection, table_ids: Collection[int]) -> dict[int, Stamp]:
    other = games.alias()
    succeeds = (other.c.channel_id == games.c.channel_id) & other.c.ended_at.is_(None) & ~IS_OPEN
    columns = *games.c["id", "version", "revision"], *other.c["id", "version"]
    found = select(*columns).outerjoin_from(games, other, succeeds).where(among(table_ids))
    return {row[0]: Stamp(row[1], row[2], (row[3], row[4])) for row in await db.execute(found)}


async def open_ids(db: AsyncConnection, *conditions: ColumnElement[bool]) -> Sequence[int]:
    return (await db.scalars(select(games.c.id).where(IS_OPEN, *conditions))).all()


async def open_in_server(db: AsyncConnection, server_id: int, most: int) -> dict[int, Channel]:
    """Maps the ids of a server's newest open tables to their venues."""
    columns = games.c["id", "venue", "channel_id", "server_id", "parent_id"]
    newest = select(*columns).where(IS_OPEN, in_server(server_id), _HAS_A_CHANNEL)
    rows = await db.execute(newest.order_by(games.c.id.desc()).limit(most))
    return {row.id: channel_from(row) for row in rows}


async def venue_if_open(db: AsyncConnection, table_id: int) -> Venue | None:
    """Gives an open table's venue, even if its session is damaged."""
    columns = games.c["venue", "channel_id", "server_id", "parent_id"]
    row = (await db.execute(select(*columns).where(games.c.id == table_id, IS_OPEN))).first()
    return None if row is None else venue_from(row)


async def unreadable_ids(db: AsyncConnection, condition: ColumnElement[bool]) -> set[int]:
    """Finds the open tables that meet the condition and whose session is damaged."""
    found = set(await open_ids(db, condition))
    return found - {table.id for table in await load_where(db, among(found))}


async def latest(db: AsyncConnection, condition: ColumnElement[bool], most: int) -> Sequence[int]:
    """Lists the ids of the latest finished games that meet the condition, newest first."""
    over = select(games.c.id).where(HAS_STARTED, ~IS_OPEN, condition)
    return (await db.scalars(over.order_by(games.c.id.desc()).limit(most))).all()


async def new_id(db: AsyncConnection, now: float) -> int:
    """Makes a table id that is larger than any stored one.

    It comes from the time and from chance, so no id is used again after a backup is restored.
    """
    by_time = (int(now * 1000) - _EPOCH_MS) << 22
    newest: int = await db.scalar(select(func.max(games.c.id))) or 0
    return max(by_time, newest) + 1 + secrets.randbelow(2**20)


async def create(db: AsyncConnection, table: Table) -> None:
    """Stores a new table. Raises `IntegrityError` if its id is taken or its venue is in use."""
    await db.execute(insert(games), row_of(table))
    for number, person in table.people.items():
        await add_player(db, table.id, number, person.id)
    for number, notes in table.notes.items():
        await _keep_notes(db, table.id, number, notes)


async def save(db: AsyncConnection, table: Table, entry: log.Entry, request_id: int | None) -> None:
    """Stores a table in place of the revision before it, with the entry that led to it.

    Raises `Conflict` if another came first, and `IntegrityError` if the request is a repeat.
    """
    columns = session_columns(table.session) | table.outbox.columns()
    if table.session.ended_at is None:
        del columns["ended_at"]  # Even if it stayed the same, SQLite would rewrite three indexes.
    await _swap(db, table.id, table.revision, columns | {"version": table.version})
    row = {"game_id": table.id, "version": table.version, "request_id": request_id}
    await db.execute(_APPEND, row | {"entry": entry.model_dump_json()})


async def save_outbox(db: AsyncConnection, table_id: int, revision: int, outbox: Outbox) -> None:
    """Stores an outbox as `revision`, or raises `Conflict` if that is not the next revision."""
    await _swap(db, table_id, revision, outbox.columns())


async def save_venue(db: AsyncConnection, table: Table) -> None:
    """Moves a table. Raises `Conflict`, or `IntegrityError` if the new venue is in use."""
    await _swap(db, table.id, table.revision, venue_columns(table.venue) | table.outbox.columns())


async def save_notes(db: AsyncConnection, table: Table, number: int) -> None:
    """Stores one player's notes and the outbox, or raises `Conflict`."""
    await save_outbox(db, table.id, table.revision, table.outbox)
    await _keep_notes(db, table.id, number, table.notes[number])


async def note_abort(db: AsyncConnection, table_id: int, user_id: int, name: str) -> None:
    await db.execute(insert(aborts), {"game_id": table_id, "user_id": user_id, "name": name})


async def close_unreadable(db: AsyncConnection, table_id: int, now: float) -> None:
    """Ends a damaged table to free its venue. Its session and log are kept as they are."""
    closed = {"ended_at": now, "timer_at": None, "clocked": False, "revision": games.c.revision + 1}
    await db.execute(
        update(games).where(games.c.id == table_id, IS_OPEN).values(closed | Outbox().columns())
    )
    logger.warning("Closed table %d, which cannot be read. Its row in `games` is kept", table_id)


async def user_ids(db: AsyncConnection, table_id: int) -> set[int]:
    return set(await db.scalars(select(players.c.user_id).filter_by(game_id=table_id)))


async def add_player(db: AsyncConnection, table_id: int, number: int, user_id: int) -> None:
    await db.execute(insert(players), {"game_id": table_id, "number": number, "user_id": user_id})


async def remove_player(db: AsyncConnection, table_id: int, number: int) -> None:
    await db.execute(delete(players).filter_by(game_id=table_id, number=number))


async def was_handled(db: AsyncConnection, request_id: int) -> bool:
    handled = select(schema.log.c.version).filter_by(request_id=request_id)
    return await db.scalar(handled) is not None


async def entries(db: AsyncConnection, table_id: int) -> Sequence[str]:
    """Returns a table's log as JSON texts, so that a long one can be parsed off the event loop."""
    texts = select(schema.log.c.entry).filter_by(game_id=table_id).order_by(schema.log.c.version)
    return (await db.scalars(texts)).all()


async def _keep_notes(db: AsyncConnection, table_id: int, number: int, notes: Notes) -> None:
    """Stores nothing if the player has been forgotten meanwhile."""
    seat = {"game_id": table_id, "number": number}
    if await db.scalar(select(players.c.user_id).filter_by(**seat)) is not None:
        await upsert(db, schema.notes, seat, {"notes": notes.model_dump_json()}, initial={})


async def _swap(
    db: AsyncConnection, table_id: int, revision: int, columns: dict[str, object]
) -> None:
    swap = {"table_id": table_id, "was": revision - 1, "revision": revision}
    if (await db.execute(_SWAP, swap | columns)).rowcount != 1:
        raise Conflict
