"""The same for what releases since 1.1.0 store and post besides."""

import re
from types import SimpleNamespace

import discord
import pytest

from engine.database.url import sqlite_file
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import resign
from tests.simulated.night.club import latest, ratings, thread
from tests.simulated.stored import club_night
from tests.simulated.stored.release import AGE, FOLDER, restore, tap_again
from tests.simulated.world import labels

VERSIONS = sorted(one.parent.name for one in FOLDER.glob("*/club_night"))


@pytest.fixture(params=VERSIONS)
async def old(request, world, database_url):
    named, ids = club_night.furnish(world)
    for name in club_night.THREADS:
        with world.env.time_context():
            parent = world.bot.get_channel(world.channel.id)
            made = await parent.create_thread(name=name, type=discord.ChannelType.public_thread)
        named[name], ids[name] = thread(world, made.id), made.id
    posted = restore(f"{request.param}/club_night", sqlite_file(database_url), ids)
    await world.restart(down_for=2 * AGE)

    async def tap(player, message, label, place=None):
        place = place or player.user.dm_channel
        return await tap_again(world, player, place, label, posted[message][label])

    return SimpleNamespace(tap=tap, version=request.param, **named)


def test_there_is_a_release_to_open():
    assert VERSIONS


async def test_seasons_bans_puzzles_and_lessons_are_kept(world, old):
    assert await ratings(old.ann) == {}
    assert list(await ratings(old.ann, season=1)) == ["Ann", "Bob"]
    assert "banned" in (await old.gus.slash("join", old.rated)).content
    assert re.search(r"Puzzle \d+\n", (await old.tap(old.ann, "solved", "Next puzzle")).content)
    assert says(await old.ann.slash_in_dm("stats"), en.OWN_RATING)
    assert "move A" in (await old.tap(old.ann, "lesson", "Hint")).content
    assert says(await old.tap(old.ann, "help", "Learn Geister"), en.LESSON, number=1)
    assert "no turning point" in (await old.tap(old.bob, "result", "Review")).content


async def test_a_game_keeps_its_clock_and_marks_and_a_player_their_set_up(world, old):
    await old.finn.slash("settings", text_board=True)
    board = await old.finn.slash("board", old.clock)
    assert "Your marks: A probably bad" in board.content
    assert "🔷 60:05" in board.content
    await old.tap(old.finn, "more", "Offer draw")
    await old.emi.slash("draw", old.clock)
    assert en.DRAW in world.board(old.clock).content
    assert en.USE_SAVED in labels(await old.emi.slash("board"))


async def test_a_challenge_is_accepted_and_a_thread_s_lobby_fills(world, old):
    await old.tap(old.cem, "challenge", "Accept", old.challenge)
    assert en.AGAINST(opponent="Emi") in old.cem.dm.content
    for label in ("Join", "Start"):
        await old.tap(old.finn, "table", label, old.table_thread)
    assert en.AGAINST(opponent="Ann") in old.finn.dm.content


async def test_a_tournament_takes_entries_and_another_pairs_its_next_round(world, old):
    await old.tap(old.finn, "entry", "Enter", old.entry)
    card = latest(world, "Next Cup", old.entry).content
    assert "Emi" in card
    assert "Finn" in card
    watched = await old.emi.slash("board", old.cup_thread)
    await resign(
        next(one for one in (old.ann, old.bob) if one.name in watched.content), old.cup_thread
    )
    assert "Round 2" in latest(world, "## 🏆").content
    has_no_total = old.version == "1.1.0"
    terms = "daily, 24 hours a turn" if has_no_total else "24 hours a turn, 7 days each in all"
    assert terms in latest(world, "## 🏆").content
