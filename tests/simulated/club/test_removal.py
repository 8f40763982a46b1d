"""Removing the bot from a server deletes that server's data after 30 days."""

import asyncio

import discord

from engine.refusal import Reason
from engine.store import erasure
from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import invite_bot, remove_bot
from tests.simulated.club.steps import admin, beat, elsewhere, outplay, start, stored, tables_naming
from tests.simulated.world import labels, simulated

HOUR = 60 * 60
DAY = 24 * HOUR
KEPT = {"games", "ladders", "rated_games", "ratings", "rivalries", "servers"}


async def test_a_servers_data_goes_after_30_days_and_no_other(any_database_url):
    async with simulated(any_database_url) as world:
        ann, bob, cem = world.ann, world.bob, world.cem
        channel, ann_there, cem_there = elsewhere(world, ann, cem)
        await outplay(ann_there, cem_there, channel)
        of_the_other_server = await stored(any_database_url) | {"meetings": []}  # Kept for a day.
        await admin(world).slash("server", allow=world.channel)
        await outplay(ann, bob)
        await start([ann, bob])

        await remove_bot(world)
        assert en.CHANNEL_GONE in bob.dm.content
        assert labels(bob.dm) == [en.REPLAY]
        await world.wait(30 * DAY - HOUR)
        assert await tables_naming(any_database_url, world.guild.id) == KEPT

        await world.wait(2 * HOUR)
        left = await stored(any_database_url)
        assert {name: sorted(rows) for name, rows in left.items()} == {
            name: sorted(rows) for name, rows in of_the_other_server.items()
        }
        assert says(await bob.tap(bob.dm, en.REPLAY), Reason.NO_PAST_GAME)


async def test_a_deletion_that_was_cut_off_goes_on_after_a_restart(
    world, database_url, monkeypatch
):
    monkeypatch.setattr(erasure, "TABLES_PER_BATCH", 1)
    for _ in range(3):
        await beat(world.ann, world.bob)
    await remove_bot(world)
    # The database fails in the second batch, as a full disk would make it.
    world.sql(
        "CREATE TRIGGER cut_off AFTER DELETE ON games WHEN (SELECT count(*) FROM games) < 2"
        " BEGIN SELECT abs(-9223372036854775807 - 1); END"
    )
    await world.wait(31 * DAY)
    assert len((await stored(database_url))["games"]) == 2

    await world.restart()
    world.sql("DROP TRIGGER cut_off")
    await world.wait(HOUR)

    assert await tables_naming(database_url, world.guild.id, world.ann.id) == set()
    assert (await stored(database_url))["log"] == []


async def test_a_server_that_invites_the_bot_back_keeps_its_data(world):
    await beat(world.ann, world.bob)
    await remove_bot(world)
    await world.wait(29 * DAY)

    await invite_bot(world)
    await world.wait(31 * DAY)

    assert "1 won" in (await world.ann.slash("stats")).content


async def test_a_removal_while_the_bot_is_down_counts_from_its_return(world, database_url):
    await outplay(world.ann, world.bob)
    await remove_bot(world, unnoticed=True)
    await world.restart(down_for=10 * DAY)

    await world.restart(down_for=30 * DAY - HOUR)
    await world.wait(60)
    assert await tables_naming(database_url, world.guild.id) == KEPT
    await world.wait(2 * HOUR)
    assert await tables_naming(database_url, world.guild.id, world.ann.id) == set()


async def test_an_invitation_while_the_bot_is_down_saves_the_data(world, monkeypatch):
    async def log_in_long_before_the_gateway_is_ready(bot, token):
        others = asyncio.all_tasks()
        await discord.Client.login(bot, token)
        # The sweep's first round is over when only the task that repeats it is left.
        while len(started := asyncio.all_tasks() - others) > 1:
            await asyncio.wait(started, return_when=asyncio.FIRST_COMPLETED)

    monkeypatch.setattr(type(world.bot), "login", log_in_long_before_the_gateway_is_ready)
    await beat(world.ann, world.bob)
    await remove_bot(world)

    await invite_bot(world, unnoticed=True)
    await world.restart(down_for=31 * DAY)
    await world.wait(HOUR)

    assert "1 won" in (await world.ann.slash("stats")).content
