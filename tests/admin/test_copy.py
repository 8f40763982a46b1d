import asyncio
import sqlite3
import time
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event, insert, make_url, text

from bot.admin.instance import Instance
from bot.app import create_bot
from bot.settings import Settings
from engine.database import copying, schema
from engine.database.connection import Database
from engine.database.url import normalise_url, sqlite_file
from tests.admin.stored import execute, game, in_thread, person
from tests.simulated.club.steps import GOOD, move, outplay, resign, stored
from tests.simulated.world import simulated


@pytest.fixture
def copy(geisterbot):
    return lambda source, target: in_thread(geisterbot, "copy", target, DATABASE_URL=source)


@pytest.fixture
def other_url(tmp_path):
    return normalise_url(f"sqlite:///{tmp_path / 'other.db'}")


async def contents(url):
    return {name: sorted(rows) for name, rows in (await stored(url)).items()}


def rows_in(url):
    found = asyncio.run(contents(url))
    return {name: len(rows) for name, rows in found.items() if rows and name != "alembic_version"}


async def test_a_game_and_its_buttons_go_on_in_postgresql_and_back_in_sqlite(
    copy, database_url, postgres_url, other_url
):
    async with simulated(database_url) as world:
        ann, bob = world.ann, world.bob

        async def move_to(source, target):
            outcome = copy(source, target)
            assert outcome.code == 0
            assert make_url(postgres_url).password not in outcome.out + outcome.err
            assert await contents(target) == await contents(source)
            world._new_bot = lambda: create_bot(Settings(database_url=target))
            await world.restart()

        await outplay(ann, bob)
        await world.start_geister(good=GOOD)
        board = world.board().id

        await move_to(database_url, postgres_url)
        await ann.move_by_taps("b2b3")
        await move_to(postgres_url, other_url)
        await bob.move_by_taps("e5e4")

        assert world.board().id == board
        assert "e4" in world.board().content
        await move(world, ("b3b4", "e4e3"))
        await resign(bob)
        assert "place 1 of 2: 2 won" in (await ann.slash("stats")).content
    assert sqlite_file(other_url).stat().st_mode & 0o077 == 0


def test_no_table_takes_its_ids_from_a_sequence():
    """A copy would have to move PostgreSQL's sequence past the copied ids."""
    assert all(one.autoincrement_column is None for one in schema.metadata.tables.values())


async def test_what_is_committed_during_a_copy_is_left_out(any_database_url, other_url):
    execute(any_database_url, game(1))
    execute(other_url)
    before = await contents(any_database_url)
    source, target = Database(any_database_url), Database(other_url)

    @event.listens_for(target.writer.sync_engine, "after_execute", once=True)
    def commit_meanwhile(*_):
        seat = insert(schema.players).values(game_id=2, number=0, user_id=1)
        execute(any_database_url, game(2), person(1), seat)

    try:
        await copying.copy_rows(source, target)
    finally:
        await source.dispose()
        await target.dispose()
    assert await contents(other_url) == before != await contents(any_database_url)


def test_a_copy_holds_only_a_few_batches_in_memory(copy, any_database_url, other_url, monkeypatch):
    monkeypatch.setattr(copying, "ROWS_PER_BATCH", 10)
    entries = [{"game_id": 1, "version": one, "entry": "x" * 50_000} for one in range(205)]
    execute(any_database_url, game(1), (insert(schema.log), entries))
    execute(other_url)
    copy(other_url, other_url)  # Imports what the command needs.

    tracemalloc.start()
    try:
        assert copy(any_database_url, other_url).out.startswith("Copied 206 rows")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 205 * 50_000 / 2


@pytest.mark.parametrize("fault", ["UPDATE people SET locale = 'ja'", "DELETE FROM people"])
def test_a_copy_that_reads_back_differently_is_not_kept(copy, database_url, other_url, fault):
    execute(database_url, game(1), person(1))
    execute(other_url, text(f"CREATE TRIGGER fault AFTER INSERT ON people BEGIN {fault}; END"))
    assert "people did not read back the same" in copy(database_url, other_url).problem
    assert rows_in(other_url) == {}


@pytest.mark.parametrize("target", ["other_url", "postgres_url"])
def test_a_failed_copy_leaves_nothing_and_can_be_repeated(copy, database_url, target, request):
    target = request.getfixturevalue(target)
    execute(database_url, game(1), person(1))
    with closing(sqlite3.connect(sqlite_file(database_url), isolation_level=None)) as source:
        source.execute("INSERT INTO log VALUES (2, 1, NULL, 'of a game that does not exist')")
        assert "no row was kept" in copy(database_url, target).problem
        assert not list(Path().glob("other*"))
        source.execute("DELETE FROM log")
    assert copy(database_url, target).code == 0
    assert rows_in(target) == {"games": 1, "people": 1}


async def test_postgresql_knows_the_size_of_what_was_copied(copy, database_url, postgres_url):
    execute(database_url, game(1), game(2))
    copy(database_url, postgres_url)
    target = Database(postgres_url)
    async with target.read() as db:
        known = await db.scalar(text("SELECT reltuples FROM pg_class WHERE relname = 'games'"))
    await target.dispose()
    assert known == 2


def test_a_target_with_rows_is_refused(copy, any_database_url, other_url):
    execute(other_url, game(1))
    execute(any_database_url, person(1))
    assert "is not empty" in copy(other_url, any_database_url).problem
    assert rows_in(any_database_url) == {"people": 1}


def test_the_source_is_refused_as_the_target(copy, any_database_url):
    execute(any_database_url)
    target = "sqlite:///./geisterbot.db" if sqlite_file(any_database_url) else any_database_url
    assert "is the source itself" in copy(any_database_url, target).problem


def test_other_files_are_left_as_they_are(copy, database_url):
    execute(database_url, person(1))
    Path("notes.txt").write_text("Not a database. " * 20)
    with closing(sqlite3.connect("shop.db")) as shop:
        shop.execute("CREATE TABLE orders (id)")
    before = {file: file.read_bytes() for file in Path().iterdir()}

    assert "is not empty" in copy(database_url, "sqlite:///shop.db").problem
    assert "Cannot use the target" in copy(database_url, "sqlite:///notes.txt").problem
    assert "folder exists" in copy(database_url, "sqlite:///nowhere/new.db").problem

    assert {file: file.read_bytes() for file in Path().iterdir()} == before


@pytest.mark.parametrize("mistake", [{"password": "hunter2"}, {"database": "missing"}])
def test_a_postgresql_that_refuses_the_copy(copy, database_url, postgres_url, mistake):
    execute(database_url)
    url = make_url(postgres_url).set(**mistake)
    outcome = copy(database_url, url.render_as_string(hide_password=False))
    assert outcome.problem.startswith("Cannot use the target")
    assert url.password not in outcome.err


def test_a_running_bot_has_to_be_stopped(copy, any_database_url, other_url):
    execute(any_database_url, person(1))
    with Instance(Settings(database_url=any_database_url)).claimed():
        assert "stop it first" in copy(any_database_url, other_url).problem
    assert not sqlite_file(other_url).exists()


@pytest.mark.parametrize(("silent_for", "warned"), [(10, True), (600, False)])
def test_a_bot_on_another_machine_is_warned_of(copy, postgres_url, other_url, silent_for, warned):
    up = insert(schema.uptime).values(shard=3, since=0, until=time.time() - silent_for)
    execute(postgres_url, up)
    outcome = copy(postgres_url, other_url)
    assert (outcome.code, "Warning: a bot has used" in outcome.err) == (0, warned)
