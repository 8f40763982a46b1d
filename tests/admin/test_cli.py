"""Every way in which a start or a command can fail ends in one sentence and exit code 78."""

import os
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from sqlalchemy import make_url, text

from bot.admin.instance import Instance
from bot.admin.problem import Problem
from bot.settings import Settings
from tests.admin.stored import execute, person

NOBODY = 65534


@pytest.fixture
def run(geisterbot):
    return lambda **environment: geisterbot("run", DISCORD_TOKEN="a.token", **environment)


@contextmanager
def not_as_root():
    """Root may write anywhere."""
    if os.geteuid() != 0:
        yield
        return
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


def test_the_version(geisterbot):
    assert geisterbot("--version").out.startswith("geisterbot 1.")


def test_a_worker_that_imports_the_entry_point_again_loads_no_library():
    script = "import bot.__main__, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"discord", "sqlalchemy", "pydantic", "asyncio"} & set(loaded)


def test_the_demo_without_its_extra(geisterbot, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert "[demo]" in geisterbot("demo").problem


def test_no_token(geisterbot):
    assert geisterbot().problem.startswith("DISCORD_TOKEN is not set")
    assert not list(Path().iterdir())


def test_an_unreachable_discord(run):
    assert run(DISCORD_API_URL="http://127.0.0.1:1").problem.startswith("Cannot reach Discord")


def test_an_unreachable_database(run):
    problem = run(DATABASE_URL="postgres://bot:hunter2@127.0.0.1:1/games").problem
    assert problem.startswith("Cannot use the database games on 127.0.0.1")
    assert "hunter2" not in problem


@pytest.mark.parametrize(
    "mistake",
    [{"password": "hunter2"}, {"database": "missing"}, {"query": {"channel_binding": "maybe"}}],
)
def test_a_postgresql_that_refuses(run, postgres_url, mistake):
    url = make_url(postgres_url).set(**mistake).render_as_string(hide_password=False)
    problem = run(DATABASE_URL=url).problem
    assert "check DATABASE_URL" in problem
    assert "hunter2" not in problem


@pytest.mark.parametrize("path", ["notes.txt", "notes.txt/games.db", "folder", "x" * 300])
def test_a_path_that_is_no_database(run, path):
    Path("notes.txt").write_text("Not a database. " * 20)
    Path("folder").mkdir()
    assert "DATABASE_URL" in run(DATABASE_URL=f"sqlite:///{path}").problem


def test_a_folder_that_belongs_to_someone_else():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o555)
        instance = Instance(Settings(database_url=f"sqlite:///{folder}/games.db"))
        with not_as_root(), pytest.raises(Problem, match=f"write to {folder}: .*chown"):
            instance.claimed().__enter__()


def test_a_second_bot_on_one_sqlite_file(run):
    with Instance(Settings()).claimed():
        assert run().problem.startswith("Another geisterbot is running")


def test_a_metrics_port_in_use(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "METRICS_PORT" in run(METRICS_PORT=str(taken.getsockname()[1])).problem


def test_migrate_needs_no_token_and_can_be_repeated(geisterbot, any_database_url):
    for _ in range(2):
        outcome = geisterbot("migrate", DATABASE_URL=any_database_url)
        assert (outcome.code, outcome.out.endswith("is up to date.\n")) == (0, True)


ON_A_DATABASE = [("status",), ("export", "1"), ("forget", "1"), ("copy", "sqlite:///new.db")]


def test_a_missing_database_is_not_made_up(geisterbot, any_database_url):
    for command in ON_A_DATABASE:
        outcome = geisterbot(*command, DATABASE_URL=any_database_url)
        assert outcome.problem.startswith("There is no database")
    assert not list(Path().iterdir())


@pytest.mark.parametrize(("schema", "remedy"), [("0001", "migrate"), ("9999", "upgrade the bot")])
def test_another_versions_database_is_left_alone(geisterbot, database_url, schema, remedy):
    execute(database_url, person(1), text(f"UPDATE alembic_version SET version_num = '{schema}'"))
    before = {file: file.read_bytes() for file in Path().iterdir()}
    for command in ON_A_DATABASE:
        assert remedy in geisterbot(*command, DATABASE_URL=database_url).problem
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


@pytest.mark.parametrize("command", ["export", "forget"])
def test_what_is_no_user_id(geisterbot, command):
    for typed in ("ann", "", "-5", "0", "1.5", "1_0", "²", str(2**63), "9" * 5000):
        assert geisterbot(command, typed).problem.startswith("USER_ID must be")
    assert not list(Path().iterdir())


def test_an_unknown_member(geisterbot, any_database_url):
    execute(any_database_url, person(1))
    for command in ("export", "forget"):
        outcome = geisterbot(command, str(2**63 - 1), DATABASE_URL=any_database_url)
        assert outcome.problem.startswith("Nothing is stored")
        assert not outcome.out


@pytest.mark.parametrize(
    "typed",
    [
        [""],
        ["new.db"],
        ["sqlite://"],
        ["mysql://bot:hunter2@127.0.0.1/games"],
        ["postgresql://bot:hunter2/games"],
        ["postgresql://bot:p@hunter2@127.0.0.1/games"],
        ["sqlite:///old.db", "postgresql://bot:hunter2@127.0.0.1/games"],
    ],
)
def test_a_bad_url_to_copy_to_is_not_repeated(geisterbot, typed):
    outcome = geisterbot("copy", *typed)
    assert "target's URL" in outcome.problem
    assert "hunter2" not in outcome.err
    assert not list(Path().iterdir())
