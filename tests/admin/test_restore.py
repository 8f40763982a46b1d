"""`geisterbot restore`, and what happens to a copy that is put in place by hand instead."""

import filecmp
import io
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.admin.health import diagnose
from bot.settings import Settings
from engine.database.connection import Database
from engine.database.errors import FileFault, Unusable
from engine.database.migrating import migrate
from engine.database.url import sqlite_file
from fake_discord import BotProcess
from tests import en
from tests.admin.stored import execute, in_thread, person
from tests.admin.waiting import eventually
from tests.loopback.released.capture import FOLDER, Club


@pytest.fixture
def file(database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    return sqlite_file(database_url)


@pytest.fixture
def backup(database_url, file):
    """The day's backup, which has person 1. The database has person 2 as well."""
    execute(database_url, person(1))
    copies = Settings().copies
    copies.keep_up(datetime.now(UTC))
    execute(database_url, person(2))
    return copies.daily()[0]


def rows(file, query="SELECT id FROM people"):
    with closing(sqlite3.connect(file)) as db:
        return [row[0] for row in db.execute(query)]


def contents():
    return {one: one.read_bytes() for one in Path().glob("**/*.db*") if one.suffix != ".lock"}


async def start_a_game(club):
    await club.start("geister", "geister", ["ann", "bob"])
    await club.say("ann", "geister", "setup", good="b1 c1 d2 e2")
    await club.say("bob", "geister", "setup", good="b5 c5 d6 e6")


async def move(club, name, move):
    await club.say(name, "geister", "move", move=move)
    await club.discord.until(lambda: shows(club, move))


def shows(club, move):
    return f"{move[:2]}\xa0→\xa0{move[2:]}" in club.board("geister").content


async def refusal_to_start(bot):
    await bot.start(connect=False)
    assert await bot.exited() == 78
    return bot.log.splitlines()[-1]


async def test_after_a_crash_the_game_and_its_boards_go_back_to_the_backup(
    discord, database_url, file, geisterbot
):
    club = Club(discord)
    async with BotProcess(discord, database_url=database_url) as bot:
        await start_a_game(club)
        await move(club, "ann", "b2b3")
        await discord.quiet(0.5)
        assert geisterbot("backup", "backup.db").code == 0
        await move(club, "bob", "e5e4")
        await discord.until(lambda: "e4" in club.dm("ann").content)
        await discord.quiet(0.5)
        assert "stop it first" in geisterbot("restore", "backup.db").problem
        await bot.kill()

        assert geisterbot("restore", "backup.db").code == 0
        await bot.start()
        await discord.until(lambda: shows(club, "b2b3") and not shows(club, "e5e4"))
        await discord.until(lambda: "e4" not in club.dm("ann").content)
        await move(club, "bob", "b5b4")
    assert "was restored" in bot.log
    assert "was restored" not in in_thread(geisterbot, "migrate").err

    # What was replaced has the move that was only in its log, and can be restored in turn.
    [kept] = file.parent.glob("geisterbot.db.replaced-*[0-9]")
    assert geisterbot("restore", kept.name).code == 0
    assert "e5e4" in rows(file, "SELECT entry FROM log ORDER BY version")[-1]


async def test_a_copy_by_hand_gets_no_move_confirmed_and_its_stale_log_is_named(
    discord, database_url, file, geisterbot
):
    club = Club(discord)
    async with BotProcess(discord, database_url=database_url) as bot:
        await start_a_game(club)
        assert await bot.terminate() == 0
        shutil.copy(file, "plain.db")
        await bot.start()
        await move(club, "ann", "b2b3")

        shutil.copyfile("plain.db", file)
        assert "not saved" in (await club.say("bob", "geister", "move", move="e5e4")).content
        await eventually(lambda: "was overwritten" in diagnose(Settings()))
        assert await bot.terminate() == 0
        assert "stale geisterbot.db-wal" in await refusal_to_start(bot)
        assert filecmp.cmp(file, "plain.db", shallow=False)

        assert geisterbot("restore", str(file)).code == 0
        await bot.start()
        await move(club, "ann", "c2c3")
        assert geisterbot("backup", "backup.db").code == 0
        await bot.kill()

    # After a crash, it makes no difference how the copy was made.
    for copy in ("plain.db", "backup.db"):
        shutil.copyfile(copy, file)
        for command in ["migrate"], ["status"], ["backup", "another.db"]:
            assert "stale geisterbot.db-wal" in in_thread(geisterbot, *command).problem
        assert filecmp.cmp(file, copy, shallow=False)


async def test_a_file_that_is_read_halfway_through_a_copy_is_not_called_damaged(database_url, file):
    database = Database(database_url)
    await migrate(database)
    older = file.read_bytes()
    await database.try_writing()
    await database.probe()

    for content, fault in (bytes(len(older)), FileFault.DAMAGED), (older, FileFault.OVERWRITTEN):
        file.write_bytes(content)
        with pytest.raises(Unusable, match=fault):
            await database.try_writing()
    await database.dispose()


async def test_whoever_was_forgotten_since_the_backup_stays_so(
    discord, database_url, file, geisterbot
):
    club, names = Club(discord), "SELECT name FROM people ORDER BY name"
    club.people |= {name: discord.world.add_user(name) for name in ("Quirinus", "Zephyrine", "Nu")}
    async with BotProcess(discord, database_url=database_url) as bot:
        await club.start("geister", "geister", ["Zephyrine", "bob"])
        await club.say("Quirinus", "geister", "settings", alerts=False)
        assert geisterbot("backup", "backup.db").code == 0
        for name in ("Quirinus", "Zephyrine"):
            question = await club.say(name, "geister", "forget")
            await discord.tap(club.people[name], question, en.YES_FORGET_ME).answered(30)
        await eventually(lambda: rows(file, names) == ["bob"])
        await club.start("wood", "geister", ["Zephyrine", "ann"])  # She begins anew.
        await club.say("Nu", "geister", "settings", alerts=False)
        assert await bot.terminate() == 0

    assert "stay so: 2." in in_thread(geisterbot, "restore", "backup.db").out
    assert rows(file, names) == ["bob"]
    assert rows(file, "SELECT ended_at > 0 FROM games") == [1]
    assert b"Zephyrine" not in file.read_bytes()

    # The members of a newer database are missing in an older one, and were never forgotten.
    [kept] = file.parent.glob("geisterbot.db.replaced-*[0-9]")
    assert in_thread(geisterbot, "restore", kept.name).code == 0
    assert rows(file, names) == ["Nu", "Zephyrine", "ann", "bob"]


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0", "1.2.0"])
def test_a_backup_of_a_release_keeps_its_schema_until_the_next_start(geisterbot, file, version):
    with closing(sqlite3.connect("old.db")) as old:
        old.executescript((FOLDER / version / "database.sql").read_text())
    schema, games = "SELECT * FROM alembic_version", "SELECT id FROM games ORDER BY id"
    assert geisterbot("restore", "old.db").code == 0
    assert rows(file, schema) == rows("old.db", schema)
    assert geisterbot("migrate").code == 0
    assert rows(file, games) == rows("old.db", games)


def test_the_log_that_a_killed_release_has_left_is_the_database_s_own(geisterbot, file):
    with closing(sqlite3.connect("old.db")) as old:
        old.executescript((FOLDER / "1.1.0" / "database.sql").read_text())
        old.executescript("PRAGMA journal_mode=WAL; UPDATE people SET name = 'Only in the log'")
        for ending in ("", "-wal"):
            shutil.copy(f"old.db{ending}", f"{file}{ending}")
    assert geisterbot("migrate").code == 0
    assert set(rows(file, "SELECT name FROM people")) == {"Only in the log"}


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_a_lost_database_is_begun_anew_only_without_its_backups(geisterbot, file, backup, lose):
    lose(file)
    for command in ("run", "migrate"):
        assert "it has backups" in geisterbot(command, DISCORD_TOKEN="x").problem
    for missing in [], ["backup.db"]:
        assert str(backup) in geisterbot("restore", *missing).err
    backup.rename("moved away")
    assert geisterbot("migrate").code == 0
    assert rows(file) == []

    # The admin thinks better of it. That the new database lacks someone shows no `/forget`.
    assert geisterbot("restore", "moved away").code == 0
    assert rows(file) == [1]


def test_a_backup_is_piped_onto_a_new_disk(geisterbot, backup, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(backup.read_bytes())))
    assert geisterbot("restore", "-", DATABASE_URL="sqlite:///new/games.db").code == 0
    assert rows("new/games.db") == [1]
    assert Path("new/games.db").stat().st_mode & 0o077 == 0


def test_a_damaged_database_is_kept_as_it_is_for_a_week_from_now(geisterbot, file, backup):
    file.write_text("junk")
    os.utime(file, (0, 0))
    kept = Path(geisterbot("restore", str(backup)).out.split()[-1].removesuffix("."))
    Settings().copies.keep_up(datetime.now(UTC))
    assert kept.read_text() == "junk"
    assert rows(file) == [1]


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid(), reason="Only root can give files away")
def test_under_sudo_the_files_stay_the_bot_s(geisterbot, file, backup):
    os.chown(file.parent, 10001, 10001)
    assert geisterbot("restore", str(backup)).code == 0
    assert {one.stat().st_uid for one in Path().glob("geisterbot.db*")} == {10001}


def test_a_file_that_will_not_do_changes_nothing(geisterbot, backup):
    sound = backup.read_bytes()
    Path("empty.db").touch()
    Path("text.db").write_text("CREATE TABLE games (id);" * 99)
    Path("short.db").write_bytes(sound[: len(sound) // 2])
    Path("newer.db").write_bytes(sound)
    for name, script in (
        ("newer.db", "UPDATE alembic_version SET version_num = '9999'"),
        ("other.db", "CREATE TABLE alembic_version AS SELECT '0001' AS version_num"),
    ):
        with closing(sqlite3.connect(name)) as db:
            db.executescript(script)
    before = contents()
    for name, cause in {
        "empty.db": "is not a database of geisterbot",
        "text.db": "is not a database of geisterbot",
        "other.db": "is not a database of geisterbot",
        "short.db": "is damaged",
        "newer.db": "is from a newer geisterbot",
        "backups": "There is no file",
    }.items():
        assert cause in geisterbot("restore", name).problem
    assert contents() == before


def test_postgresql_is_left_to_pg_restore(geisterbot):
    outcome = geisterbot("restore", "copy.db", DATABASE_URL="postgres://127.0.0.1:1/games")
    assert "pg_restore" in outcome.problem
