"""Time runs only once a player has been shown that they are waited for."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from bot.delivery import sync
from engine.refusal import Reason
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import GOOD, resign
from tests.simulated.family.steps import lobby_in_the_dm
from tests.simulated.learning.solving import solve_todays
from tests.simulated.night.club import Cup, delete_channel
from tests.simulated.play.scenes import first_line, pinged, posts
from tests.simulated.world import World, labels

MESSAGES = "/channels/*"
BOBS_MOVE = "b5\xa0→\xa0b4"


async def start_with_a_minute(world):
    """Bob is then on turn, and Ann has the whole minute left."""
    clock = world.ann, "option clock", {"minutes": 1, "increment": 0}
    await world.start_geister(options=[clock], good=GOOD)
    await world.ann.slash("move", move="b2b3")


async def assert_ann_loses_in(world, seconds, *, give_or_take=1):
    await world.env.advance_time(seconds - give_or_take)
    assert en.MY_BOARD in labels(world.board())
    await world.env.advance_time(2 * give_or_take)
    assert first_line(world.board()) == f"## {en.WINS(winner='Bob')}"


async def assert_shown_within_five_seconds(world):
    for _ in range(5):
        await world.env.advance_time(1)
        if all(BOBS_MOVE in one.content for one in (world.ann.board, world.board())):
            return
    pytest.fail("A board is still behind")


@contextmanager
def api_down(world):
    """No call goes through, but for the answers to interactions, which the test needs."""
    with world.failing_to_write(), world.failing(path="/oauth2/*"):
        yield


@contextmanager
def banned(world):
    """Discord's proxy turns the bot away, as after too many invalid calls from its address."""
    with (
        world.failing(path=MESSAGES, status=429),
        world.failing("PATCH", "/webhooks/*", status=429),
        world.failing(path="/oauth2/*", status=429),
    ):
        yield


@pytest.mark.parametrize("lasting", [MINUTE, HOUR])
@pytest.mark.parametrize("outage", [api_down, banned, World.failing_to_write])
async def test_a_clock_starts_when_the_move_is_shown_which_is_at_once_after_an_outage(
    world, outage, lasting
):
    await start_with_a_minute(world)
    with outage(world):
        await world.bob.slash("move", move="b5b4")
        await world.env.advance_time(10)
        await world.wait(lasting)
        assert BOBS_MOVE not in world.ann.board.content

    await assert_shown_within_five_seconds(world)

    assert "🔷 1:00" in world.ann.board.content
    await assert_ann_loses_in(world, MINUTE, give_or_take=2)


async def test_the_start_of_an_unseen_turn_outlasts_a_restart(hosted_world):
    world = hosted_world
    await start_with_a_minute(world)
    with world.failing_to_write():
        await world.bob.slash("move", move="b5b4")
        await world.wait(90)
        await world.restart()
        await world.wait(90)
    await assert_shown_within_five_seconds(world)
    await world.env.advance_time(20)

    await world.restart()

    await assert_ann_loses_in(world, 40, give_or_take=2)


@pytest.mark.parametrize("status", [503, 429], ids=["down", "banned"])
async def test_a_turn_that_was_shown_stands_still_while_no_tap_could_be_answered(world, status):
    await start_with_a_minute(world)
    await world.bob.slash("move", move="b5b4")
    await world.env.advance_time(30)

    with world.failing(status=status):
        await world.env.advance_time(MINUTE)

    await world.env.advance_time(29)
    await world.ann.slash("move", move="c2c3")
    assert "c2\xa0→\xa0c3" in world.board().content


async def test_no_lobby_lapses_in_an_outage_that_began_just_before(world):
    await world.ann.slash("join")
    await world.ann.slash("option pace", speed="live")
    (lapses_at,) = world.query("SELECT timer_at FROM games")
    await world.wait(lapses_at - world.env.now().timestamp() - 15)
    await world.env.advance_time(14.7)
    await world.cem.slash("help")
    assert world.query("SELECT ended_at FROM games") == [None]

    with world.failing():
        await world.env.advance_time(MINUTE)
    assert world.query("SELECT ended_at FROM games") == [None]


async def test_an_outage_in_the_middle_of_a_turn_is_credited_although_no_call_was_due(world):
    await world.start_geister(options=[(world.ann, "option pace", {"speed": "live"})], good=GOOD)
    with world.failing():
        await world.env.advance_time(2 * MINUTE)
    await world.env.advance_time(5 * MINUTE - 1)

    assert says(await world.bob.slash("claim"), Reason.TIME_NOT_UP)


async def test_no_claim_succeeds_against_a_turn_that_was_never_shown(world):
    await world.start_geister(options=[(world.ann, "option pace", {"speed": "live"})], good=GOOD)
    with world.failing_to_write():
        await world.ann.slash("move", move="b2b3")
        await world.wait(11 * MINUTE)

        assert says(await world.ann.slash("claim"), Reason.TIME_NOT_UP)
        assert says(await world.cem.slash("join"), en.ALL_SEATS_TAKEN)


def close_dms(world):
    world.ann.close_dms()


def delete_boards(world):
    for board in (world.ann.board, world.board()):
        world.env.backend.delete_message(board.channel.id, board.id)


def close_dms_and_delete_the_board(world):
    world.env.backend.delete_message(world.channel.id, world.board().id)
    world.ann.close_dms()


@pytest.mark.parametrize("trick", [close_dms, delete_boards, close_dms_and_delete_the_board])
async def test_a_player_gains_no_time_by_hiding_from_their_turn(world, trick):
    await start_with_a_minute(world)
    trick(world)

    with world.failing("PATCH", "/webhooks/*", status=404, code=10008):  # She has dismissed it.
        await world.bob.slash("move", move="b5b4")

    await assert_ann_loses_in(world, MINUTE)


@pytest.mark.parametrize("alerts", [True, False])
async def test_closed_dms_stop_no_clock_in_a_game_that_has_lost_its_thread(world, alerts):
    cup = Cup(world, 4)
    await cup.start(rounds=1)
    game, other = cup.games
    await game.second.slash("settings", alerts=alerts)
    await resign(other.second, other.thread)
    for player in game.players:
        await player.tap(player.board, en.READY)
    game.second.close_dms()
    await delete_channel(world, game.thread)
    await world.wait(HOUR)

    await game.first.move_by_taps("b2b3")

    mention = posts(world, world.channel)[-1]
    await world.wait(DAY - 2 * HOUR)
    assert (await cup.points())[game.first.name] == 0
    await world.wait(2 * HOUR + MINUTE)
    assert (await cup.points())[game.first.name] == 1
    assert mention["content"].startswith(game.second.mention)
    assert bool(pinged(mention)) == alerts


async def test_one_board_that_shows_the_turn_starts_the_clock(world):
    await start_with_a_minute(world)
    with world.failing(path=f"/channels/{world.ann.user.dm_channel.id}/*"):
        began = world.env.now()
        await world.bob.slash("move", move="b5b4")

        await assert_ann_loses_in(world, MINUTE - (world.env.now() - began).total_seconds())


async def test_a_move_takes_two_commits(world):
    await start_with_a_minute(world)
    before = world.bot.database.commits

    await world.bob.slash("move", move="b5b4")

    assert world.bot.database.commits == before + 2
    assert world.query("SELECT shown_at IS NOT NULL FROM games") == [True]


async def test_a_round_whose_boards_cannot_be_posted_has_no_no_shows(hosted_world):
    world, cup = hosted_world, Cup(hosted_world, 4)
    await cup.open(pace="live")
    await cup.organiser.tap(cup.card, en.START)
    for player in cup.players[:-1]:
        await player.tap(cup.card, en.CHECK_IN)
    with world.failing("POST", MESSAGES):
        await cup.players[-1].tap(cup.card, en.CHECK_IN)
        await world.wait(6 * MINUTE)

    await world.env.advance_time(5)
    assert all(en.READY in labels(player.board) for player in cup.players)
    await world.wait(4 * MINUTE + 45)
    assert len(cup.games) == 2
    await world.env.advance_time(30)
    assert cup.card.content.count("0–0, not played") == 2


async def test_a_check_in_lasts_from_when_its_call_was_posted(world):
    cup = Cup(world, 4)
    await cup.open(pace="live")
    with world.failing("POST", MESSAGES):
        await cup.organiser.tap(cup.card, en.START)
        await world.wait(20 * MINUTE)
    await world.env.advance_time(MINUTE)

    for player in cup.players:
        await player.tap(cup.card, en.CHECK_IN)

    assert len(cup.games) == 2


async def test_a_tournament_does_not_lapse_while_the_bot_is_down(world):
    cup = Cup(world, 4)
    await cup.open()

    await world.restart(down_for=31 * DAY)

    assert en.START in labels(cup.card)
    await world.wait(30 * DAY + MINUTE)
    assert en.START not in labels(cup.card)


async def test_without_a_thread_or_dms_a_player_is_called_in_the_parent_channel(world):
    cup = Cup(world, 4)
    await cup.open()
    world.ann.close_dms()
    with world.failing("POST", "*/threads", status=403, code=50013):
        await cup.organiser.tap(cup.card, en.START)

        (call,) = world.alerts()
        assert world.ann.id in {one for post in posts(world, world.channel) for one in pinged(post)}
        board = await world.ann.tap(call, en.MY_BOARD)
        await world.ann.tap(board, en.READY)
        assert world.alerts() == []

        await world.wait(DAY + MINUTE)
    assert (await cup.points())["Ann"] >= 1


async def test_a_lobby_that_could_not_be_posted_waits_from_when_it_is(world):
    with world.failing("POST", MESSAGES):
        await world.ann.slash("join")
        await world.wait(3 * HOUR)
    await world.env.advance_time(5)

    await world.wait(3 * DAY - MINUTE)
    assert en.JOIN in labels(world.board())
    await world.wait(2 * MINUTE)
    assert world.query("SELECT count(*) FROM games WHERE ended_at IS NULL") == [0]


async def test_a_lobby_in_a_dm_lapses_as_soon_as_one_in_a_channel(world):
    await lobby_in_the_dm(world.ann, "Mia")

    await world.wait(2 * HOUR - MINUTE)
    assert en.START in labels(world.ann.board)
    await world.wait(2 * MINUTE)
    assert labels(world.ann.board) == []


async def test_however_many_clocks_run_an_api_that_is_down_is_asked_twice_a_second(world):
    for number in range(12):
        first, second = (world.player(f"{name}{number}") for name in ("first", "second"))
        channel = world.guild.create_text_channel(f"games{number}")
        clock = first, "option clock", {"minutes": 1, "increment": 0}
        await world.start_geister(first, second, channel, options=[clock], good=GOOD)

    # The world skips a back-off by moving the clock, which brings other games' retries near.
    # With so many games that chain may never end, so here the retries are left to the sweep.
    with world.failing(), patch.object(sync, "SOON", 0):
        await world.env.advance_time(MINUTE)
        before = len(world.env.http_requests)
        await world.env.advance_time(MINUTE)

    probes = [call for call in world.env.http_requests[before:] if "/oauth2/" in call.path]
    assert 0 < len(probes) <= 2 * MINUTE + 2


async def test_a_seat_is_held_for_as_much_longer_as_the_bot_was_down(world):
    await world.start_geister(good=GOOD)
    await world.ann.tap(await world.ann.slash("resign"), en.YES_RESIGN)
    await world.ann.tap(world.board(), en.REMATCH)

    await world.restart(down_for=HOUR)

    assert says(await world.cem.slash("join"), Reason.SEAT_HELD)
    await world.wait(HOUR)
    assert says(await world.cem.slash("join"), en.HOST_HAS_WAITED)


@pytest.mark.parametrize(("down_for", "streak"), [(5 * MINUTE, 1), (HOUR, 2)])
async def test_a_day_with_an_outage_breaks_no_streak(world, down_for, streak):
    await solve_todays(world, world.ann)
    await world.wait(DAY + HOUR)
    await world.restart(down_for=down_for)
    await world.wait(DAY)

    assert en.STREAK(count=streak) in (await solve_todays(world, world.ann)).content


async def test_a_locked_thread_and_closed_dms_hold_up_no_round(world):
    cup = Cup(world, 4)
    await cup.start(rounds=1)
    game, other = cup.games
    await resign(other.second, other.thread)
    for player in game.players:
        await player.tap(player.board, en.READY)
    game.second.close_dms()
    await world.wait(HOUR)

    with world.failing(path=f"/channels/{game.thread.id}/*", status=403, code=160005):
        await game.first.move_by_taps("b2b3")
        mention = world.public()[-1]
        board = await game.second.tap(mention, en.MY_BOARD)
        await world.wait(DAY + MINUTE)

    assert mention.content.startswith(game.second.mention)
    assert "b2\xa0→\xa0b3" in board.content
    assert (await cup.points())[game.first.name] == 1
