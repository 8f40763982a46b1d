"""Reads a moment as people type it, such as "fri 8pm", "in 2h" or a Discord timestamp."""

import asyncio
import re
import unicodedata
from calendar import SUNDAY
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.locales import LANGUAGES
from bot.screens.refusals import Obstacle
from engine.refusal import Refusal

_LONGEST = 60
_MONTHS = 12
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_HALF_A_DAY = timedelta(hours=12)
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
_IN_UTC = re.compile(r" ?\b(utc|gmt)$")
_FROM_NOW = re.compile(r"^(in|vor) |( ago|後|前)$")
"""Without one of these words, "20h" could be a time of day as well as a duration."""
_MISREAD = re.compile(r"^in \d+:|^in .*[^\d:]\d+$|^\d+日(?!.*後)")
"""dateparser would take "in 1:30" and "in 1h30" for times of day, drop the 30 of "in 2 hours 30",
and take "15日" for 15 days from now."""
_SMALL_HOUR = r"(?<![\d:.])(0?[0-3]|12)([:.]\d\d)?( ?uhr)?"
_AFTER_MIDNIGHT = re.compile(
    rf"(night|evening|abend|夜)\D*{_SMALL_HOUR}(時|$)|{_SMALL_HOUR} (tonight|abends)"
    r"|(night|evening).*\d ?a\.?m|\d ?a\.?m.*(night|evening)|(?<!^at) midnight|midnight "
)
"""In "tonight 1" or "fri midnight", the hour may belong to the day after the one that is named."""
_BARE_HOUR = re.compile(r"(?<![\d:前後])[1-9]:\d\d(?![\d:]| ?([ap]\.?m|uhr))")
_NEXT = re.compile(r"^(next (?!week)|nächsten |次の)")
_WEEKDAY = r"(?:mo|tu|we|th|fr|sa|su|di|mi|do|so)[a-z]*\.?"
_NEXT_WEEK = re.compile(
    rf"^来週の?(?=.曜)|^(next week|nächste woche) (on |am )?(?={_WEEKDAY}( |$))"
)
_HOURS = "eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf"
_HALF_TO = re.compile(rf"\bhalb (1[0-2]|[1-9]|{_HOURS})\b( uhr)?(?!:)")
"""The German "halb 8" is 7:30 on a clock of twelve hours."""
_HALF_OF_THE_DAY = re.compile(r"\d [ap]m$")
_RESPELLINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"^in (half an hour|a half hour|einer halben stunde)$", "in 30 min"),
    (r"^in (a quarter of an hour|einer viertelstunde)$", "in 15 min"),
    (r"^in (an hour and a half|(anderthalb|eineinhalb) stunden)$", "in 90 min"),
    (_HALF_TO.pattern, lambda hour: f"{_hour_before(hour[1])}:30"),
    (rf"^(?:am |on )?({_WEEKDAY}) (next week|nächste woche)", r"\2 \1"),
    (r"(?<![\d:.])(\d\d?) ?uhr", r"\1:00"),
    (r"(\d\d?)\.(\d\d) ?uhr", r"\1:\2"),
    (r"^am ", ""),
    (r"tonight (?:at )?(\d\d?(?::\d\d)?)$", r"today \1 pm"),
    (r"(\d\d?:\d\d) tonight$", r"today \1 pm"),
    (r"^this (?=afternoon|evening)", "today "),
    (r"\b(?:afternoon|evening|night) (?:at )?(\d\d?:\d\d)$", r"\1 pm"),
    (r"abends? (?:um )?(\d\d?:\d\d)$|(\d\d?:\d\d) abends$", r"\1\2 pm"),
    (r"(?:morgens|früh) (?:um )?(\d\d?:\d\d)$|(\d\d?:\d\d) (?:morgens|früh)$", r"\1\2 am"),
    ("時半", "時30分"),
    ("時間半", "時間30分"),
    (r"(\d)時(?![\d間])", r"\1時00分"),
    ("今夜", "今日夜"),
    (r"の?(?:夜|午後) ?(0?\d|1[013-9]|2[0-3])時", lambda hour: f" {int(hour[1]) % 12 + 12}時"),
    (r"の?午前 ?(0?\d|1[01])時", lambda hour: f" {int(hour[1]) % 12}時"),
    ("曜(?!日)", "曜日"),
    (r"(\d日)(?=\d)", r"\1 "),
)
"""These are common ways to write a time that dateparser does not know, or misreads."""


class _Reading(NamedTuple):
    time: datetime
    has_time_of_day: bool


async def read(text: str, now: float, zone: str | None, language: str | None) -> float:
    """Gives the moment that someone in this time zone means. Raises `Refusal` rather than guess."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    if timestamp := _TIMESTAMP.fullmatch(text):
        return int(timestamp[1])
    text, is_utc = _IN_UTC.subn("", text)
    if len(text) > _LONGEST or _MISREAD.search(text) or _AFTER_MIDNIGHT.search(text):
        raise Refusal(Obstacle.TIME_UNREADABLE)
    local = UTC if is_utc else ZoneInfo(zone) if zone else None
    respelt = _respelt(text)
    if _HALF_TO.search(text) and not _HALF_OF_THE_DAY.search(respelt):
        return await asyncio.to_thread(_later_today, respelt, now, local)
    moment = await asyncio.to_thread(_moment, respelt, now, local)
    if language in ("en", None) and _BARE_HOUR.search(text) and "tonight" not in text:
        raise Refusal(Obstacle.TIME_AM_OR_PM)
    return moment


def _respelt(text: str) -> str:
    for pattern, replacement in _RESPELLINGS:
        text = re.sub(pattern, replacement, text)
    return text.strip()


def _hour_before(hour: str) -> int:
    words = _HOURS.split("|")
    return (int(hour) - 1 if hour.isdigit() else words.index(hour)) or len(words)


def _later_today(text: str, now: float, zone: tzinfo | None) -> float:
    """Reads a time without am or pm. It is refused unless now is between today's two."""
    moment = _moment(f"{text} pm", now, zone)
    if not 0 < moment - now < _HALF_A_DAY.total_seconds():
        raise Refusal(Obstacle.TIME_AM_OR_PM)
    return moment


def _moment(text: str, now: float, zone: tzinfo | None) -> float:
    """Parses the text from several bases, as dateparser does not say what kind of text it is."""
    text, is_next = _NEXT.subn("", text)
    base = datetime.fromtimestamp(int(now), zone or UTC).replace(tzinfo=None)
    text, is_next_week = _NEXT_WEEK.subn("", text)
    if is_next_week:  # Seen from this week's Sunday, the next such weekday is in next week.
        base, is_next = base + timedelta(days=SUNDAY - base.weekday()), True
    time, has_time_of_day = _reading(text, base)
    if time.tzinfo:
        raise Refusal(Obstacle.TIME_NAMES_A_ZONE)
    second = timedelta(seconds=1)
    is_duration = _reading(text, base + second).time == time + second
    if is_duration and _FROM_NOW.search(text):
        return now + (time - base).total_seconds()
    if is_duration or not has_time_of_day:
        raise Refusal(Obstacle.TIME_OF_DAY_MISSING)
    if zone is None:
        raise Refusal(Obstacle.TIME_NEEDS_A_ZONE)
    # dateparser moves a time that has passed to the next day, but never into the next month.
    midnight = base.replace(hour=0, minute=0, second=0)
    if _reading(text, midnight).time != time:
        time = _reading(text, midnight + _DAY).time
    # To dateparser, a Friday's "fri 8pm" is a week away even while that evening is still to come.
    if time > base + _WEEK and not is_next:
        today = time - _WEEK
        time = today if _reading(text, base - _DAY).time == today else time
    return _on_the_clock(time, zone)


def _reading(text: str, base: datetime) -> _Reading:
    from dateparser.date import DateDataParser  # Most bots never need it, and it takes memory.

    parser = DateDataParser(
        languages=list(LANGUAGES),
        settings={
            "RELATIVE_BASE": base,
            "TIMEZONE": "UTC",
            "DATE_ORDER": _date_order(text),
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
            "PARSERS": ["relative-time", "absolute-time"],
        },
    )
    found = parser.get_date_data(text)
    if found.date_obj is None:
        raise Refusal(Obstacle.TIME_UNREADABLE)
    return _Reading(found.date_obj, found.period == "time")


def _date_order(text: str) -> str:
    """A date with dots has its day first. With slashes or dashes, only the numbers can tell."""
    if re.search(r"\d{4}[-/.]\d|\d月", text):
        return "YMD"
    if numbers := re.search(r"(\d+)[/-](\d+)", text):
        first, second = map(int, numbers.groups())
        if first != second and max(first, second) <= _MONTHS:
            raise Refusal(Obstacle.TIME_DAY_OR_MONTH)
        return "MDY" if second > first else "DMY"
    return "DMY"


def _on_the_clock(time: datetime, zone: tzinfo) -> float:
    """Refuses a time that a change of the clocks skips or repeats."""
    first, second = (time.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
    if first != second:
        raise Refusal(Obstacle.TIME_REPEATED if first < second else Obstacle.TIME_SKIPPED)
    return first
