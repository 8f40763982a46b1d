"""Geister for a player who takes no DMs."""

import pytest

from bot.locales import LANGUAGES, translator
from engine.session.clock import DAY, MINUTE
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
    rows,
    tap_moves,
    task,
    turns,
)
from tests.simulated.world import buttons, labels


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


async def expired_board(world):
    """Bob's board waits for Ann, and can no longer be edited."""
    world.bob.close_dms()
    await world.start_geister(good=GOOD)
    board = await open_board(world.bob)
    await world.wait(16 * MINUTE)
    return board


@pytest.mark.parametrize("language", LANGUAGES)
async def test_refresh_brings_an_expired_board_up_to_date_and_it_follows_again(world, language):
    ann, bob, t = world.ann, world.bob, translator(language, "")
    board = await expired_board(world)
    await bob.slash("settings", language=language)
    await ann.move_by_taps("b2b3")
    await ann.slash("draw")
    assert task(board()) == en.WAITING_FOR(who="Ann")
    assert rows(board())[-1] == [en.REFRESH, en.HISTORY, en.MORE]

    await bob.tap(board(), en.REFRESH)

    assert task(board()) == t(en.TAP_A_GHOST)
    assert rows(board())[3:] == [[t(en.REFRESH), t(en.ACCEPT_DRAW), t(en.MORE)]]
    stored = world.query("SELECT version FROM games")
    await bob.tap(board(), t(en.REFRESH))
    assert world.query("SELECT version FROM games") == stored
    assert en.REFRESH not in labels(ann.board)
    await ann.tap(await ann.slash("resign"), en.YES_RESIGN)
    assert first_line(board()) == f"## {t(en.YOU_WIN)}"


async def test_refresh_keeps_its_place_when_there_is_a_draw_to_accept_and_a_win_to_claim(world):
    board = await expired_board(world)
    await world.ann.slash("draw")
    await world.wait(DAY)

    await world.bob.tap(board(), en.REFRESH)

    assert rows(board())[3:] == [[en.REFRESH, en.CLAIM, en.MORE]]
    assert en.ACCEPT_DRAW in labels(await world.bob.tap(board(), en.MORE))


async def test_a_refreshed_result_puts_no_rematch_under_the_finger(world):
    board = await expired_board(world)
    await world.ann.tap(await world.ann.slash("resign"), en.YES_RESIGN)

    await world.bob.tap(board(), en.REFRESH)

    assert first_line(board()) == f"## {en.YOU_WIN}"
    assert labels(board()) == [en.REPLAY]
    assert en.REMATCH in labels(world.board())


async def test_a_board_that_waits_for_the_set_up_can_be_refreshed(world):
    world.bob.close_dms()
    await world.start_geister()
    board = await open_board(world.bob)
    await world.bob.tap(board(), en.READY)
    await world.wait(16 * MINUTE)
    await world.ann.tap(world.ann.board, en.READY)
    assert rows(board()) == [[en.REFRESH, en.MORE]]

    await world.bob.tap(board(), en.REFRESH)

    assert task(board()) == en.WAITING_FOR(who="Ann")
    assert not any(":act:" in one.custom_id for one in buttons(board()))
