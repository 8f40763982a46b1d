"""A later version goes on with the pauses, plans, profiles and names of releases since 1.2.0."""

from types import SimpleNamespace

import pytest

from engine.database.url import sqlite_file
from engine.refusal import Reason
from engine.session.clock import DAY
from tests import en
from tests.catalogue import says
from tests.simulated.night.club import latest
from tests.simulated.stored import quiet_week
from tests.simulated.stored.release import AGE, FOLDER, restore, tap_again

VERSIONS = sorted(one.parent.name for one in FOLDER.glob("*/quiet_week"))


@pytest.fixture(params=VERSIONS)
async def old(request, world, database_url):
    channels, ids = quiet_week.furnish(world)
    posted = restore(f"{request.param}/quiet_week", sqlite_file(database_url), ids)
    await world.restart(down_for=2 * AGE)

    async def tap(player, message, label, place):
        return await tap_again(world, player, place, label, posted[message][label])

    return SimpleNamespace(tap=tap, **channels)


def test_there_is_a_release_to_open():
    assert VERSIONS


async def test_a_paused_game_is_resumed(world, old):
    assert says(await world.ann.slash("move", old.paused, move="b2b3"), Reason.PAUSED)

    await old.tap(world.bob, "paused", "Resume", world.bob.user.dm_channel)
    await world.ann.slash("move", old.paused, move="b2b3")

    assert says(await world.ann.slash("move", old.paused, move="b3b4"), Reason.NOT_YOUR_TURN)


async def test_a_planned_tournament_takes_an_entry_and_starts_by_itself(world, old):
    await old.tap(world.cem, "planned", "Enter", old.planned)
    await world.wait(2 * DAY)

    assert says(latest(world, "## 🏆", old.planned), en.ROUND, round=1, rounds=3)


async def test_a_profile_and_a_kick_are_kept(world, old):
    assert "**984**" in (await world.cem.slash_in_dm("stats")).content
    assert says(await old.tap(world.cem, "lobby", "Join", old.lobby), Reason.KICKED)


async def test_a_nickname_is_kept(world, old):
    await old.tap(world.bob, "paused", "Resume", world.bob.user.dm_channel)

    assert en.WAITING_FOR_PLAIN(who="Queen") in world.bob.board.content


async def test_the_record_names_who_aborted(world, old):
    replay = await old.tap(world.bob, "aborted", "Replay", old.aborted)

    assert "Queen aborted the game." in (await world.bob.tap(replay, en.TEXT_RECORD)).content
