"""A durable move through the engine, and the two bare statements that it cannot do without."""

import time
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from sqlalchemy import bindparam, insert, update

from benchmarks.load.population import LOCALE, Delivered
from engine.background import Background
from engine.database.connection import Database
from engine.database.schema import games, log
from engine.session.commands import Act
from engine.session.log import Entry, dump
from engine.tables import Caller, Tables

_SWAP = update(games).where(games.c.id == bindparam("game_id"), games.c.version == bindparam("was"))
_APPEND = insert(log)


class PreparedMove(NamedTuple):
    """With the texts that the bare statements write, so that making them is not measured."""

    table_id: int
    version: int
    caller: Caller
    act: Act
    session: str
    entry: str


def moves(playing: Sequence[Delivered]) -> Iterator[PreparedMove]:
    """The next move of each game, then the one after."""
    request_ids = count(playing[-1].game.id)
    for played in count():
        for game, table, _ in playing:
            step = table.session.turn.step + played
            number = table.session.players[step % 2].number
            caller = Caller(table.people[number].id, next(request_ids), table.venue, locale=LOCALE)
            act = Act(action=game.script.moves[step], step=step)
            entry = Entry(at=time.time(), by=number, commands=(act,)).model_dump_json()
            session = dump(game.script.at(time.time()))
            yield PreparedMove(game.id, table.version + played, caller, act, session, entry)


async def through_the_engine(database: Database, batch: Sequence[PreparedMove]) -> None:
    tables = Tables(database, Random(0), time.time, Background())
    for move in batch:
        await tables.submit(move.caller, move.table_id, move.act)


async def as_bare_statements(database: Database, batch: Sequence[PreparedMove]) -> None:
    for move in batch:
        after = {"game_id": move.table_id, "version": move.version + 1}
        async with database.write() as db:
            await db.execute(_SWAP, after | {"was": move.version, "session": move.session})
            await db.execute(
                _APPEND, after | {"request_id": move.caller.request_id, "entry": move.entry}
            )
