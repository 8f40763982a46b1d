import asyncio

import discord
import pytest
from sqlalchemy import insert

from bot.admin.forget import forget_member
from bot.admin.instance import Instance
from bot.settings import Settings
from bot.timing import Timing
from engine.database.schema import players
from tests import en
from tests.admin.beating import beat
from tests.admin.stored import execute, game, in_thread, person
from tests.simulated.club import steps
from tests.simulated.club.steps import seat, start, tables_naming
from tests.simulated.world import simulated


def now():
    """SimCord's."""
    return discord.utils.utcnow().timestamp()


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
