"""Who is notified of their turn, and when."""

from engine.session.clock import HOUR, MINUTE
from tests import en
from tests.simulated.play.scenes import (
    ESCAPE,
    GOOD,
    pinged,
    posts,
    roll,
    start_wood,
    task,
    turns,
)


def dms_sent(world, player, since):
    return posts(world, player.user.dm_channel, since)


async def test_quick_play_notifies_nobody(world):
    await world.start_geister(good=GOOD)
    since = len(world.env.http_requests)

    for player, move in turns(world, ESCAPE[:6]):
        await world.wait(50)
        await player.move_by_taps(move)

    for channel in (world.channel, world.ann.user.dm_channel, world.bob.user.dm_channel):
        assert posts(world, channel, since) == []


async def test_someone_who_was_just_here_is_notified_once_after_a_minute(world):
    bob = world.bob
    await world.start_geister(good=GOOD)
    old, since = bob.dm, len(world.env.http_requests)
    await world.ann.move_by_taps("b2b3")

    await world.wait(45)
    assert (bob.dm.id, dms_sent(world, bob, since)) == (old.id, [])
    assert en.TAP_A_GHOST in task(bob.dm)
    await world.wait(20)
    assert len(dms_sent(world, bob, since)) == 1
    await world.wait(HOUR)

    (board,) = bob.dms
    assert board.id != old.id
    assert len(dms_sent(world, bob, since)) == 1


async def test_someone_who_has_left_gets_one_new_board_at_once(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await world.wait(HOUR)
    since = len(world.env.http_requests)

    await ann.move_by_taps("b2b3")
    (post,) = dms_sent(world, bob, since)
    await world.restart()
    await world.wait(HOUR)

    assert post["content"].endswith(en.TAP_A_GHOST)
    assert len(bob.dms) == len(dms_sent(world, bob, since)) == 1
    assert dms_sent(world, ann, since) == posts(world, world.channel, since) == []


async def test_the_first_player_is_notified_when_a_long_set_up_ends(world):
    ann = world.ann
    await world.start_geister(good=GOOD[:1])
    await world.wait(HOUR)
    since = len(world.env.http_requests)

    await world.bob.slash("setup", good=GOOD[1])

    (post,) = dms_sent(world, ann, since)
    assert post["content"].endswith(en.TAP_A_GHOST)


async def test_a_reminder_comes_once_before_the_time_is_up(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await world.wait(20 * HOUR)
    since = len(world.env.http_requests)

    await world.wait(2 * HOUR)
    await world.wait(HOUR)

    (reminder,) = dms_sent(world, ann, since)
    assert reminder["content"].startswith("⏰ **Your turn ends <t:")
    assert len(ann.dms) == 1
    assert dms_sent(world, world.bob, since) == []


async def test_quick_play_on_a_shared_board_mentions_nobody(world):
    await start_wood(world, world.ann, world.bob)
    since = len(world.env.http_requests)

    for player in (world.ann, world.bob) * 2:
        await world.wait(45)
        await roll(world, player, 1, "move red")

    assert posts(world, world.channel, since) == []


async def test_each_mention_replaces_the_one_before(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await start_wood(world, ann, bob, cem)
    since = len(world.env.http_requests)

    await world.wait(3 * MINUTE)
    await roll(world, ann, 1, "move red")
    (turn,) = world.alerts()
    await world.wait(4 * MINUTE + 15)
    (reminder,) = world.alerts()
    await roll(world, bob, 1, "move red")
    (next_turn,) = world.alerts()

    assert turn.content == en.TURN_ALERT(who=bob.mention, game="Geisterwäldchen")
    assert reminder.content.startswith(f"⏰ {bob.mention}")
    assert next_turn.content.startswith(cem.mention)
    pings = [pinged(post) for post in posts(world, world.channel, since)]
    assert pings == [[ann.id], [bob.id], [bob.id], [cem.id]]
