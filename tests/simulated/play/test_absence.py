"""When nobody moves: claims, takeovers and idle games."""

from engine.session.clock import DAY, HOUR, MINUTE
from tests.simulated.play.scenes import GOOD, alt, first_line, posts, roll, start_wood, task
from tests.simulated.world import labels


async def test_the_win_can_be_claimed_only_once_the_time_is_up(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await world.wait(DAY - MINUTE)
    assert "not up yet. You can claim <t:" in (await bob.slash("claim")).content
    assert "Claim" not in labels(bob.dm)
    since = len(world.env.http_requests)

    await world.wait(2 * MINUTE)

    (told,) = posts(world, bob.user.dm_channel, since)
    assert "Ann is out of time. Tap Claim" in told["content"]
    assert "You are late" in ann.dm.content
    assert "nothing to claim" in (await ann.slash("claim")).content
    assert "not playing" in (await world.cem.tap(world.board(), "Claim")).content
    await bob.tap(bob.dm, "Claim")
    assert first_line(world.board()) == "## Bob wins"
    assert "Ann ran out of time" in world.board().content
    assert ann.dm.content.startswith("## You lost\nYou ran out of time.")


async def test_nobody_loses_automatically_and_a_late_move_ends_the_claim(world):
    await world.start_geister(good=GOOD)
    await world.wait(3 * DAY)

    await world.ann.move_by_taps("b2b3")

    assert task(world.board()) == "**Waiting for Bob.**"
    assert "Claim" not in labels(world.board()) + labels(world.ann.dm) + labels(world.bob.dm)
    assert "nothing to claim" in (await world.bob.slash("claim")).content


async def test_a_set_up_counts_as_a_turn_and_only_a_ready_player_may_claim(world):
    ann = world.ann
    await world.start_geister(options=[(ann, "option pace", {"speed": "live"})])
    await world.wait(6 * MINUTE)
    assert "nothing to claim" in (await ann.slash("claim")).content
    assert "Claim" not in world.board().content
    assert "Claim" not in labels(world.board())

    await ann.slash("setup", good=GOOD[0])
    assert "Bob is out of time" in world.board().content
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
    assert f"{bob.name}: roll the die" in task(world.board())
    assert "Red (neutral)" in alt(world.board())
    assert "not up yet" in (await cem.slash("claim")).content
    assert "not playing" in (await ann.tap(world.board(), "Roll")).content

    await world.wait(6 * MINUTE)
    await cem.tap(world.board(), "Claim")
    (result,) = world.public()
    assert first_line(result) == f"## {cem.name} wins"


async def test_someone_else_s_join_ends_a_game_that_is_overdue_by_as_long_again(world):
    cem = world.cem
    await world.start_geister(good=GOOD)
    await world.wait(2 * DAY - MINUTE)
    assert "has all its players" in (await cem.slash("join")).content
    await world.wait(2 * MINUTE)
    assert "already" in (await world.bob.slash("join")).content

    await cem.slash("join")

    closed, card = world.public()
    assert (first_line(closed), first_line(world.ann.dm)) == ("## Bob wins", "## You lost")
    assert f"👤 {cem.name}" in card.content


async def test_an_idle_lobby_closes_after_two_hours(world):
    await world.ann.slash("join")
    await world.wait(HOUR)
    await world.ann.slash("option exit", rule="classic")
    await world.wait(HOUR)
    for command in ("join", "leave", "join"):  # That does not show that Ann is still there.
        await world.bob.slash(command)
    await world.wait(HOUR - MINUTE)
    assert "Start" in labels(world.board())

    await world.wait(2 * MINUTE)

    assert world.public() == []
    assert "no game here" in (await world.ann.slash("start")).content


async def test_an_idle_game_closes_after_seven_days_with_no_result(world):
    await world.start_geister(good=GOOD)
    await world.wait(7 * DAY - MINUTE)
    assert task(world.board()) == "**Waiting for Ann.**"

    await world.wait(2 * MINUTE)

    for message in (world.board(), world.ann.dm, world.bob.dm):
        assert first_line(message) == "## Closed with no result"


async def test_a_turn_that_ran_out_while_the_bot_was_down_starts_afresh(world):
    bob = world.bob
    await world.start_geister(good=GOOD)

    await world.restart(down_for=8 * DAY)

    assert "not up yet" in (await bob.slash("claim")).content
    assert "has all its players" in (await world.cem.slash("join")).content
    await world.wait(DAY - MINUTE)
    assert "Claim" not in labels(bob.dm)
    await world.wait(2 * MINUTE)
    await bob.slash("claim")
    assert first_line(world.board()) == f"## {bob.name} wins"


async def test_a_day_passes_sweep_by_sweep_with_its_reminder_and_deadline(world):
    await world.start_geister(good=GOOD)

    await world.env.advance_time(22 * HOUR)
    assert "Your turn ends" in first_line(world.ann.dm)
    assert "Claim" not in labels(world.bob.dm)

    await world.env.advance_time(2 * HOUR + MINUTE)
    assert "Claim" in labels(world.bob.dm)
