"""What a command asks of SQLite must not read every finished game of a server or a player."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from engine.store import due, erasure, sessions
from engine.store.database import Database
from engine.store.migrating import migrate
from engine.store.schema import games

QUERIES = {
    "open_games ": lambda db: sessions.open_ids(db, sessions.played_by(1)),
    "COVERING INDEX games_of_player": lambda db: sessions.latest(db, sessions.played_by(1), 25),
    "games_of_channel": lambda db: sessions.latest(db, sessions.at(1), 25),
    "open_games_of_server": lambda db: due.redeliver(db, games.c.server_id == 1, now=0),
    "INDEX due_": lambda db: due.bring_forward(db, 60),
    "lobbies": lambda db: erasure.has_dead_lobbies(db, ended_before=0),
}


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await migrate(database)
    yield database
    await database.dispose()


async def test_each_query_uses_its_index(database):
    sent = []

    def note(_connection, _cursor, statement, parameters, *_):
        sent.append((statement, parameters))

    for index, query in QUERIES.items():
        async with database.write() as db:
            event.listen(db.sync_connection, "before_cursor_execute", note)
            await query(db)
            event.remove(db.sync_connection, "before_cursor_execute", note)
        assert sent
        with closing(sqlite3.connect(database.file)) as plain:
            while sent:
                statement, parameters = sent.pop()
                plan = plain.execute(f"EXPLAIN QUERY PLAN {statement}", parameters).fetchall()
                assert index in str(plan)
