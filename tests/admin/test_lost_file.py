"""The SQLite file is deleted, replaced or corrupted under a running bot."""

import asyncio
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from sqlalchemy import insert, text

from bot.admin.health import HEALTHY, diagnose
from bot.admin.instance import Instance
from bot.admin.problem import Problem
from bot.admin.storage import prepare_database
from bot.settings import Settings
from engine.database.backup import back_up
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable
from engine.database.retention import newest_rescued
from engine.database.schema import people
from engine.database.url import normalise_url, sqlite_file
from fake_discord import BotProcess
from tests.admin.beating import beat
from tests.simulated.play.scenes import GOOD
from tests.simulated.world import simulated

PAGE = 4096


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my data?" / "games.db"


@pytest.fixture
def url(file):
    return normalise_url(f"sqlite:///{str(file).replace('?', '%3F')}")


@asynccontextmanager
async def watched(url, database):
    """Gives a function that beats once and tells what `geisterbot health` then says."""
    settings = Settings(database_url=url)
    instance = Instance(settings)

    async def health():
        await beat(instance, database, connected=True)
        return diagnose(settings)

    with instance.claimed():
        assert await health() == HEALTHY
        yield health


@pytest.fixture
async def database(url):
    await prepare_database(url)
    database = Database(url)
    yield database
    await database.dispose()


async def add_people(database, *numbers):
    async with database.write() as db:
        await db.execute(
            insert(people), [{"id": one, "locale": f"<{one}>" * 20} for one in numbers]
        )


def people_in(file):
    with closing(sqlite3.connect(file)) as db:
        return [number for (number,) in db.execute("SELECT id FROM people")]


async def checkpoint(database):
    async with database.read() as db:
        await db.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))


async def root_page(database, name):
    await checkpoint(database)
    async with database.read() as db:
        return await db.scalar(text(f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'"))


def spoil(file, page):
    with file.open("r+b") as opened:
        opened.seek((page - 1) * PAGE)
        opened.write(b"junk" * (PAGE // 4))


async def test_after_a_deletion_moves_are_refused_and_the_game_goes_on_from_the_copy(
    url, file, caplog
):
    async with simulated(url) as world, watched(url, world.bot.database) as health:
        await world.start_geister(good=GOOD)
        await world.ann.slash("move", move="b2b3")
        file.unlink()
        assert "not saved" in (await world.bob.slash("move", move="e5e4")).content
        verdict, copy = await health(), newest_rescued(file)
        assert verdict.startswith("Unhealthy")
        assert f"restore {copy}" in verdict
        assert f"restore {copy}" in caplog.text
        assert "leave the bot running" in caplog.text
        assert not file.exists()

        with pytest.raises(Problem, match=f"restore .*{copy.name}"):
            await prepare_database(url)
        await world.bot.database.dispose()
        copy.rename(file)
        await world.restart()
        await world.bob.slash("move", move="e5e4")
        assert "e5\xa0→\xa0e4" in world.board().content


async def test_a_move_that_meets_corruption_is_not_saved_and_nor_is_any_later(url, file):
    async with simulated(url) as world, watched(url, world.bot.database) as health:
        await world.start_geister(good=GOOD)
        database = world.bot.database
        spoil(file, await root_page(database, "log"))
        await database.writer.dispose()  # Its cache has the sound page.
        assert "not saved" in (await world.ann.slash("move", move="b2b3")).content
        with pytest.raises(DatabaseUnavailable):
            await add_people(database, 1)
        assert "is damaged, so moves are refused; stop the bot and restore" in await health()


def replace(file):
    back_up(file, file.with_name("backup.db"))
    file.with_name("backup.db").replace(file)


@pytest.mark.parametrize(
    "lose",
    [
        lambda file: file.rename(file.with_name("moved.db")),
        lambda file: file.with_name("games.db-wal").unlink(),
        lambda file: shutil.rmtree(file.parent),
        replace,
    ],
    ids=["moved", "log deleted", "folder deleted", "replaced"],
)
async def test_all_that_was_committed_is_rescued_once(url, file, database, lose):
    async with watched(url, database) as health:
        await add_people(database, 1)
        await database.writer.dispose()  # As after a cancelled request.
        lose(file)
        existed = file.exists()
        for use in (database.write, database.read):
            with pytest.raises(DatabaseUnavailable):
                async with use():
                    pass
        assert "was deleted or replaced" in await health()
        saved = newest_rescued(file).stat()
        await health()
    assert newest_rescued(file).stat() == saved
    assert people_in(newest_rescued(file)) == [1]
    assert file.exists() == existed


async def test_the_old_log_does_not_spoil_the_file_that_took_its_place(url, file, database):
    backup = file.with_name("backup.db")
    back_up(file, backup)
    async with watched(url, database) as health:
        await add_people(database, 1)
        backup.replace(file)
        await health()
    await database.dispose()
    assert people_in(file) == []


async def test_a_transaction_under_way_is_not_confirmed(file, database):
    with pytest.raises(DatabaseUnavailable):
        async with database.write():
            file.unlink()


async def test_a_copy_that_cannot_be_saved_is_tried_again(url, file, database):
    async with watched(url, database) as health:
        await add_people(database, 1)
        shutil.rmtree(file.parent)
        file.parent.write_text("in the way")
        await health()
        file.parent.unlink()
        assert "every confirmed move" in await health()
    assert people_in(newest_rescued(file)) == [1]


async def test_a_backup_copied_over_the_open_file_stops_the_writes(url, file, database):
    back_up(file, file.with_name("backup.db"))
    async with watched(url, database) as health:
        shutil.copyfile(file.with_name("backup.db"), file)
        with pytest.raises(DatabaseUnavailable):
            await add_people(database, 1)
        assert "restore a backup" in await health()


async def test_nothing_is_read_from_an_older_copy_mixed_with_the_log(url, file, database):
    shutil.copyfile(file, older := file.with_name("plain.db"))
    async with watched(url, database) as health:
        await database.query(lambda db: db.execute(people.select()))  # It stays connected.
        shutil.copyfile(older, file)
        with pytest.raises(DatabaseUnavailable, match="was overwritten"):
            async with database.read() as db:
                await db.execute(people.select())
        assert "was overwritten" in await health()


@pytest.mark.parametrize("name", ["people", "due_timers"])
async def test_one_probe_finds_a_corrupt_table_or_index(url, file, database, name):
    page = await root_page(database, name)
    async with watched(url, database) as health:
        await checkpoint(database)
        await asyncio.to_thread(database.guard.probe)
        spoil(file, page)
        with pytest.raises(DatabaseUnavailable):
            await asyncio.to_thread(database.guard.probe)  # With no commit to empty its cache.
        assert "is damaged" in await health()


async def test_a_large_database_is_read_at_fewer_probes(url, file, database, monkeypatch):
    await add_people(database, *range(2000))
    await checkpoint(database)
    monkeypatch.setattr("engine.database.guard.BYTES_PER_PROBE", 0.4 * file.stat().st_size)
    spoil(file, file.read_bytes().index(b"<1250>") // PAGE + 1)
    async with watched(url, database) as health:
        assert await health() == HEALTHY
        assert "is damaged" in await health()


async def test_a_bot_that_is_stopped_right_after_a_deletion_saves_a_copy(discord, database_url):
    file, alice = sqlite_file(database_url), discord.world.add_user("alice")
    channel = discord.world.add_channel(discord.world.add_guild())
    async with BotProcess(discord, database_url=database_url) as bot:
        await discord.slash(alice, channel, "join").answered()
        for path in list(file.parent.glob(f"{file.name}*")):
            path.unlink()
        assert await bot.terminate() == 0
    assert people_in(newest_rescued(file)) == [alice.id]
    assert str(newest_rescued(file)) in bot.log
    assert "Traceback" not in bot.log
    assert not file.exists()


@pytest.mark.parametrize("command", ["migrate", "doctor", "status"])
@pytest.mark.parametrize("left", ["geisterbot.db.rescued-1", ".geisterbot.db.rescued-1.partial"])
def test_every_command_names_the_copy_of_a_deleted_file(geisterbot, database_url, command, left):
    file = sqlite_file(database_url)
    file.with_name(left).touch()

    outcome = geisterbot(command, DATABASE_URL=database_url)

    assert outcome.code == 78
    assert left in outcome.out + outcome.err
    assert not file.exists()
