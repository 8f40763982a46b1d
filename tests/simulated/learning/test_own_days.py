"""The daily puzzle and the streak follow each player's time zone."""

import re
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.screens.button_id import ButtonId
from engine.learning import puzzles
from engine.session.clock import HOUR
from tests import en
from tests.catalogue import says
from tests.simulated.learning.solving import play
from tests.simulated.world import buttons

FRIDAY = date(2031, 3, 7)
"""Two days later, summer time begins in New York."""
TOKYO, NEW_YORK, HONOLULU = "Asia/Tokyo", "America/New_York", "Pacific/Honolulu"
KIRITIMATI = "Pacific/Kiritimati"


def moment(days, hour, zone):
    """Gives the time at that hour, so many days after the Friday."""
    day = FRIDAY + timedelta(days)
    return datetime(day.year, day.month, day.day, hour, tzinfo=ZoneInfo(zone)).timestamp()


async def wait_until(world, *when):
    await world.wait(moment(*when) - world.env.now().timestamp())


def day_of(screen):
    """Gives the days since the Friday, or None for a puzzle that is not a daily one."""
    day = ButtonId.read(buttons(screen)[0].custom_id).step
    return day - FRIDAY.toordinal() if day else None


async def streak_after_solving(player):
    screen = await player.slash_in_dm("puzzle")
    line = puzzles.daily(FRIDAY + timedelta(day_of(screen))).line
    return int(re.search(r"🔥 (\d+)", (await play(player, screen, line[::2])).content)[1])


async def begin(world, zone, hour):
    await world.ann.slash("settings", timezone=zone)
    await wait_until(world, 0, hour, zone)
    assert await streak_after_solving(world.ann) == 1


async def test_two_mornings_in_tokyo_are_a_streak_of_two(world):
    await begin(world, TOKYO, 8)
    await world.restart()
    await wait_until(world, 1, 10, TOKYO)

    assert await streak_after_solving(world.ann) == 2


async def test_a_puzzle_says_when_its_day_ends_for_each_player(world):
    await world.ann.slash("settings", timezone=NEW_YORK)
    await wait_until(world, 2, 22, NEW_YORK)

    for player, day, zone in (world.ann, 2, NEW_YORK), (world.bob, 3, "UTC"):
        screen = await player.slash("puzzle")
        assert day_of(screen) == day
        assert says(screen, en.DAY_ENDS, when=f"<t:{moment(day + 1, 0, zone):.0f}:R>")


async def test_a_change_to_the_east_does_not_bring_the_next_day_forward(world):
    ann = world.ann
    await begin(world, NEW_YORK, 12)

    for zone in (TOKYO, KIRITIMATI, TOKYO):
        await ann.slash("settings", timezone=zone)
        assert day_of(await ann.slash("puzzle")) is None

    await wait_until(world, 1, 1, NEW_YORK)
    assert await streak_after_solving(ann) == 2


async def test_a_change_to_the_west_does_not_bring_a_missed_day_back(world):
    await begin(world, TOKYO, 8)
    await wait_until(world, 2, 1, TOKYO)

    await world.ann.slash("settings", timezone=HONOLULU)

    assert day_of(await world.ann.slash("puzzle")) == 2
    assert await streak_after_solving(world.ann) == 1


async def test_a_change_takes_away_no_day_that_is_still_to_be_solved(world):
    await begin(world, NEW_YORK, 12)
    await wait_until(world, 1, 20, NEW_YORK)

    await world.ann.slash("settings", timezone=TOKYO)

    assert await streak_after_solving(world.ann) == 2


async def test_the_day_that_the_date_line_swallows_breaks_no_streak(world):
    await begin(world, HONOLULU, 12)
    await world.ann.slash("settings", timezone=KIRITIMATI)
    await wait_until(world, 2, 12, KIRITIMATI)

    assert await streak_after_solving(world.ann) == 2


@pytest.mark.parametrize(("outage", "streak"), [((1, 2), 2), ((2, 2), 1)])
async def test_an_outage_excuses_the_players_own_day_and_no_other(world, outage, streak):
    """By UTC, the first outage is on the Friday and the second on the missed Saturday."""
    await begin(world, TOKYO, 8)
    await wait_until(world, *outage, TOKYO)
    await world.restart(down_for=HOUR)
    await wait_until(world, 2, 12, TOKYO)

    await world.ann.slash("settings", timezone="UTC")

    assert await streak_after_solving(world.ann) == streak


async def test_try_it_opens_the_puzzle_that_was_shared_once_its_day_has_begun(world):
    ann, bob = world.ann, world.bob
    await ann.slash("settings", timezone=TOKYO)
    await bob.slash("settings", timezone=NEW_YORK)
    await wait_until(world, 0, 8, TOKYO)
    solved = await play(ann, await ann.slash("puzzle"), puzzles.daily(FRIDAY).line[::2])
    await ann.tap(solved, en.SHARE)
    (shared,) = world.public()

    early = await bob.tap(shared, "Try it")
    assert day_of(await bob.tap(early, "Solve today’s puzzle")) == -1
    for days in (0, 1):
        await wait_until(world, days, 12, NEW_YORK)
        assert day_of(await bob.tap(shared, "Try it")) == 0
