"""A tournament's start, as people type it."""

import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.interactions import moments
from bot.screens.refusals import Obstacle
from engine.refusal import Refusal

BERLIN = "Europe/Berlin"


def in_berlin(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(BERLIN)).timestamp()


SATURDAY = in_berlin("2027-01-02 14:07")
MEANT = {
    "01-02 20:00": "20:00|8pm|8 PM|8:00 pm|sat 8pm|tonight 8pm|19:00 UTC|Jan 2 20:00|20 Uhr"
    "|20.00 Uhr|um 20 Uhr|heute 20 Uhr|Samstag 20:00|20時|午後8時|今日20時|土曜20時|２０：００"
    "|tonight 8:00|heute abend 8 Uhr|heute Abend 20 Uhr|8 Uhr abends|今夜8時|今夜20時",
    "01-02 20:30": "20時半|20時30分|20:30 Uhr|8:30pm|20.30|8:30 tonight|this evening 8:30",
    "01-02 16:07": "in 2h|in 2 hours|in 120 min|in 2 Stunden|in 2 Std|2時間後",
    "01-02 14:37": "in half an hour|in einer halben Stunde|30分後",
    "01-02 15:37": "in an hour and a half|in anderthalb Stunden|1時間半後",
    "01-02 19:30": "halb 8|um halb acht|heute halb 8 Uhr|heute Abend um halb 8",
    "01-03 07:30": "morgen früh halb 8|halb 8 morgens",
    "01-08 19:30": "来週金曜19時半|来週の金曜日の19時半|next week fri 7:30pm|Friday next week 19:30"
    "|nächste Woche Freitag halb 8 abends",
    "01-10 20:00": "来週日曜20時",
    "01-02 00:30": "today 00:30",
    "01-03 00:00": "midnight|at midnight",
    "01-03 00:30": "00:30|12:30am",
    "01-03 09:00": "09:00|9am|9 Uhr|9:00|明日9時|明日の午前9時",
    "01-03 20:00": "tomorrow at 8pm|morgen um 20 Uhr|明日の20時|明日の夜8時|明日午後8時"
    "|tomorrow evening 8:00|tomorrow night at 8:00|tomorrow evening 20:00",
    "01-03 15:00": "tomorrow afternoon 3:00",
    "01-05 14:07": "in 3 days|in 3 Tagen|3日後",
    "01-08 20:00": "fri 8pm|Friday 20:00|Freitag 20 Uhr|Fr. 20 Uhr|金曜 20時|金曜日の20時",
    "01-09 09:00": "sat 9am",
    "01-09 20:00": "next saturday 8pm|nächsten Samstag 20 Uhr|次の土曜20時",
    "03-05 19:30": "2027-03-05 19:30|2027-03-05T19:30|2027/3/5 19:30|March 5 7:30pm|5.3. 19:30"
    "|5.3.2027 19:30|am 5. März um 19:30|3月5日19時半|2027年3月5日 19時30分|<t:1804271400:F>"
    "|<t:1804271400>",
    "03-25 19:30": "25/3 19:30|3/25 19:30",
    "03-28 20:00": "2027-03-28 20:00",
}


@pytest.mark.parametrize(
    ("text", "meant"), [(one, meant) for meant, all_ in MEANT.items() for one in all_.split("|")]
)
async def test_it_is_read_in_the_typists_zone(text, meant):
    assert await moments.read(text, SATURDAY, BERLIN, "de") == in_berlin(f"2027-{meant}")


async def test_today_is_the_typists_own_day():
    sunday_in_auckland = await moments.read("today 8pm", SATURDAY, "Pacific/Auckland", "en")
    assert sunday_in_auckland == in_berlin("2027-01-03 08:00")


@pytest.mark.parametrize(
    ("today", "tomorrow"), [("2027-01-31", "2027-02-01"), ("2027-12-31", "2028-01-01")]
)
@pytest.mark.parametrize("text", ["12:00", "noon", "um 12 Uhr", "12時"])
async def test_a_time_that_has_passed_is_tomorrow_s_in_a_new_month_too(text, today, tomorrow):
    evening = in_berlin(f"{today} 21:07")
    assert await moments.read(text, evening, BERLIN, "de") == in_berlin(f"{tomorrow} 12:00")


async def test_next_week_s_friday_is_not_the_coming_one():
    monday = in_berlin("2027-01-04 14:07")
    assert await moments.read("来週金曜20時", monday, BERLIN, "ja") == in_berlin("2027-01-15 20:00")


async def test_a_duration_needs_no_zone_and_is_not_bent_by_a_change_of_the_clocks():
    night = in_berlin("2027-03-28 01:00")
    for zone in (None, BERLIN):
        assert await moments.read("in 2h", night, zone, "en") == night + 7200


REFUSED = {
    Obstacle.TIME_UNREADABLE: "|soonish|25:00|2027-02-30 10:00|a\0b|in 99999999999 days|<t:x>"
    "|in 1:30|in 1h30|in 2 hours 30|in 3 days at 8|in 3 Tagen 20.30|in 1h30 UTC|15日20時"
    "|tonight 1|tonight 12:30|12:30 tonight|tomorrow night 1:00|heute abend 12 Uhr|12 Uhr abends"
    "|tonight 1am|1am tonight|tomorrow night at 12:30 am|fri midnight|midnight tonight"
    "|今夜0時|夜2時半|" + "1 " * 3000,
    Obstacle.TIME_OF_DAY_MISSING: "8|fri|tomorrow|tomorrow 8|2027-03-05|morgen|明日"
    "|20h|tomorrow 20h|来週金曜",
    Obstacle.TIME_AM_OR_PM: "8:30|fri 7:00|Freitag halb 8|halb 1",
    Obstacle.TIME_DAY_OR_MONTH: "3/5 19:30|03/05/2027 19:30",
    Obstacle.TIME_NAMES_A_ZONE: "8pm EST|20:00 IST|20:00 UTC+2",
    Obstacle.TIME_SKIPPED: "2027-03-28 02:30",
    Obstacle.TIME_REPEATED: "2027-10-31 02:30",
}


@pytest.mark.parametrize("cause", REFUSED, ids=lambda cause: cause.name)
async def test_what_is_in_doubt_is_refused_with_its_cause(cause):
    for text in REFUSED[cause].split("|"):
        with pytest.raises(Refusal) as refused:
            await moments.read(text, SATURDAY, BERLIN, "en")
        assert refused.value.reason is cause, text


def test_the_library_is_not_loaded_until_it_is_needed():
    script = "import sys, bot.app; sys.exit('dateparser' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
