"""A SQLite database full of open games, written in bulk."""

import sqlite3
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load.population import LOCALE, Delivered, GameIds, at_rest
from benchmarks.load.scripts import SCRIPTS
from engine.database import schema
from engine.database.connection import Database
from engine.database.migrating import migrate
from engine.database.url import normalise_url
from engine.preferences import Person
from engine.session.clock import DAY
from engine.store.rows import row_of
from engine.store.uptime import Stretch

_BATCH = 5_000

Row = dict[str, Any]


@asynccontextmanager
async def prefilled(playing: Sequence[Delivered], games: int) -> AsyncIterator[Database]:
    """The games in play, which are the first, and then games at rest up to `games`.

    Those at rest are copies of a few, since nothing reads them. No game has its earlier log.
    """
    with TemporaryDirectory(prefix="geisterbot-load-") as folder:
        file = Path(folder, "games.db")
        database = Database(normalise_url(f"sqlite:///{file}"))
        try:
            await migrate(database)
            await database.dispose()
            with closing(sqlite3.connect(file)) as db:
                db.execute("PRAGMA journal_mode=OFF")  # A log would double what is written.
                with db:
                    _fill(db, playing, games)
                db.execute("PRAGMA journal_mode=WAL")
            yield database
        finally:
            await database.dispose()


def _fill(db: sqlite3.Connection, playing: Sequence[Delivered], games: int) -> None:
    resting = [row_of(at_rest(GameIds(number)).table) for number in range(SCRIPTS)]
    contents = [row_of(one.table) for one in playing]
    contents += (resting[number % SCRIPTS] for number in range(len(playing), games))
    everyone = [GameIds(number) for number in range(games)]
    server_ids = sorted({game.server_id for game in everyone})
    insert(db, schema.servers.name, [{"id": one, "locale": LOCALE} for one in server_ids])
    # The bot has been up all along, so that no turn is credited.
    now = time.time()
    insert(db, schema.uptime.name, [Stretch(shard=0, since=now - DAY, until=now)._asdict()])
    people = {one.game: one.table.people for one in playing}
    for start in range(0, games, _BATCH):
        batch = everyone[start : start + _BATCH]
        insert(db, schema.games.name, [contents[g.number] | ids_of(g) for g in batch])
        seat(db, {game.id: people.get(game) or game.people for game in batch})


def seat(db: sqlite3.Connection, games: Mapping[int, Mapping[int, Person]]) -> None:
    seated = [(game, number, one) for game in games for number, one in games[game].items()]
    people = {one.id: one for _, _, one in seated}
    columns = "id", "locale", "dm_channel_id", "name"
    rows = [{name: getattr(person, name) for name in columns} for person in people.values()]
    insert(db, schema.people.name, rows)
    insert(
        db,
        schema.players.name,
        [{"game_id": game, "number": number, "user_id": one.id} for game, number, one in seated],
    )


def insert(db: sqlite3.Connection, table: str, rows: Sequence[Row]) -> None:
    """Straight to the driver: SQLAlchemy's work on each row would be most of the time."""
    columns, marks = ", ".join(rows[0]), ", ".join("?" * len(rows[0]))
    values = [tuple(row.values()) for row in rows]
    db.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", values)


def ids_of(game: GameIds) -> Row:
    return {name: getattr(game, name) for name in ("id", "server_id", "channel_id", "parent_id")}
