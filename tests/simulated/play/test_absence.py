"""When nobody moves: claims, takeovers and idle games."""

from engine.refusal import Reason
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import GOOD, alt, first_line, posts, roll, start_wood, task
from tests.simulated.world import labels


async def test_the_win_can_be_claimed_only_once_the_time_is_up(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await world.wait(DAY - MINUTE)
    assert "not up yet. You can claim <t:" in (await bob.slash("claim")).content
    assert en.CLAIM not in labels(bob.dm)
    since = len(world.env.http_requests)

    await world.wait(2 * MINUTE)

    (told,) = posts(world, bob.user.dm_channel, since)
    assert en.OUT_OF_TIME(late="Ann") in told["content"]
    assert "You are late" in ann.dm.content
    assert says(await ann.slash("claim"), Reason.NOTHING_TO_CLAIM)
    assert says(await world.cem.tap(world.board(), en.CLAIM), Reason.NOT_A_PLAYER)
    await bob.tap(bob.dm, en.CLAIM)
    assert first_line(world.board()) == f"## {en.WINS(winner='Bob')}"
    assert "Ann ran out of time" in world.board().content
    assert ann.dm.content.startswith(f"## {en.YOU_LOST}\n{en.YOUR_TIME_RAN_OUT}")


async def test_nobody_loses_automatically_and_a_late_move_ends_the_claim(world):
    await world.start_geister(good=GOOD)
    await world.wait(3 * DAY)

    await world.ann.move_by_taps("b2b3")

    assert task(world.board()) == en.WAITING_FOR(who="Bob")
    assert en.CLAIM not in labels(world.board()) + labels(world.ann.dm) + labels(world.bob.dm)
    assert says(await world.bob.slash("claim"), Reason.NOTHING_TO_CLAIM)


async def test_a_set_up_counts_as_a_turn_and_only_a_ready_player_may_claim(world):
    ann = world.ann
    await world.start_geister(options=[(ann, "option pace", {"speed": "live"})])
    await world.wait(6 * MINUTE)
    assert says(await ann.slash("claim"), Reason.NOTHING_TO_CLAIM)
    assert not says(world.board(), en.OUT_OF_TIME)
    assert en.CLAIM not in labels(world.board())

    await ann.slash("setup", good=GOOD[0])
    assert en.OUT_OF_TIME(late="Bob") in world.board().content
    await ann.slash("claim")

    assert first_line(world.board()) == f"## {ann.name} wins"


async def test_a_claim_drops_a_player_from_geisterwaeldchen_until_one_is_left(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await start_wood(world, ann, bob, cem)
    await roll(world, ann, 2)
    await world.wait(6 * MINUTE)
    (alert,) = world.alerts()
    assert "ends" not in alert.content

    await cem.slash("claim")
    assert en.TO_ROLL_PLAIN(who=bob.name) in task(world.board())
    assert "Red (neutral)" in alt(world.board())
    assert says(await cem.slash("claim"), Reason.TIME_NOT_UP)
    assert says(await ann.tap(world.board(), en.ROLL), Reason.NOT_A_PLAYER)

    await world.wait(6 * MINUTE)
    await cem.tap(world.board(), en.CLAIM)
    (result,) = world.public()
    assert first_line(result) == f"## {cem.name} wins"


async def test_someone_else_s_join_ends_a_game_that_is_overdue_by_as_long_again(world):
    cem = world.cem
    await world.start_geister(good=GOOD)
    await world.wait(2 * DAY - MINUTE)
    assert says(await cem.slash("join"), en.ALL_SEATS_TAKEN)
    await world.wait(2 * MINUTE)
    assert "already" in (await world.bob.slash("join")).content

    await cem.slash("join")

    closed, card = world.public()
    assert (first_line(closed), first_line(world.ann.dm)) == (
        f"## {en.WINS(winner='Bob')}",
        f"## {en.YOU_LOST}",
    )
    assert f"👤 {cem.name}" in card.content


async def test_an_idle_live_lobby_closes_after_two_hours(world):
    await world.ann.slash("join")
    await world.ann.slash("option pace", speed="live")
    await world.wait(HOUR)
    await world.ann.slash("option exit", rule="classic")
    await world.wait(HOUR)
    for command in ("join", "leave", "join"):  # That does not show that Ann is still there.
        await world.bob.slash(command)
    await world.wait(HOUR - MINUTE)
    assert en.START in labels(world.board())

    await world.wait(2 * MINUTE)

    assert world.public() == []
    assert says(await world.ann.slash("start"), Reason.NO_GAME)


async def test_whoever_stalls_for_seven_days_loses_although_nobody_claims(world):
    await world.start_geister(good=GOOD)
    await world.wait(7 * DAY - MINUTE)
    assert task(world.board()) == en.WAITING_FOR(who="Ann")

    await world.wait(2 * MINUTE)

    for message in (world.board(), world.ann.dm, world.bob.dm):
        assert en.CLOSED not in first_line(message)
    assert first_line(world.board()) == f"## {world.bob.name} wins"


async def test_a_game_in_which_both_stall_closes_with_no_result(world):
    await world.start_geister()

    await world.wait(7 * DAY + MINUTE)

    for message in (world.board(), world.ann.dm, world.bob.dm):
        assert first_line(message) == f"## {en.CLOSED}"


async def test_a_turn_that_ran_out_while_the_bot_was_down_starts_afresh(world):
    bob = world.bob
    await world.start_geister(good=GOOD)

    await world.restart(down_for=8 * DAY)

    assert says(await bob.slash("claim"), Reason.TIME_NOT_UP)
    assert says(await world.cem.slash("join"), en.ALL_SEATS_TAKEN)
    await world.wait(DAY - MINUTE)
    assert en.CLAIM not in labels(bob.dm)
    await world.wait(2 * MINUTE)
    await bob.slash("claim")
    assert first_line(world.board()) == f"## {bob.name} wins"


async def test_a_day_passes_sweep_by_sweep_with_its_reminder_and_deadline(world):
    await world.start_geister(good=GOOD)

    for _ in range(22):  # SimCord limits each call's real time, and a day is thousands of sweeps.
        await world.env.advance_time(HOUR)
    assert says(first_line(world.ann.dm), en.REMINDER)
    assert en.CLAIM not in labels(world.bob.dm)

    await world.env.advance_time(2 * HOUR + MINUTE)
    assert en.CLAIM in labels(world.bob.dm)
