"""The backups that the bot makes by itself, and the end of every copy that it keeps."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.admin.alert_dms import ENDED
from bot.admin.health import diagnose
from bot.settings import Settings
from bot.timing import Timing
from engine.database.backup import is_backup
from engine.database.errors import DatabaseUnavailable, Unusable
from engine.database.url import sqlite_file
from engine.session.clock import DAY
from fake_discord import BotProcess, quick_bot
from tests.admin.stored import execute, person
from tests.admin.waiting import eventually

MARCH = datetime(2031, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def file(database_url):
    execute(database_url, person(1))
    return sqlite_file(database_url)


@pytest.fixture
def copies(database_url, file):
    return Settings(database_url=database_url).copies


def sql(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def plant(path, days_old):
    path.parent.mkdir(exist_ok=True)
    path.write_text("an earlier copy")
    os.utime(path, (time.time() - days_old * DAY,) * 2)
    return path


def run_on(copies, *days):
    for day in days:
        copies.keep_up(MARCH + timedelta(day - 1))


def days_of(copies):
    return [int(copy.stem[-2:]) for copy in copies.daily()]


def slow_down_the_check(file):
    """Adds an index that takes many minutes to check, and that nothing else reads."""
    sql(
        file,
        """
        CREATE TABLE slow AS WITH RECURSIVE s(n) AS (VALUES(1) UNION SELECT n + 1 FROM s LIMIT 9999)
            SELECT n FROM s;
        CREATE INDEX slowly ON slow (0 * n);
        PRAGMA writable_schema=ON;
        UPDATE sqlite_master SET sql = replace(sql, '* n', '* length(hex(zeroblob(n + 9000000)))')
            WHERE name = 'slowly';
        """,
    )


async def test_the_bot_backs_up_once_a_day_and_then_lets_every_old_copy_expire(
    discord, database_url, file, copies
):
    expired = [
        plant(copies.folder / "geisterbot-daily-2020-01-01.db", 30),
        plant(Path("geisterbot.db.schema-0001.bak"), 7.1),
        plant(Path("geisterbot.db.replaced-20200101-120000"), 7.1),
        plant(Path("geisterbot.db.replaced-20200101-120000-wal"), 9),
        plant(Path("geisterbot.db.rescued-20200101-120000"), 7.1),
        plant(Path(".geisterbot.db.restored.cutoff"), 7.1),
    ]
    kept = [
        plant(Path("geisterbot.db.schema-0006.bak"), 6.9),
        plant(copies.folder / "geisterbot-2020-01-01.db", 30),  # The admin's own.
    ]
    slow_down_the_check(file)
    channel = discord.world.add_channel(discord.world.add_guild())
    async with BotProcess(discord, database_url=database_url) as bot:
        await eventually(lambda: list(copies.folder.glob(".*")))
        await discord.slash(discord.world.add_user("alice"), channel, "join").answered()
        await discord.until(lambda: channel.last_message)
        await bot.kill()
        assert copies.daily() == expired[:1]
        assert all(map(Path.exists, expired))

        sql(file, "DROP TABLE slow")
        await bot.start()
        await eventually(lambda: not any(map(Path.exists, expired)))
        [backup] = copies.daily()
        written = backup.stat()
        await bot.kill()

        late = plant(expired[0], 30)
        await bot.start()
        await eventually(lambda: not late.exists())

    assert backup.stat().st_mtime_ns == written.st_mtime_ns
    assert written.st_mode & 0o077 == 0
    assert all(map(Path.exists, kept))
    assert not list(copies.folder.glob(".*"))
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("SELECT channel_id FROM games").fetchall() == [(channel.id,)]


async def test_the_admin_hears_of_a_backup_that_fails(discord, database_url):
    settings, owner = Settings(database_url=database_url), discord.world.owner
    folder = plant(sqlite_file(database_url).with_name("no folder"), 0) / "backups"
    env = {"BACKUP_FOLDER": str(folder), "ADMIN_ALERTS": "on"}
    command = quick_bot.command(Timing(beat=0.2))
    async with BotProcess(discord, database_url=database_url, command=command, env=env) as bot:
        alert = await discord.until(lambda: owner.dm and owner.dm.last_message, 30)
        assert "BACKUP_FOLDER" in alert.content
        await eventually(lambda: f"{folder} is writable" in diagnose(settings))
        await bot.terminate()
        folder.parent.unlink()
        await bot.start()
        await discord.until(lambda: owner.dm.last_message.content.startswith(ENDED), 30)
    assert len(list(folder.iterdir())) == 1


def test_seven_days_are_kept_in_a_private_folder(copies):
    run_on(copies, *range(1, 10))
    assert days_of(copies) == [3, 4, 5, 6, 7, 8, 9]
    assert copies.folder.stat().st_mode & 0o077 == 0


def test_nothing_expires_while_the_database_is_damaged(file, copies):
    run_on(copies, 1)
    set_aside = plant(Path("geisterbot.db.schema-0006.bak"), 30)
    # An index no longer matches its table, which only the full check finds.
    sql(
        file,
        """
        CREATE INDEX wrong ON people (id + 1);
        PRAGMA writable_schema=ON;
        UPDATE sqlite_master SET sql = replace(sql, '+ 1', '+ 2') WHERE name = 'wrong';
        """,
    )
    with pytest.raises(Unusable):
        run_on(copies, 31)
    assert [copy.name for copy in copies.folder.iterdir()] == ["geisterbot-daily-2031-03-01.db"]
    assert set_aside.exists()


def test_a_clock_that_is_wrong_for_a_while_leaves_no_backup_for_good(copies):
    run_on(copies, 28, 29, 1)
    assert days_of(copies) == [1, 28, 29]
    run_on(copies, *range(2, 8))
    assert days_of(copies) == [1, 2, 3, 4, 5, 6, 7]


def test_on_a_full_disk_the_oldest_backups_make_room_but_never_the_newest(
    file, copies, monkeypatch
):
    def leave_room_for(count):
        free = 500 * 10**6 + int(count * file.stat().st_size)
        monkeypatch.setattr(
            shutil, "disk_usage", lambda _: SimpleNamespace(total=10**12, free=free)
        )

    run_on(copies, 1, 2, 3, 4)
    leave_room_for(-0.5)
    run_on(copies, 5)
    assert days_of(copies) == [3, 4, 5]
    leave_room_for(-1.5)
    with pytest.raises(DatabaseUnavailable, match="too little room"):
        run_on(copies, 6)
    assert days_of(copies) == [3, 4, 5]


def test_the_settings_move_shorten_and_stop_the_backups(database_url, file):
    def with_days(days):
        return Settings(database_url=database_url, backup_folder="a/[b]", backup_days=days).copies

    set_aside = plant(Path("geisterbot.db.schema-0006.bak"), -9999)
    run_on(with_days(2), 1, 2, 3)
    os.utime(set_aside, (MARCH.timestamp(),) * 2)
    run_on(with_days(0), 7)
    assert set_aside.exists()
    run_on(with_days(0), 20)
    assert not set_aside.exists()
    assert days_of(with_days(0)) == [2, 3]
    assert [is_backup(copy) for copy in Path("a/[b]").iterdir()] == [True, True]
