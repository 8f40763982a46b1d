"""Time in which players could not act is not held against them, however it was lost."""

from datetime import timedelta

import pytest

from engine.refusal import Reason
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import ESCAPE, GOOD, first_line, roll, start_wood, type_moves
from tests.simulated.world import labels


def set_system_clock(world, seconds):
    """Unlike a suspension, this leaves the monotonic clock and every timer alone."""
    world.env.backend.clock._epoch += timedelta(seconds=seconds)


async def start_live(world):
    await world.start_geister(options=[(world.ann, "option pace", {"speed": "live"})], good=GOOD)


async def assert_time_left(world, seconds):
    """Ann is on turn, and has so long, give or take two sweeps."""
    await world.env.advance_time(seconds - 1)
    assert says(await world.bob.slash("claim"), Reason.TIME_NOT_UP)
    await world.env.advance_time(31)
    await world.bob.slash("claim")
    assert first_line(world.board()) == f"## {world.bob.name} wins"


@pytest.mark.parametrize(("before", "down_for"), [(5, 290), (2 * MINUTE, 30), (280, DAY)])
async def test_downtime_is_credited_wherever_in_the_turn_it_falls(world, before, down_for):
    await start_live(world)
    await world.env.advance_time(before)

    await world.restart(down_for=down_for)

    await assert_time_left(world, 5 * MINUTE - before)


async def test_downtime_before_a_turn_is_not_credited_to_it(world):
    await world.start_geister(options=[(world.ann, "option pace", {"speed": "live"})])
    await world.restart(down_for=HOUR)
    for player, good in zip((world.ann, world.bob), GOOD, strict=True):
        await player.slash("setup", good=good)

    await assert_time_left(world, 5 * MINUTE)


async def test_a_suspension_across_a_deadline_is_credited(world):
    await start_live(world)
    await world.env.advance_time(270)

    await world.suspend(45)

    assert en.CLAIM not in labels(world.bob.dm)
    await assert_time_left(world, 30)


async def test_a_clock_that_jumps_ahead_is_credited_even_before_the_next_sweep(world):
    await start_live(world)
    await world.env.advance_time(MINUTE)
    await world.restart()

    set_system_clock(world, 8 * HOUR)

    assert says(await world.bob.slash("claim"), Reason.TIME_NOT_UP)
    await assert_time_left(world, 4 * MINUTE)


async def test_a_jump_that_is_corrected_leaves_no_credit_behind(world):
    await start_live(world)
    for seconds in (HOUR, -HOUR):
        set_system_clock(world, seconds)
        await world.env.advance_time(30)

    await world.env.advance_time(5 * MINUTE + 30)

    assert en.CLAIM in labels(world.bob.dm)


async def test_a_lost_connection_is_credited(world):
    await start_live(world)
    await world.env.advance_time(255)
    with world.env.time_context():
        await world.bot.on_shard_disconnect(0)
    await world.env.advance_time(10 * MINUTE)
    world.env.backend.emit("RESUMED", {"__shard_id__": 0})

    await assert_time_left(world, 45)


async def test_time_with_a_failing_database_is_credited(world):
    await start_live(world)
    world.sql("CREATE TRIGGER failing BEFORE INSERT ON uptime BEGIN SELECT json('no'); END")
    await world.env.advance_time(10 * MINUTE)
    world.sql("DROP TRIGGER failing")

    await assert_time_left(world, 5 * MINUTE)


async def test_the_boards_show_the_credited_deadline_and_remind_only_when_it_is_near(world):
    await start_live(world)
    before = world.ann.dm.content

    await world.restart(down_for=270)

    assert world.ann.dm.content != before
    assert not says(world.ann.dm, en.REMINDER)
    await world.env.advance_time(255)
    assert says(world.ann.dm, en.REMINDER)


async def test_downtime_does_not_count_as_idle(world):
    ann, cem, attic = world.ann, world.cem, world.guild.create_text_channel("attic")
    await ann.slash("computer", level="easy")
    await ann.slash("start")
    await world.bob.slash("join", attic)
    await world.bob.slash("option pace", attic, speed="live")

    await world.restart(down_for=3 * HOUR)

    assert says(await cem.slash("join"), en.ALL_SEATS_TAKEN)
    assert en.START in labels(world.board(attic))
    await world.wait(HOUR + MINUTE)
    assert says(await cem.slash("join"), en.SEATED)
    await world.wait(HOUR)
    assert world.public(attic) == []


@pytest.mark.parametrize("restart", [False, True])
async def test_retries_and_deadlines_go_on_after_the_clock_is_set_back(world, restart):
    await start_live(world)
    await world.ann.move_by_taps("b2b3")
    path = f"/channels/{world.channel.id}/messages/*"
    with world.failing("PATCH", path):
        await world.bob.slash("move", move="b5b4")
    assert "b5\xa0→\xa0b4" not in world.board().content

    set_system_clock(world, -HOUR)
    if restart:
        await world.restart()
    await world.env.advance_time(45)

    assert "b5\xa0→\xa0b4" in world.board().content
    await world.env.advance_time(10 * MINUTE)
    assert en.CLAIM in labels(world.bob.dm)


async def test_a_strangers_join_gives_the_win_to_the_player_who_was_kept_waiting(world):
    await start_live(world)
    await type_moves(world, ESCAPE[:4])
    await world.wait(10 * MINUTE + 1)

    assert says(await world.cem.slash("join"), en.SEATED)

    result, card = world.public()
    assert first_line(result) == f"## {world.bob.name} wins"
    assert world.cem.name in card.content
    assert says(stats := (await world.ann.slash("stats")).content, en.RANKED)
    assert en.RESULTS(won=0, drawn=0, lost=1) in stats
    assert en.YOU_WIN in (await world.bob.tap(await world.bob.slash("replay"), "GIF")).content


async def test_all_who_were_kept_waiting_win_and_with_nobody_waiting_nobody_does(world):
    ann, bob, cem, attic = world.ann, world.bob, world.cem, world.guild.create_text_channel("attic")
    await start_wood(world, ann, bob, cem)
    await roll(world, ann, 2)
    await world.start_geister(channel=attic, options=[(ann, "option pace", {"speed": "live"})])
    await world.wait(10 * MINUTE + 1)

    stranger = world.player("dora")
    for channel in (world.channel, attic):
        await stranger.slash("join", channel)

    assert first_line(world.public()[0]) == f"## {en.SEVERAL_WIN(others=bob.name, last=cem.name)}"
    assert en.CLOSED in first_line(world.public(attic)[0])
