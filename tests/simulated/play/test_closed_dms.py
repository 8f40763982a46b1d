"""Geister for a player who takes no DMs."""

from engine.session.clock import MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import (
    ESCAPE,
    GOOD,
    alt,
    arrange_by_taps,
    first_line,
    pinged,
    posts,
    tap_moves,
    task,
    turns,
)
from tests.simulated.world import labels


async def open_board(player):
    """Gives a way to look at the ephemeral board that My board opens."""
    opened = await player.tap(player.world.board(), en.MY_BOARD)
    assert opened.flags.ephemeral
    return lambda: next(message for message in player.sees() if message.id == opened.id)


async def play_on(world, bobs_board, played):
    for player, move in turns(world, ESCAPE[played:], played):
        await player.move_by_taps(move, bobs_board if player is world.bob else None)
        assert f"{move[:2]}\xa0→\xa0{move[2:]}" in bobs_board().content or move == ESCAPE[-1]
    assert first_line(bobs_board()) == f"## {en.YOU_LOST}"


def notices(world):
    return sum(
        says(line, en.NO_DM_FOR) for one in world.public() for line in one.content.splitlines()
    )


async def test_a_game_with_dms_closed_from_the_start(world):
    ann, bob = world.ann, world.bob
    bob.close_dms()
    await world.start_geister()
    assert en.NO_DM_FOR(who="Bob") in world.board().content
    assert notices(world) == 1

    board = await open_board(bob)
    await arrange_by_taps(bob, GOOD[1], board)
    await arrange_by_taps(ann, GOOD[0])
    assert f"Orange (you): good on {GOOD[1]}" in alt(board())
    await play_on(world, board, played=0)

    assert len(posts(world, bob.user.dm_channel)) == 1
    assert [pinged(post) for post in posts(world, world.channel) if pinged(post)] == [[bob.id]]
    assert len(world.public()) == 1


async def test_a_game_with_dms_closed_from_move_five(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await tap_moves(world, ESCAPE[:4])
    bob.close_dms()
    await world.wait(20 * MINUTE)
    since = len(world.env.http_requests)

    await ann.move_by_taps(ESCAPE[4])
    assert notices(world) == 1
    (alert,) = world.alerts()
    assert alert.content.startswith(en.TURN_ALERT(who=bob.mention, game="Geister"))
    assert en.MY_BOARD in labels(alert)
    await play_on(world, await open_board(bob), played=5)

    dm = f"/channels/{bob.user.dm_channel.id}/"
    assert sum(call.path.startswith(dm) for call in world.env.http_requests[since:]) == 1


async def test_an_ephemeral_board_follows_the_opponent_across_a_restart(world):
    world.bob.close_dms()
    await world.start_geister(good=GOOD)
    board = await open_board(world.bob)

    await world.restart()
    await world.ann.move_by_taps("b2b3")

    assert en.TAP_A_GHOST in task(board())
    assert len(posts(world, world.bob.user.dm_channel)) == 1


async def test_once_an_ephemeral_board_has_expired_the_mention_opens_a_new_one(world):
    bob = world.bob
    bob.close_dms()
    await world.start_geister(good=GOOD)
    await open_board(bob)
    await world.wait(16 * MINUTE)
    await world.ann.move_by_taps("b2b3")

    (alert,) = world.alerts()
    board = await bob.tap_ghost(await bob.tap(alert, en.MY_BOARD), "b5")
    await bob.tap(board, en.UP)

    assert "b5\xa0→\xa0b4" in world.board().content
    assert world.alerts() == []
