"""What any release stored still opens, and the buttons that it posted still work."""

from types import SimpleNamespace

import pytest

from engine.database.url import sqlite_file
from tests import en
from tests.catalogue import says
from tests.simulated.stored.release import AGE, FOLDER, furnish, restore, tap_again, turn_buttons
from tests.simulated.world import labels

VERSIONS = sorted(file.parent.name for file in FOLDER.glob("*/database.sql"))


@pytest.fixture(params=VERSIONS)
async def old(request, world, database_url):
    channels, ids = furnish(world)
    posted = restore(request.param, sqlite_file(database_url), ids)
    await world.restart(down_for=2 * AGE)

    async def tap(player, message, label=None):
        """Taps a button with the id that the release gave it; by default the first."""
        label = label or next(iter(posted[message]))
        place = channels.get(message) or player.user.dm_channel
        return await tap_again(world, player, place, label, posted[message][label])

    return SimpleNamespace(version=request.param, tap=tap, **channels)


def test_there_is_a_release_to_open():
    assert VERSIONS


async def test_a_lobby_fills_and_starts_with_its_options(world, old):
    await old.tap(world.bob, "lobby", "Join")
    await old.tap(world.bob, "lobby", "Start")
    assert en.CLASSIC_EXITS in world.board(old.lobby).content


async def test_a_set_up_is_finished_and_play_begins(world, old):
    await old.tap(world.bob, "setup_dm", "Ready")
    board = await world.ann.slash("move", old.setup, move="b2b3")
    assert en.GOOD_ON(squares="b3 c1 d1 e1") in board.attachments[0].description


async def test_a_game_of_geister_goes_on_to_its_end(world, old):
    await old.tap(world.bob, "geister_dm", "Up")
    assert "Bob moved V: b5\xa0→\xa0b4" in world.board(old.geister).content
    await world.ann.slash("move", old.geister, move="b3b4")
    own = next(one for one in reversed(world.bob.dms) if f"<#{old.geister.id}>" in one.content)
    assert says(own, en.CAPTURED_YOUR_BAD)
    await old.tap(world.bob, "resign", "Yes, resign")
    assert f"{world.ann.name} wins" in world.board(old.geister).content
    # Bob has taken one turn, which was enough for a rating only in version 1.0.
    record = en.RESULTS(won=2, drawn=0, lost=0) if old.version == "1.0.0" else "Not rated: 1 won"
    assert record in (await world.ann.slash("stats")).content


async def test_a_game_of_geisterwaeldchen_goes_on_to_its_end(world, old):
    await old.tap(world.cem, "wood")
    while choices := turn_buttons(world.board(old.wood)):
        await world.cem.tap(world.board(old.wood), custom_id=choices[0].custom_id)
    assert en.REMATCH in labels(world.board(old.wood))


async def test_finished_games_replay_to_their_ends(world, old):
    end = await world.cem.tap(await old.tap(world.cem, "geister_over", "Replay"), en.LAST)
    assert en.REPLAY_AT(index=9, last=9) in end.content
    assert f"Orange: {en.GOOD_ON(squares='b6 c6 d6 e2')}" in end.attachments[0].description
    end = await world.cem.tap(await old.tap(world.cem, "wood_over", "Replay"), en.LAST)
    assert "reached the goal" in end.content


async def test_a_finished_game_has_its_rematch(world, old):
    for player in (world.ann, world.bob):
        await old.tap(player, "geister_over", "Rematch")
    assert "🔷\xa0Bob" in world.board(old.geister_over).content


@pytest.mark.parametrize("old", ["1.0.0"], indirect=True)
async def test_players_are_mentioned_until_they_act_and_so_give_their_names(world, old):
    ann, bob = world.ann, world.bob
    watched = await world.cem.slash("board", old.geister)
    assert f"🔷\xa0{ann.mention} · 🔶\xa0{bob.mention}" in watched.content

    await old.tap(bob, "geister_dm", "Up")

    assert f"🔷\xa0{ann.mention} · 🔶\xa0Bob" in world.board(old.geister).content


async def test_preferences_are_kept(world, old):
    assert "Turn alerts: off" in (await world.cem.slash("settings")).content
