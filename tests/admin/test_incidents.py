"""When the admin is told of a trouble, over days of simulated time, and what is left out."""

import pytest

from bot.admin import discord_api
from bot.admin.alert_dms import AlertDm
from bot.admin.incidents import Incident, Incidents
from bot.settings import Settings
from bot.timing import Timing
from bot.troubles import Trouble
from engine.session.clock import DAY, HOUR, MINUTE

TIMING = Timing()


def messages(is_failing, seconds):
    """Gives the time of each message, and whether it tells of a beginning."""
    incidents, told = Incidents(), []
    for now in range(15, int(seconds), 15):
        incidents.note({Trouble.DATABASE: "mend it" if is_failing(now) else None}, now, TIMING.beat)
        for trouble in incidents.due(now, TIMING.calm):
            told.append((now, incidents.open[trouble].until is None))
            incidents.mark_told(trouble, now)
    return told


def test_a_trouble_of_one_beat_is_not_told():
    assert messages(lambda now: now % 30 == 0, HOUR) == []


def test_a_lasting_trouble_is_told_once_and_its_end_after_a_minute():
    assert messages(lambda now: now < 3 * DAY, 4 * DAY) == [(30, True), (3 * DAY + MINUTE, False)]


@pytest.mark.parametrize("period", [MINUTE, 5 * MINUTE, 65 * MINUTE, 7 * HOUR, 13 * HOUR])
def test_a_trouble_that_comes_and_goes_makes_at_most_six_messages_in_a_day(period):
    told = messages(lambda now: now < 5 * DAY and now % period < 45, 7 * DAY)
    assert [began for _, began in told] == [True, False] * (len(told) // 2)
    assert max(sum(0 <= at - start < DAY for at, _ in told) for start, _ in told) <= 6


async def test_an_alert_holds_no_secret_that_an_error_has_quoted(discord):
    settings = Settings(database_url="postgres://bot:a-long-password@127.0.0.1:1/games")
    incident = Incident(remedy=f"a-long-password or {discord.token} was refused.", since=0)
    discord_api.point_at_discord(settings)
    async with discord_api.rest_client(settings) as client:
        await AlertDm(Trouble.DATABASE, incident, settings).send(client, discord.world.owner.id)
    assert "[hidden] or [hidden] was refused." in discord.world.owner.dm.last_message.content
