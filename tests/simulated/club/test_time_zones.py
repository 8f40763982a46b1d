import zoneinfo

import pytest

from bot.screens.refusals import Obstacle
from tests import en
from tests.catalogue import says

TYPED = {
    "berlin": "Europe/Berlin",
    "new york": "America/New York",
    "Tokyo": "Asia/Tokyo",
    "America/Los_Angeles": "America/Los Angeles",
    "são paulo": "America/Sao Paulo",
    "Wien": "Europe/Vienna",
    "Deutschland": "Europe/Berlin",
    "東京": "Asia/Tokyo",
    "EST": "America/New York",
    "GMT +2": "UTC+2",
    "Etc/GMT+5": "UTC-5",
    "utc": "UTC",
}


@pytest.fixture
def no_system_zones():
    """As on Windows, and in the slim image."""
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    yield
    zoneinfo.reset_tzpath()


async def test_a_zone_is_found_by_what_people_type(world):
    for typed, zone in TYPED.items():
        await world.wait(60)
        reply = await world.ann.slash("settings", timezone=typed)
        assert en.TIME_ZONE(zone=zone) in reply.content.splitlines()


@pytest.mark.parametrize("typed", ["Atlantis", "usa", "UTC+15", "../etc/passwd", "/"])
async def test_a_text_that_names_no_single_zone_changes_nothing(world, typed):
    await world.ann.slash("settings", timezone="tokyo")
    before = (await world.ann.slash("settings")).content

    reply = await world.ann.slash("settings", timezone=typed, alerts=False)

    assert says(reply, Obstacle.UNKNOWN_ZONE)
    assert (await world.ann.slash("settings")).content == before


@pytest.mark.usefixtures("no_system_zones")
async def test_a_suggestion_shows_the_time_there_and_can_be_chosen(world):
    async with world.still_clock():
        offered = await world.ann.member.autocomplete(world.channel, "settings", "timezone", "tok")
        there = world.env.now().astimezone(zoneinfo.ZoneInfo("Asia/Tokyo"))

    assert offered[0]["name"] == f"Asia/Tokyo · {there:%H:%M}"
    await world.ann.slash("settings", timezone=offered[0]["value"])
    await world.restart()
    assert says(await world.ann.slash_in_dm("settings"), en.TIME_ZONE, zone="Asia/Tokyo")
