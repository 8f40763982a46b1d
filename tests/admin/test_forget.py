import asyncio
import sqlite3
from contextlib import closing

import pytest
from discord.utils import utcnow
from sqlalchemy import insert

from bot.admin.forget import forget_member
from bot.admin.instance import Instance
from bot.settings import Settings
from bot.timing import Timing
from engine.database.schema import players
from engine.database.url import sqlite_file
from fake_discord import BotProcess, quick_bot
from tests import en
from tests.admin.beating import beat
from tests.admin.stored import execute, game, in_thread, person
from tests.admin.waiting import eventually
from tests.loopback.released.capture import Club
from tests.simulated.club import steps
from tests.simulated.club.steps import seat, start, tables_naming
from tests.simulated.world import simulated


def now():
    """SimCord's."""
    return utcnow().timestamp()


async def test_a_running_bot_shows_the_results_also_to_the_forgotten_member(any_database_url):
    settings = Settings(database_url=any_database_url)
    instance, waiting = Instance(settings), asyncio.Event()
    async with simulated(any_database_url) as world:
        ann, bob, cem = world.ann, world.bob, world.cem
        lobby = world.guild.create_text_channel("lobby")
        await steps.outplay(ann, bob)
        await start([ann, bob])
        await steps.take_two_turns(ann, bob)
        await seat([ann, cem], channel=lobby)
        for _ in range(2):  # On SQLite, the sweep now rests.
            await world.wait(Timing().sweep)

        async def probe_and_sweep():
            await beat(instance, world.bot.database, connected=True)
            await world.wait(max(Timing().beat, Timing().sweep))

        with instance.claimed():
            forgetting = asyncio.create_task(
                forget_member(settings, ann.id, now, lambda _: waiting.set())
            )
            await waiting.wait()
            await probe_and_sweep()
            await forgetting
            await probe_and_sweep()

        for board, result in (
            (world.board(), "Bob wins"),
            (ann.dm, en.YOU_LOST),
            (bob.dm, en.YOU_WIN),
        ):
            assert board.content.startswith(f"## {result}")
            assert ann.name not in board.content
        assert ann.name not in world.board(lobby).content
        assert await tables_naming(any_database_url, ann.id, ann.user.dm_channel.id) == {"meetings"}
        assert "1 won, 0 drawn, 1 lost" in (await bob.slash("stats")).content


@pytest.mark.parametrize("stuck", [False, True])
async def test_a_bot_that_is_away_shows_the_result_later(database_url, stuck):
    settings, said = Settings(database_url=database_url), []
    async with simulated(database_url) as world:
        await start([world.ann, world.bob])
        forgetting = forget_member(settings, world.ann.id, now, said.append, patience=0.1)
        if stuck:
            with Instance(settings).claimed():
                await forgetting
        else:
            await forgetting
        assert said[0].startswith("Waiting") == stuck
        assert await tables_naming(database_url, world.ann.id) == set()

        await world.restart()

        assert world.board().content.startswith(f"## {world.bob.name} wins")


async def test_the_command_forgets_one_member_even_in_a_damaged_game(geisterbot, database_url):
    ann, bob = 111_111_111_111_111_111, 222_222_222_222_222_222
    seat = insert(players).values(game_id=7, number=0, user_id=ann)
    execute(database_url, person(ann), person(bob), game(7), seat)

    outcome = in_thread(geisterbot, "forget", str(ann), DATABASE_URL=database_url)

    assert (outcome.code, outcome.out) == (0, f"Forgot the member {ann}. Open games given up: 1.\n")
    assert await tables_naming(database_url, ann) == set()
    assert await tables_naming(database_url, bob) == {"people"}


def files_with(name, file):
    live = file.parent.glob(f"{file.name}*")
    return [one.name for one in live if name.encode() in one.read_bytes()]


async def test_the_live_files_keep_no_byte_of_a_forgotten_name(discord, database_url):
    file, club = sqlite_file(database_url), Club(discord)
    club.people |= {name: discord.world.add_user(name) for name in ("Zephyrine", "Quirinus")}
    command = quick_bot.command(Timing(sweep=0.25))

    async def forget(name):
        question = await club.say(name, "geister", "forget")
        await discord.tap(club.people[name], question, en.YES_FORGET_ME).answered(30)

    async with BotProcess(discord, database_url=database_url, command=command):
        await club.start("geister", "geister", ["Zephyrine", "Quirinus"])
        assert files_with("Zephyrine", file)
        await forget("Zephyrine")
        await eventually(lambda: not files_with("Zephyrine", file))

        # A backup that is under way keeps the old rows alive, and still holds up no command.
        with closing(sqlite3.connect(file)) as backup:
            backup.executescript("BEGIN; SELECT count(*) FROM people")
            await forget("Quirinus")
            await club.start("wood", "geister", ["ann", "bob"])
        await eventually(lambda: not files_with("Quirinus", file))


@pytest.mark.parametrize("command", [["forget", "50"], ["migrate"]])
def test_a_stale_copy_of_a_name_inside_a_page_goes_too(geisterbot, database_url, command):
    """SQLite leaves one now and then when it moves rows, which is imitated here.

    `migrate` does what a start does, which makes up for a `/forget` that was cut off.
    """
    file = sqlite_file(database_url)
    seats = [{"game_id": 7, "number": one, "user_id": one} for one in range(1, 99)]
    execute(database_url, *map(person, range(1, 99)), game(7, ended_at=1), (insert(players), seats))
    with closing(sqlite3.connect(file)) as db:
        db.executescript(
            """
            UPDATE people SET name = printf('%.99c', 'x');
            INSERT INTO nicknames VALUES (2, 9, 'Stays');
            INSERT INTO notes SELECT 7, id, name FROM people;
            PRAGMA secure_delete=OFF;
            UPDATE notes SET notes = printf('%.20c', 'x') || 'Her guest' || notes WHERE number = 50;
            UPDATE notes SET notes = '{}' WHERE number = 50;
            UPDATE people SET name = printf('%.20c', 'x') || 'Zephyrine' || name WHERE id = 50;
            UPDATE people SET name = 'Z' WHERE id = 50;
            """
        )
    assert files_with("Zephyrine", file)
    assert files_with("Her guest", file)
    assert geisterbot(*command, DATABASE_URL=database_url).code == 0
    assert files_with("Zephyrine", file) == files_with("Her guest", file) == []
    with closing(sqlite3.connect(file)) as db:
        others = "SELECT count(*), max(nickname) FROM people JOIN notes ON number = id, nicknames"
        assert db.execute(f"{others} WHERE id != 50").fetchall() == [(97, "Stays")]
