"""Loading and saving games. Every write is a compare-and-swap, so nothing waits on a lock."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.preferences import Person, Server
from engine.session import clock
from engine.session.log import Entry
from engine.session.state import Session, session_type
from engine.store.club import house_rules_from
from engine.store.schema import games, log, people, players, servers
from engine.table import Table


class Conflict(Exception):
    """The game has changed since it was loaded."""


# The statements of every move are built once.
_LOAD = select(
    games,
    players.c.number,
    *(column.label(f"person_{column.name}") for column in people.c),
    servers.c.locale,
    servers.c.language,
    servers.c.house_rules,
).select_from(
    games.outerjoin(players)
    .outerjoin(people, people.c.id == players.c.user_id)
    .outerjoin(servers, servers.c.id == games.c.server_id)
)
_BY_ID = _LOAD.where(games.c.id == bindparam("game_id"))
_SAVE = update(games).where(games.c.id == bindparam("game_id"), games.c.version == bindparam("was"))
_APPEND = insert(log)

IS_OPEN = games.c.ended_at.is_(None)


async def load(db: AsyncConnection, game_id: int) -> Table | None:
    rows = (await db.execute(_BY_ID, {"game_id": game_id})).all()
    return _table(rows) if rows else None


async def load_where(db: AsyncConnection, *conditions: ColumnElement[bool]) -> list[Table]:
    """The games that meet the conditions, newest first."""
    rows = await db.execute(_LOAD.where(*conditions).order_by(games.c.id.desc()))
    return [_table(list(group)) for _, group in groupby(rows, lambda row: row.id)]


async def open_in(db: AsyncConnection, channel_id: int) -> Table | None:
    found = await load_where(db, IS_OPEN, games.c.channel_id == channel_id)
    return found[0] if found else None


async def open_ids(db: AsyncConnection, condition: ColumnElement[bool]) -> Sequence[int]:
    return (await db.scalars(select(games.c.id).where(IS_OPEN, condition))).all()


async def latest(db: AsyncConnection, condition: ColumnElement[bool], most: int) -> Sequence[int]:
    """The latest games that have been played and are over."""
    over = select(games.c.id).where(games.c.started, ~IS_OPEN, condition)
    return (await db.scalars(over.order_by(games.c.id.desc()).limit(most))).all()


def played_by(user_id: int) -> ColumnElement[bool]:
    own = players.alias()
    return games.c.id.in_(select(own.c.game_id).where(own.c.user_id == user_id))


async def create(db: AsyncConnection, table: Table) -> None:
    """Raises `IntegrityError` if the channel has an open game, or the id is taken."""
    row = {
        "id": table.id,
        "game": table.session.game,
        "server_id": table.server and table.server.id,
        "channel_id": table.channel_id,
        "parent_id": table.parent_id,
        "version": table.version,
        "revision": table.revision,
    }
    await db.execute(insert(games), row | _columns(table.session))
    for number, person in table.people.items():
        await add_player(db, table.id, number, person.id)


async def save(
    db: AsyncConnection, table: Table, session: Session, entry: Entry, request_id: int | None
) -> Table:
    """Stores the next version, and marks the game's messages as due.

    Raises `Conflict` if another came first, and `IntegrityError` if the request is a repeat.
    """
    version = table.version + 1
    swap = {"game_id": table.id, "was": table.version, "version": version, "deliver_at": entry.at}
    if (await db.execute(_SAVE, swap | _columns(session))).rowcount != 1:
        raise Conflict
    text = entry.model_dump_json()
    row = {"game_id": table.id, "version": version, "request_id": request_id, "entry": text}
    await db.execute(_APPEND, row)
    return replace(table, version=version, session=session, deliver_at=entry.at)


async def add_player(db: AsyncConnection, game_id: int, number: int, user_id: int) -> None:
    await db.execute(insert(players), {"game_id": game_id, "number": number, "user_id": user_id})


async def remove_player(db: AsyncConnection, game_id: int, number: int) -> None:
    await db.execute(delete(players).filter_by(game_id=game_id, number=number))


async def was_handled(db: AsyncConnection, request_id: int) -> bool:
    return await db.scalar(select(log.c.version).filter_by(request_id=request_id)) is not None


async def entries(db: AsyncConnection, game_id: int) -> list[Entry]:
    texts = await db.scalars(select(log.c.entry).filter_by(game_id=game_id).order_by(log.c.version))
    return [Entry.model_validate_json(text) for text in texts]


def _columns(session: Session) -> dict[str, Any]:
    return {
        "session": session.model_dump_json(),
        "started": session.started,
        "ended_at": session.ended_at,
        "timer_at": clock.next_timer(session),
    }


def _table(rows: Sequence[Row[*tuple[Any, ...]]]) -> Table:
    game = rows[0]
    server = None
    if game.server_id is not None:
        rules = house_rules_from(game.house_rules)
        server = Server(game.server_id, game.locale, game.language, rules)
    return Table(
        id=game.id,
        channel_id=game.channel_id,
        parent_id=game.parent_id,
        server=server,
        version=game.version,
        session=session_type(game.game).model_validate_json(game.session),
        people={row.number: _person(row) for row in rows if row.person_id is not None},
        boards=game.boards,
        revision=game.revision,
        deliver_at=game.deliver_at,
    )


def _person(row: Row[*tuple[Any, ...]]) -> Person:
    return Person._make(getattr(row, f"person_{field}") for field in Person._fields)
