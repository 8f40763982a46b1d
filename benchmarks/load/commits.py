"""A durable move through the engine, and the two bare statements that it cannot do without."""

import time
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from engine.host import Host
from engine.table import Caller
from sqlalchemy import URL, bindparam, event, insert, update
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from benchmarks.load.population import LOCALE, Delivered
from engine.session.commands import Act
from engine.session.log import Entry
from engine.store.schema import games, log

_SWAP = update(games).where(games.c.id == bindparam("game_id"), games.c.version == bindparam("was"))
_APPEND = insert(log)


class Move(NamedTuple):
    """With the texts that the bare statements write, so that making them is not measured."""

    game_id: int
    version: int
    caller: Caller
    act: Act
    session: str
    entry: str


def moves(playing: Sequence[Delivered]) -> Iterator[Move]:
    """The next move of each game, then the one after."""
    request_ids = count(playing[-1].game.id)
    for played in count():
        for game, table, _ in playing:
            step = table.session.turn.step + played
            number = table.session.players[step % 2].number
            caller = Caller(next(request_ids), table.people[number].id, LOCALE)
            act = Act(action=game.script.moves[step], step=step)
            entry = Entry(at=time.time(), by=number, commands=(act,)).model_dump_json()
            session = game.script.at(time.time()).model_dump_json()
            yield Move(game.id, table.version + played, caller, act, session, entry)


async def through_the_engine(database: AsyncEngine, batch: Sequence[Move]) -> None:
    host = Host(database, Random(0), time.time)
    for move in batch:
        await host.submit(move.game_id, move.caller, move.act)


def stock_engine(url: URL) -> AsyncEngine:
    """As durable as the bot's, but its own, so that no change to the bot moves the floor."""
    engine = create_async_engine(url)
    event.listen(engine.sync_engine, "connect", _make_durable)
    return engine


def _make_durable(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA journal_mode=WAL")
    cursor.execute("PRAGMA synchronous=FULL")
    cursor.close()


async def as_bare_statements(database: AsyncEngine, batch: Sequence[Move]) -> None:
    for move in batch:
        after = {"game_id": move.game_id, "version": move.version + 1}
        async with database.write() as db:
            await db.execute(_SWAP, after | {"was": move.version, "session": move.session})
            await db.execute(
                _APPEND, after | {"request_id": move.caller.request_id, "entry": move.entry}
            )
