"""Notices and their readers. A notice is added in the transaction that causes it."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, fields
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import announce
from engine.database.schema import bans, nicknames, notices, people, readers, servers
from engine.notices import Notice, NoticeKind
from engine.preferences import NAMELESS, Person, Server
from engine.store import names
from engine.store.outbox import Outbox, swap_outbox
from engine.store.people import PERSON, person_from
from engine.store.servers import SERVER, server_from

ADDED = "notice added"
"""The topic under which `Database.watch` hears a new notice's id."""

_IS_REMEMBERED = people.c.name.is_distinct_from(NAMELESS)


class Reader(NamedTuple):
    person: Person
    place: int | None
    """Their place in the final standings of the notice's tournament."""


class StoredNotice(NamedTuple):
    notice: Notice
    server: Server | None
    """This is None for a game in a DM, and once the server has removed the bot."""
    readers: Mapping[int, Reader]
    """Each has a number that is theirs for as long as the notice is kept."""
    outbox: Outbox
    revision: int


async def add(
    db: AsyncConnection,
    notice: Notice,
    user_ids: Collection[int],
    now: float,
    places: Mapping[int, int] | None = None,
) -> None:
    """Stores a notice for these people. `places` maps their ids to their places.

    Someone who is being forgotten gets none, and someone who is banned hears only of that.
    """
    if not user_ids:
        return
    known = select(people.c.id).where(people.c.id.in_(user_ids), _IS_REMEMBERED)
    if notice.kind is not NoticeKind.BANNED:
        is_banned = bans.c.server_id == notice.server_id, bans.c.user_id == people.c.id
        known = known.where(~exists().where(*is_banned))
    if not (told := sorted(await db.scalars(known))):
        return
    # The id goes into its messages' nonces, so none may come again after a backup is restored.
    notice_id = secrets.randbits(63)
    row = {"id": notice_id, "at": now, "revision": 0, "deliver_at": now}
    await db.execute(insert(notices), row | asdict(notice))
    rows = [
        {"notice_id": notice_id, "number": number, "user_id": one, "place": (places or {}).get(one)}
        for number, one in enumerate(told)
    ]
    await db.execute(insert(readers), rows)
    announce(db, ADDED, notice_id)


async def load(db: AsyncConnection, notice_id: int) -> StoredNotice | None:
    has_the_bot = (servers.c.id == notices.c.server_id) & servers.c.removed_at.is_(None)
    found = select(notices, servers.c.id.label("present"), *SERVER).outerjoin(servers, has_the_bot)
    if (row := (await db.execute(found.where(notices.c.id == notice_id))).first()) is None:
        return None
    theirs = select(readers.c.number, readers.c.place, *PERSON).select_from(
        readers.join(people, people.c.id == readers.c.user_id).outerjoin(
            nicknames, names.nickname_in(row.server_id)
        )
    )
    rows = await db.execute(theirs.where(readers.c.notice_id == notice_id, _IS_REMEMBERED))
    return StoredNotice(
        Notice(NoticeKind(row.kind), *(getattr(row, one.name) for one in fields(Notice)[1:])),
        server_from(row.server_id, row) if row.present else None,
        {one.number: Reader(person_from(one), one.place) for one in rows},
        Outbox.of(row),
        row.revision,
    )


async def save_outbox(db: AsyncConnection, notice_id: int, revision: int, outbox: Outbox) -> bool:
    return await swap_outbox(db, notices, notice_id, revision, outbox)


async def due_by(db: AsyncConnection, now: float) -> Sequence[int]:
    """Lists the notices whose delivery is due, longest overdue first."""
    due = select(notices.c.id).where(notices.c.deliver_at <= now).order_by(notices.c.deliver_at)
    return (await db.scalars(due)).all()


async def drop_channel(db: AsyncConnection, channel_id: int) -> None:
    """Keeps the notices that are still to be delivered from trying a channel that is gone."""
    waiting = notices.c.deliver_at.is_not(None), notices.c.channel_id == channel_id
    changed = {"channel_id": None, "revision": notices.c.revision + 1}
    await db.execute(update(notices).where(*waiting).values(changed))


async def was_told_of(db: AsyncConnection, user_id: int, tournament_id: int) -> bool:
    theirs = select(readers.c.number).join(notices).where(readers.c.user_id == user_id)
    return await db.scalar(theirs.where(notices.c.tournament_id == tournament_id)) is not None


def delivered_before(time: float) -> ColumnElement[bool]:
    return notices.c.deliver_at.is_(None) & (notices.c.at < time)


async def has_any(db: AsyncConnection, which: ColumnElement[bool]) -> bool:
    return await db.scalar(select(notices.c.id).where(which).limit(1)) is not None


async def delete_some(
    db: AsyncConnection, which: ColumnElement[bool], most: int
) -> set[int | None]:
    """Deletes notices. Returns their readers' ids, with None for one that has no reader left."""
    ids = (await db.scalars(select(notices.c.id).where(which).limit(most))).all()
    told = select(readers.c.user_id).select_from(notices.outerjoin(readers))
    user_ids = set(await db.scalars(told.where(notices.c.id.in_(ids))))
    await db.execute(delete(notices).where(notices.c.id.in_(ids)))
    return user_ids
