"""A tournament that starts by itself."""

import re
from datetime import datetime, timedelta

import pytest

from bot.screens.refusals import Obstacle
from engine.notices import NoticeKind as Kind
from engine.refusal import Reason
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.night.club import Cup, forget
from tests.simulated.notices.reading import mentioned, notice, told
from tests.simulated.world import labels


def time_in(message):
    return int(re.search(r"<t:(\d+):", message.content)[1])


async def test_it_is_confirmed_reminded_of_once_and_starts_after_a_restart(hosted_world):
    world, cup = hosted_world, Cup(hosted_world, 4)
    ann, bob, cem, emi = cup.players
    await cup.organiser.slash("settings", timezone="Asia/Tokyo")
    answer = await cup.organiser.slash("tournament create", name="Cup", start="明後日20時")
    start = time_in(answer)
    assert start % DAY == 11 * HOUR
    for player in cup.players:
        assert time_in(await player.tap(cup.card, en.ENTER)) == time_in(cup.card) == start
    bob.close_dms()
    await forget(emi)

    await world.wait(start - world.env.now().timestamp() - 31 * MINUTE)
    assert told(ann) == []
    await world.wait(2 * MINUTE)
    await world.restart()
    await world.wait(20 * MINUTE)
    assert [told(one) for one in cup.players] == [[Kind.STARTS_SOON], [], [Kind.STARTS_SOON], []]
    assert mentioned(world) == [(Kind.STARTS_SOON, [bob.id])]
    assert time_in(notice(cem, Kind.STARTS_SOON)) == start
    assert en.WITHDRAW in labels(await cem.tap(cem.dm, "Entrants"))
    assert not cup.games

    await world.wait(10 * MINUTE)
    assert says(cup.card, en.ROUND, round=1, rounds=3)


async def test_a_start_in_doubt_opens_nothing(world):
    dora = Cup(world, 3).organiser

    async def create(start):
        return await dora.slash("tournament create", name="Cup", start=start)

    assert says(await create("20:00"), Obstacle.TIME_NEEDS_A_ZONE)
    assert says(await create("2 hours ago"), Reason.START_PAST)
    assert says(await create("<t:1000:F>"), Reason.START_PAST)
    assert says(await create("in 100 days"), Reason.START_TOO_FAR, most=90)
    assert says(await create("whenever"), Obstacle.TIME_UNREADABLE)
    assert world.public() == []
    assert time_in(await create("20:00 UTC")) % DAY == 20 * HOUR


async def test_a_time_that_has_passed_on_a_month_s_last_day_is_tomorrow_s(world):
    dora, now = Cup(world, 3).organiser, world.env.now()
    first = (now.replace(day=1) + timedelta(days=62)).replace(day=1)
    midnight = first.timestamp() // DAY * DAY
    await world.wait(midnight - 3 * HOUR - now.timestamp())
    answer = await dora.slash("tournament create", name="Cup", start="20:00 UTC")
    assert not says(answer, Reason.START_PAST)
    assert time_in(answer) == midnight + 20 * HOUR


async def test_no_part_of_a_start_is_passed_over(world):
    dora = Cup(world, 3).organiser
    await dora.slash("settings", timezone="UTC")
    for start in ("in 1h30", "in 3 days at 8", "明日の夜1時"):
        answer = await dora.slash("tournament create", name="Cup", start=start)
        assert says(answer, Obstacle.TIME_UNREADABLE), start
    answer = await dora.slash("tournament create", name="Cup", start="tomorrow evening 10:00")
    assert time_in(answer) % DAY == 22 * HOUR


async def test_a_start_beyond_the_usual_lapse_is_kept(world):
    cup = Cup(world, 3)
    await cup.open(start="in 40 days")
    await world.wait(39 * DAY)
    await world.wait(DAY + MINUTE)
    assert says(cup.card, en.ROUND, round=1)


async def test_a_daily_one_starts_when_the_bot_is_back_with_all_its_time(world):
    cup = Cup(world, 4)
    await cup.open(start="in 2h", format="round-robin")
    await world.restart(down_for=3 * DAY)
    await world.wait(23 * HOUR)
    assert len(cup.games) == 2
    assert not any(map(told, cup.players))


async def test_a_live_one_opens_a_whole_check_in_after_a_short_outage(world):
    cup = Cup(world, 4)
    await cup.open(start="in 10 min", pace="live")
    await world.restart(down_for=25 * MINUTE)
    await world.wait(30)
    await world.wait(4 * MINUTE)
    for player in cup.players:
        await player.tap(cup.card, en.CHECK_IN)
    assert len(cup.games) == 2


@pytest.mark.parametrize("down_after", [0, 11 * MINUTE], ids=["before", "in the check-in"])
async def test_a_long_outage_moves_a_live_one_to_the_next_day(world, down_after):
    cup = Cup(world, 4)
    await cup.open(start="in 10 min", pace="live")
    start = time_in(cup.card)
    if down_after:
        await world.wait(down_after)
        await world.ann.tap(cup.card, en.CHECK_IN)
    await world.restart(down_for=7 * HOUR)
    await world.wait(HOUR)

    assert [told(one) for one in cup.players] == [[Kind.START_POSTPONED]] * 4
    assert time_in(world.bob.dm) == time_in(cup.card) == start + DAY
    assert cup.card.content.count("👤") == 4
    await world.wait(start + DAY - world.env.now().timestamp() - 10 * MINUTE)
    assert told(world.bob)[-1] is Kind.STARTS_SOON
    assert world.alerts() == []
    await world.wait(11 * MINUTE)
    assert [len(call.raw_mentions) for call in world.alerts()] == [4]
    for player in cup.players:
        await player.tap(cup.card, en.CHECK_IN)
    assert len(cup.games) == 2


async def test_a_postponed_start_keeps_its_time_of_day_when_summer_time_begins(world):
    cup = Cup(world, 4)
    noon = datetime.fromisoformat("2031-03-08 12:00-05:00").timestamp()
    await world.wait(noon - world.env.now().timestamp())
    await cup.organiser.slash("settings", timezone="America/New_York")
    await cup.open(start="20:00", pace="live")

    await world.restart(down_for=12 * HOUR)
    await world.wait(MINUTE)

    assert time_in(cup.card) == datetime.fromisoformat("2031-03-09 20:00-04:00").timestamp()


async def test_with_too_few_it_waits_for_the_organiser(world):
    cup = Cup(world, 3)
    await cup.open(start="in 10 min")
    await world.cem.tap(cup.card, en.WITHDRAW)
    await world.wait(HOUR)
    assert [told(one) for one in cup.players] == [[Kind.TOO_FEW_TO_START]] * 2 + [[]]

    await world.cem.tap(cup.card, en.ENTER)
    await cup.organiser.tap(cup.card, en.START)
    assert says(cup.card, en.ROUND, round=1)


async def test_the_organiser_can_start_sooner_and_nobody_is_then_reminded(world):
    cup = Cup(world, 4)
    await cup.open(start="in 2h")
    await cup.organiser.tap(cup.card, "Start now")
    await world.wait(100 * MINUTE)
    assert len(cup.games) == 2
    assert not any(map(told, cup.players))
