import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import exc, insert, text

from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable
from engine.database.migrating import migrate
from engine.database.schema import people
from engine.database.url import normalise_url, sqlite_file


@pytest.fixture
async def sqlite(database_url, monkeypatch):
    monkeypatch.setattr("engine.database.connection.BUSY_SECONDS", 0.5)
    engine = Database(database_url)
    await migrate(engine)
    yield engine
    await engine.dispose()


async def add_person(engine, number, locale="en"):
    async with engine.write() as connection:
        await connection.execute(insert(people), {"id": number, "locale": locale})


async def ask(engine, query):
    async with engine.read() as connection:
        return await connection.scalar(text(query))


async def ask_the_writer(engine, query):
    async with engine.write() as connection:
        return await connection.scalar(text(query))


async def test_sqlite_is_durable_and_overwrites_what_it_deletes(sqlite):
    pragmas = {"journal_mode": "wal", "synchronous": 2, "foreign_keys": 1, "secure_delete": 1}
    assert {name: await ask_the_writer(sqlite, f"PRAGMA {name}") for name in pragmas} == pragmas


async def test_a_read_opens_no_transaction(sqlite):
    async with sqlite.read() as connection:
        await connection.execute(people.select())
        assert not (await connection.get_raw_connection()).driver_connection.in_transaction


async def test_a_read_does_not_queue_behind_a_write(any_database_url):
    database = Database(any_database_url)
    await migrate(database)
    async with database.write() as connection:
        await connection.execute(insert(people), {"id": 1, "locale": "en"})
        assert await ask(database, "SELECT count(*) FROM people") == 0
    await database.dispose()


async def test_sqlite_runs_no_statement_on_the_event_loop(sqlite):
    threads = set()
    for connect in (sqlite.read, sqlite.write):
        async with connect() as connection:
            driver = (await connection.get_raw_connection()).driver_connection
            await driver.set_trace_callback(lambda _: threads.add(threading.current_thread()))
            await connection.execute(people.select())
    assert len(threads) == 2
    assert threading.current_thread() not in threads


async def test_a_locked_database_can_be_read_and_is_written_once_it_is_free(sqlite):
    assert await ask_the_writer(sqlite, "PRAGMA journal_mode") == "wal"
    with closing(sqlite3.connect(sqlite_file(sqlite.url))) as other:
        other.execute("BEGIN IMMEDIATE")
        assert await ask(sqlite, "SELECT count(*) FROM people") == 0
        with pytest.raises(DatabaseUnavailable):
            await add_person(sqlite, 1)
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        await add_person(sqlite, 1)
    assert await ask(sqlite, "SELECT count(*) FROM people") == 1


async def test_a_full_database_is_a_database_error(sqlite):
    await ask_the_writer(sqlite, "PRAGMA max_page_count = 1")
    with pytest.raises(DatabaseUnavailable, match="full"):
        await add_person(sqlite, 1, "x" * 50_000)


async def test_an_unreachable_server_is_a_database_error():
    with pytest.raises(DatabaseUnavailable):
        await ask(Database(normalise_url("postgresql://127.0.0.1:1/games")), "SELECT 1")


async def test_a_broken_constraint_is_no_database_error_and_shows_no_values(any_database_url):
    engine = Database(any_database_url)
    await migrate(engine)
    await add_person(engine, 1)
    with pytest.raises(exc.IntegrityError) as caught:
        await add_person(engine, 1, "hidden ghosts")
    await engine.dispose()
    assert not isinstance(caught.value, DatabaseUnavailable)
    assert "hidden ghosts" not in str(caught.value)


async def test_postgresql_is_used_again_at_once_after_it_hung_up(postgres_url):
    engine, admin = Database(postgres_url), Database(postgres_url)
    backend = await ask(engine, "SELECT pg_backend_pid()")
    assert await ask(admin, f"SELECT pg_terminate_backend({backend}, 5000)")
    assert await ask(engine, "SELECT pg_backend_pid()") != backend
    await engine.dispose()
    await admin.dispose()
