import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.database.url import sqlite_file


@pytest.fixture
def live(database_url, monkeypatch):
    """A database in use, with one row only in its write-ahead log and one not committed."""
    monkeypatch.setenv("DATABASE_URL", database_url)
    with closing(sqlite3.connect(sqlite_file(database_url))) as live:
        live.executescript("PRAGMA journal_mode=WAL; CREATE TABLE moves AS SELECT 'b2b3'")
        live.execute("INSERT INTO moves VALUES ('b5b4')")
        yield live


def moves_in(file):
    with closing(sqlite3.connect(file)) as copy:
        return [move for (move,) in copy.execute("SELECT * FROM moves")]


def test_a_backup_is_one_private_file_with_all_that_is_committed(geisterbot, live):
    Path("out").mkdir()
    assert geisterbot("backup", "out/copy.db").code == 0
    [copy] = Path("out").iterdir()
    assert copy.stat().st_mode & 0o077 == 0
    assert moves_in(copy) == ["b2b3"]


def test_an_earlier_backup_is_replaced(geisterbot, live):
    geisterbot("backup", "copy.db")
    live.commit()
    assert geisterbot("backup", "copy.db").code == 0
    assert moves_in("copy.db") == ["b2b3", "b5b4"]


@pytest.mark.parametrize(
    "target",
    ["geisterbot.db", "geisterbot.db-wal", "geisterbot.db.lock", "other.db", "notes.txt", "."],
)
def test_nothing_else_is_replaced(geisterbot, live, target):
    Path("notes.txt").write_text("mine")
    Path("geisterbot.db.lock").touch()
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE mine (text)")
    assert "is not a backup" in geisterbot("backup", target).problem


def test_a_missing_folder_is_named(geisterbot, live):
    assert "folder exists" in geisterbot("backup", "nowhere/copy.db").problem


def test_a_missing_database_is_not_made_up(geisterbot):
    assert "There is no database" in geisterbot("backup", "copy.db").problem
    assert not list(Path().iterdir())


def test_postgresql_is_left_to_pg_dump(geisterbot):
    outcome = geisterbot("backup", "copy.db", DATABASE_URL="postgres://127.0.0.1:1/games")
    assert "pg_dump" in outcome.problem


def test_a_damaged_database_is_named_and_replaces_no_backup(geisterbot, database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    geisterbot("migrate")
    geisterbot("backup", "copy.db")
    sound = Path("copy.db").read_bytes()
    with closing(sqlite3.connect(sqlite_file(database_url))) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    with sqlite_file(database_url).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"junk" * 1024)

    assert "is damaged" in geisterbot("backup", "copy.db").problem
    assert Path("copy.db").read_bytes() == sound
    assert "is damaged" in geisterbot("doctor").out
