"""All that is stored about a member, as far as they may know it."""

from typing import Any, NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.connection import Database
from engine.session import log
from engine.store import personal_data, sessions
from engine.store.rows import PARSE_ERRORS, Unreadable
from engine.tables.view import TableView, view_of


class OwnRequest(NamedTuple):
    """Holds a log entry without its draws and snapshot, which would tell everyone's secrets."""

    request_id: int | None
    at: float
    commands: tuple[object, ...]


class OwnTable(NamedTuple):
    view: TableView
    number: int
    requests: list[OwnRequest]
    messages: str | None
    """The front end's record, for it to pick the member's part from."""


class Export(NamedTuple):
    rows: dict[str, list[dict[str, Any]]]
    """The rows that name the member, by SQL table."""
    tables: list[OwnTable]
    unreadable: list[int]
    """The ids of their tables whose session or log is damaged."""


async def export(database: Database, user_id: int) -> Export:
    async with database.snapshot() as db:
        found = Export(await personal_data.rows_naming(db, user_id), [], [])
        for seat in found.rows["players"]:
            try:
                found.tables.append(await _own_table(db, seat["game_id"], seat["number"]))
            except Unreadable:
                found.unreadable.append(seat["game_id"])
    return found


async def _own_table(db: AsyncConnection, table_id: int, number: int) -> OwnTable:
    if (table := await sessions.load(db, table_id)) is None:
        raise Unreadable(table_id)
    requests = []
    for request_id, text in await personal_data.requests(db, table_id):
        try:
            entry = log.Entry.model_validate_json(text)
        except PARSE_ERRORS:
            raise Unreadable(table_id) from None
        if entry.by == number:
            requests.append(OwnRequest(request_id, entry.at, entry.commands))
    return OwnTable(view_of(table, number), number, requests, table.outbox.messages)
