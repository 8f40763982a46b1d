import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from engine.computer.level import Level
from engine.database import migrating
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable
from engine.database.migrating import NewerDatabase, migrate, revisions, stored_revision
from engine.database.url import sqlite_file
from engine.games.game import Pace
from engine.session import apply, commands, lobby, log
from engine.session.clock import DAY, HOUR, MINUTE
from engine.store import computer_games, totals

PYPROJECT = Path(__file__).parents[2] / "pyproject.toml"


@pytest.fixture
async def engine(any_database_url):
    engine = Database(any_database_url)
    yield engine
    await engine.dispose()


@pytest.fixture
def add_revision(monkeypatch, tmp_path):
    """Stands for a later release: the project's migrations, and more."""
    scripts = shutil.copytree(migrating.SCRIPTS, tmp_path / "100% later")
    monkeypatch.setattr(migrating, "SCRIPTS", scripts)

    def add(*statements):
        last, new = revisions()[-1], f"{len(revisions()) + 1:04}"
        (scripts / f"versions/{new}_later.py").write_text(
            f"from alembic import op\nrevision, down_revision = {new!r}, {last!r}\n"
            "def upgrade():\n    " + "\n    ".join(statements)
        )

    return add


async def tables(engine):
    async with engine.read() as connection:
        return await connection.run_sync(lambda sync: inspect(sync).get_table_names())


def test_file_names_give_the_order_that_alembic_sees():
    history = ScriptDirectory(str(migrating.SCRIPTS)).walk_revisions()
    assert [script.revision for script in history][::-1] == revisions()


async def test_the_migrations_give_the_schema(engine, any_database_url, monkeypatch):
    await migrate(engine)
    monkeypatch.setenv("DATABASE_URL", any_database_url)
    await asyncio.to_thread(command.check, Config(toml_file=PYPROJECT))


async def test_starts_at_the_same_moment_take_turns(engine, add_revision):
    await asyncio.gather(*(migrate(engine) for _ in range(4)))
    add_revision("op.execute('CREATE TABLE once (id INTEGER)')")
    await asyncio.gather(*(migrate(engine) for _ in range(4)))
    assert await stored_revision(engine) == revisions()[-1]


async def test_a_failed_migration_changes_nothing(engine, add_revision):
    await migrate(engine)
    before = await stored_revision(engine), await tables(engine)
    add_revision("op.execute('CREATE TABLE first (id INTEGER)')")
    add_revision("op.execute('DROP TABLE ratings')", "op.execute('DROP TABLE missing')")
    with pytest.raises(DatabaseUnavailable, match="missing"):
        await migrate(engine)
    assert (await stored_revision(engine), await tables(engine)) == before


async def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(engine, add_revision):
    add_revision(
        "op.execute('CREATE TABLE boxes (id INTEGER PRIMARY KEY)')",
        "op.execute('CREATE TABLE pieces (box INTEGER REFERENCES boxes ON DELETE CASCADE)')",
        "op.execute('INSERT INTO boxes VALUES (7)')",
        "op.execute('INSERT INTO pieces VALUES (7)')",
        "with op.batch_alter_table('boxes') as boxes: boxes.alter_column('id', nullable=False)",
    )
    await migrate(engine)
    async with engine.read() as connection:
        assert await connection.scalar(text("SELECT box FROM pieces")) == 7


async def test_sqlite_is_copied_before_a_migration_and_two_copies_are_kept(tmp_path, add_revision):
    folder = tmp_path / "new" / "[data]"
    engine = Database(f"sqlite+aiosqlite:///{folder}/games.db")
    await migrate(engine)
    assert not list(folder.glob("*.bak"))
    for _ in range(3):
        add_revision("pass")
        await migrate(engine)
    await migrate(engine)
    copies = [Database(f"sqlite+aiosqlite:///{copy}") for copy in sorted(folder.glob("*.bak"))]
    assert [await stored_revision(copy) for copy in copies] == revisions()[-3:-1]


async def test_a_database_from_a_newer_version_is_refused(engine):
    await migrate(engine)
    async with engine.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(NewerDatabase):
        await migrate(engine)


@pytest.mark.parametrize("subcommand", ["run", "migrate"])
def test_a_newer_file_is_left_byte_for_byte(geisterbot, database_url, subcommand):
    file = sqlite_file(database_url)
    with closing(sqlite3.connect(file)) as newer:
        newer.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes()
    outcome = geisterbot(subcommand, DATABASE_URL=database_url, DISCORD_TOKEN="x")
    assert "from a newer geisterbot" in outcome.problem
    assert file.read_bytes() == before


async def test_a_current_database_needs_no_alembic(engine, monkeypatch):
    await migrate(engine)
    for name in [name for name in sys.modules if name.partition(".")[0] == "alembic"]:
        monkeypatch.setitem(sys.modules, name, None)
    await migrate(engine)


def test_another_package_called_migrations_does_not_get_in_the_way(tmp_path, database_url):
    (tmp_path / "migrations" / "versions").mkdir(parents=True)
    (tmp_path / "migrations" / "__init__.py").write_text("raise SystemExit('Not ours')")
    paths = os.pathsep.join(map(str, (tmp_path, PYPROJECT.parent)))
    environment = os.environ | {"PYTHONPATH": paths, "DATABASE_URL": database_url}
    subprocess.run([sys.executable, "-m", "bot", "migrate"], env=environment, check=True)
    with closing(sqlite3.connect(sqlite_file(database_url))) as db:
        assert db.execute("SELECT * FROM alembic_version").fetchall() == [(revisions()[-1],)]


async def test_schema_0002_counts_what_schema_0001_holds(engine, any_database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", any_database_url)
    await asyncio.to_thread(command.upgrade, Config(toml_file=PYPROJECT), "0001")
    played = {1: "win win loss", 2: "loss win", 3: "draw draw", 4: "win", 5: "loss"}
    async with engine.write() as db:
        for game, results in played.items():
            server, rated = "NULL" if game == 5 else 9, game <= 3
            row = f"{game}, 'geister', {server}, {game}, NULL, 1, '{{}}', true, 1, {rated}"
            await db.execute(text(f"INSERT INTO games VALUES ({row}, NULL, NULL, 0, NULL)"))
            for user, result in enumerate(results.split()):
                await db.execute(
                    text(f"INSERT INTO players VALUES ({game}, {user}, {user}, '{result}')")
                )
        await db.execute(text("INSERT INTO ratings VALUES (9, 'geister', 0, 26, 8)"))

    await migrate(engine)

    async def rows(query):
        async with engine.read() as db:
            return sorted(map(tuple, await db.execute(text(f"SELECT {query}"))))

    assert await rows("points, win, draw, loss FROM ratings") == [(1080, 1, 1, 1)]
    assert await rows("rival_id, win, draw, loss, level FROM rivalries WHERE user_id = 0") == [
        (1, 0, 1, 1, 1),
        (2, 1, 0, 0, 0),
    ]
    assert await rows("server_id, win, loss FROM unrated") == [(0, 0, 1), (9, 1, 0)]
    assert await rows("id FROM games WHERE venue = 'dm'") == [(5,)]


async def test_schema_0003_counts_the_results_against_each_level(
    engine, any_database_url, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", any_database_url)
    await asyncio.to_thread(command.upgrade, Config(toml_file=PYPROJECT), "0001")
    played = [
        ("geister", 9, "easy", "win"),
        ("geister", 9, "easy", "draw"),
        ("geister", 9, "hard", "loss"),
        ("geister", None, "hard", "win"),
        ("geister", 9, "normal", None),
        ("geisterwaeldchen", 9, "easy", "win"),
    ]
    game_row = (
        "INSERT INTO games VALUES"
        " (:id, :game, :server, :id, NULL, 1, :session, true, 1, false, NULL, NULL, 0, NULL)"
    )
    async with engine.write() as db:
        for number, (game, server, level, result) in enumerate(played):
            session = lobby.new(game, Pace.LIVE, 0)
            for order in (commands.Join(), commands.SeatComputer(level=Level(level))):
                session = apply(session, 0, order, 0, Random(1))
            row = {"id": number, "game": game, "server": server, "session": log.dump(session)}
            await db.execute(text(game_row), row)
            await db.execute(
                text(f"INSERT INTO players VALUES ({number}, 0, 7, :r)"), {"r": result}
            )

    await migrate(engine)

    async with engine.read() as db:
        assert sorted(map(tuple, await db.execute(text("SELECT * FROM computer_results")))) == [
            (0, "geister", 7, "hard", 1, 0, 0),
            (9, "geister", 7, "easy", 1, 1, 0),
            (9, "geister", 7, "hard", 0, 0, 1),
        ]
        # Schema 0011 lists the same games, and the rating follows from them.
        rated = await computer_games.ratings(db, 7)
        assert [point.rating for point in rated] == [1016, 1015, 1014, 1045]


async def test_a_turn_counts_as_shown_unless_more_than_a_closed_dm_is_still_to_be_written(
    engine, any_database_url, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", any_database_url)
    await asyncio.to_thread(command.upgrade, Config(toml_file=PYPROJECT), "0006")
    columns, now = "id, channel_id, game, version, revision, session, started", time.time()
    async with engine.write() as db:
        for number, due in enumerate(["NULL", now + HOUR, now + MINUTE, now - MINUTE]):
            row = f"{number}, {number}, 'geister', 1, 1, '', true, {due}"
            await db.execute(text(f"INSERT INTO games ({columns}, deliver_at) VALUES ({row})"))

    await migrate(engine)

    async with engine.read() as db:
        shown = await db.scalars(text("SELECT shown_at FROM games ORDER BY id"))
        assert shown.all() == [0, 0, None, None]


async def test_the_days_rated_games_go_on_counting(engine, any_database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", any_database_url)
    await asyncio.to_thread(command.upgrade, Config(toml_file=PYPROJECT), "0006")
    async with engine.write() as db:
        for pair in ("1, 2", "2, 1"):
            row = f"9, 'geister', {pair}, 2, 0, 2, 0, 20000, 4"
            await db.execute(text(f"INSERT INTO rivalries VALUES ({row})"))

    await migrate(engine)

    assert await engine.query(totals.meetings_today, 9, "geister", [1, 2], 20000 * DAY) == 4
