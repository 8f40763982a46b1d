"""A holiday: a daily game rests when all agree, and goes on at no cost to anyone."""

import re

import pytest

from engine.notices import NoticeKind as Kind
from engine.refusal import Reason
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import admin, resign
from tests.simulated.night.club import Cup, ban, channel_denying, forget
from tests.simulated.notices.reading import mentioned, notice, told
from tests.simulated.play.scenes import GOOD, first_line, roll, task
from tests.simulated.world import labels

RESTS = "⏸️ **Paused.** It goes on {when}, or with **Resume** under **More**."
WISH = "⏸️ {who} would like a pause."


async def pause(*players, board=None):
    for player in players:
        await player.tap_behind_more(board() if board else player.board, en.PAUSE)


async def paused_geister(world):
    await world.start_geister(good=GOOD)
    await pause(world.ann, world.bob)


async def daily_wood(world, *players):
    for player in players:
        await player.slash("join", game="geisterwaeldchen")
    await players[0].slash("option pace", speed="daily")
    await players[0].slash("option first", player=players[0].member)
    await players[0].slash("start")


def shared_board(world):
    return next(one for one in reversed(world.public()) if en.MORE in labels(one))


def time_until(world, message):
    return int(re.search(r"<t:(\d+)", message.content)[1]) - world.env.now().timestamp()


async def test_it_rests_once_all_agree_and_resumes_with_a_full_turn(hosted_world):
    world = hosted_world
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await world.wait(DAY - HOUR)
    await pause(ann)
    assert says(bob.board, WISH, who="Ann")
    assert not says(world.board(), RESTS)

    await bob.tap(notice(bob, Kind.PAUSE_ASKED), en.PAUSE)
    assert time_until(world, ann.board) == pytest.approx(30 * DAY, abs=MINUTE)
    await world.wait(8 * DAY)
    await world.restart(down_for=DAY)
    assert all(says(one, RESTS) for one in (ann.board, bob.board, world.board()))
    assert labels(ann.board) == [en.HISTORY, en.MORE]
    assert en.PAUSED in (await ann.slash("games")).content
    assert says(await ann.slash("move", move="b2b3"), Reason.PAUSED)
    assert says(await bob.slash("claim"), Reason.PAUSED)

    await bob.tap_behind_more(bob.board, en.RESUME)
    assert (told(ann), told(bob)) == ([Kind.PAUSED, Kind.RESUMED], [Kind.PAUSE_ASKED])
    await world.wait(DAY - 5 * MINUTE)
    assert says(await bob.slash("claim"), Reason.TIME_NOT_UP)
    await world.wait(10 * MINUTE)
    await bob.slash("claim")
    assert first_line(world.board()) == f"## {en.WINS(winner='Bob')}"


async def test_after_thirty_days_all_are_told_and_nobody_is_late(world):
    ann, bob = world.ann, world.bob
    await paused_geister(world)
    await world.wait(30 * DAY - MINUTE)
    assert says(ann.board, RESTS)

    await world.restart(down_for=10 * DAY)
    await world.wait(MINUTE)

    assert [told(one)[-1] for one in (ann, bob)] == [Kind.PAUSE_OVER] * 2
    await world.wait(DAY - HOUR)
    assert says(await bob.slash("claim"), Reason.TIME_NOT_UP)
    await ann.move_by_taps("b2b3")
    assert task(world.board()) == en.WAITING_FOR(who="Bob")


async def test_the_turn_after_a_pause_starts_only_once_it_is_shown_anew(world):
    await paused_geister(world)
    await world.wait(30 * DAY - MINUTE)
    with world.failing(path="/channels/*", status=400):
        await world.wait(2 * MINUTE)
        await world.wait(5 * HOUR)
    await world.wait(10 * MINUTE)

    await world.wait(DAY - HOUR)
    assert says(await world.bob.slash("claim"), Reason.TIME_NOT_UP)


async def test_a_move_declines_and_an_old_request_then_does_nothing(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await pause(bob)
    await ann.move_by_taps("b2b3")

    assert says(await ann.tap(notice(ann, Kind.PAUSE_ASKED), en.PAUSE), Reason.STALE)
    assert not says(world.board(), WISH)
    assert told(bob) == []


async def test_ones_own_move_keeps_the_request_and_second_taps_change_nothing(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    second = await ann.tap(ann.board, en.MORE)
    await pause(ann)
    assert says(await ann.tap(second, en.PAUSE), Reason.ALREADY_ASKED)
    await ann.move_by_taps("b2b3")
    await pause(bob)
    assert says(await bob.tap(notice(bob, Kind.PAUSE_ASKED), en.PAUSE), Reason.PAUSED)

    second = await ann.tap(ann.board, en.MORE)
    await ann.tap_behind_more(ann.board, en.RESUME)
    assert says(await ann.tap(second, en.RESUME), Reason.NOT_PAUSED)
    assert told(bob) == [Kind.PAUSE_ASKED, Kind.RESUMED]


async def test_a_late_player_is_no_longer_late_and_a_set_up_can_rest_too(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD[:1])
    await world.wait(DAY + HOUR)
    assert en.CLAIM in labels(ann.board)
    await pause(bob, ann)
    assert en.READY not in labels(bob.board)
    await ann.tap_behind_more(ann.board, en.RESUME)

    assert says(await ann.slash("claim"), Reason.TIME_NOT_UP)
    await bob.tap(bob.board, en.READY)
    assert task(world.board()) == en.WAITING_FOR(who="Ann")


async def test_neither_a_live_game_nor_a_tournament_nor_a_spectator_has_it(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    assert en.PAUSE not in labels(await world.cem.tap(world.board(), en.MORE))
    await resign(ann)
    await world.start_geister(good=GOOD, options=[(ann, "option pace", {"speed": "live"})])
    assert en.PAUSE not in labels(await ann.tap(ann.board, en.MORE))
    await resign(ann)

    cup = Cup(world, 4)
    await cup.start(pace="daily")
    player = cup.games[0].first
    assert en.PAUSE not in labels(await player.tap(player.board, en.MORE))


async def test_with_closed_dms_and_a_text_board_it_all_happens_in_the_channel(world):
    ann, bob = world.ann, world.bob
    await bob.slash("settings", text_board=True)
    bob.close_dms()
    await world.start_geister(good=GOOD)
    await pause(ann)
    await bob.tap(world.public()[-1], en.PAUSE)
    assert says(await bob.slash("board"), RESTS)
    await ann.tap_behind_more(ann.board, en.RESUME)

    assert mentioned(world) == [(Kind.PAUSE_ASKED, [bob.id]), (Kind.RESUMED, [bob.id])]


@pytest.mark.parametrize("how", ["banned", "forgotten"])
async def test_whoever_is_taken_out_of_a_paused_game_gives_it_up(world, how):
    await paused_geister(world)
    await (ban(admin(world), world.bob) if how == "banned" else forget(world.bob))
    await world.wait(31 * DAY)

    assert first_line(world.board()) == f"## {en.WINS(winner='Ann')}"
    assert told(world.ann) == [Kind.PAUSED]


async def test_in_the_wood_it_takes_all_who_are_still_playing(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await daily_wood(world, ann, bob, cem)
    await pause(ann, bob, board=lambda: shared_board(world))
    assert en.ROLL in labels(shared_board(world))

    await resign(cem)
    assert labels(shared_board(world)) == [en.MORE]
    assert en.RESUME not in labels(await cem.tap(shared_board(world), en.MORE))
    await bob.tap_behind_more(shared_board(world), en.RESUME)
    await roll(world, ann, 2, "move red")
    assert en.TO_ROLL_PLAIN(who=bob.name) in task(world.board())


@pytest.mark.parametrize("newcomer", ["cem", "ann"])
async def test_a_paused_game_gives_up_its_channel_and_is_finished_by_dm(world, newcomer):
    ann, bob = world.ann, world.bob
    await paused_geister(world)
    await world.wait(9 * DAY)
    assert says(await getattr(world, newcomer).slash("join"), en.SEATED)
    assert [en.START in labels(one) for one in world.public()] == [True]

    await world.restart()
    await bob.tap_behind_more(bob.board, en.RESUME)
    assert told(ann)[:3] == [Kind.PAUSED, Kind.SET_ASIDE, Kind.RESUMED]
    assert "Ann – Bob" in notice(ann, Kind.SET_ASIDE).content
    for player, move in ((ann, "b2b3"), (bob, "b5b4"), (ann, "c2c3"), (bob, "c5c4")):
        await player.move_by_taps(move)
    await bob.tap(await bob.tap_behind_more(bob.board, en.RESIGN), en.YES_RESIGN)
    assert "Your rating is now" in ann.board.content

    results = ann.board, bob.board
    for player, result in zip((ann, bob), results, strict=True):
        await player.tap(result, en.REMATCH)
    assert en.READY in labels(ann.board)


async def test_with_closed_dms_a_game_that_has_left_its_channel_is_resumed_from_there(world):
    ann, bob = world.ann, world.bob
    await paused_geister(world)
    ann.close_dms()
    await world.cem.slash("join")

    await ann.tap_behind_more(await ann.slash("board"), en.RESUME)
    await ann.slash("move", move="b2b3")
    assert "b3" in bob.board.content


async def test_a_challenge_gets_the_channel_of_a_paused_game_if_it_can_have_no_thread(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    channel = channel_denying(world, world.guild.default_role, "create_public_threads")
    await world.start_geister(channel=channel, good=GOOD)
    await pause(ann, bob)
    await cem.slash("challenge", channel, player=bob.member)
    await bob.tap(world.board(channel), en.ACCEPT)
    await world.wait(MINUTE)

    assert en.READY in labels(cem.board)
    assert (told(ann), says(ann.board, RESTS)) == ([Kind.PAUSED, Kind.SET_ASIDE], True)
    assert [says(one, RESTS) for one in world.public(channel)] == [False]


async def test_against_the_computer_it_rests_at_once_and_outlasts_a_week(world):
    ann = world.ann
    await ann.slash_in_dm("computer")
    await pause(ann)
    await world.wait(20 * DAY)
    await ann.tap_behind_more(ann.board, en.RESUME)

    assert en.READY in labels(ann.board)
    assert told(ann) == []


@pytest.mark.parametrize("label", [en.REMATCH, en.REMATCH_AND_DISCLOSE])
async def test_the_rematch_of_a_game_that_has_left_its_channel_discloses_only_if_asked(
    world, label
):
    ann, bob = world.ann, world.bob
    await paused_geister(world)
    await world.cem.slash("join")
    await bob.tap(await bob.slash_in_dm("resign"), en.YES_RESIGN)
    for player, result in (ann, ann.board), (bob, bob.board):
        await player.tap(result, label)

    await bob.tap(await bob.slash_in_dm("resign"), en.YES_RESIGN)

    assert says(ann.board, en.SURVIVORS_SECRET if label == en.REMATCH else en.SURVIVORS_SHOWN)
