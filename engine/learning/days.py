"""A solver's own days, by which their daily puzzle changes and their streak is counted."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

ONE_DAY = timedelta(days=1)


class Hold(NamedTuple):
    """The day on which someone last changed their time zone, and when it was to end."""

    day: date = date.min
    until: float = 0


NO_HOLD = Hold()


class Calendar(NamedTuple):
    """After a change of zone, the present day lasts at least as long as it would have.

    So a change neither brings the next day forward, nor brings back one that is over.
    """

    zone: tzinfo = UTC
    hold: Hold = NO_HOLD

    def day_at(self, now: float) -> date:
        if now < self.hold.until:
            return self.hold.day
        return max(self.hold.day, datetime.fromtimestamp(now, self.zone).date())

    def end_of(self, day: date) -> float:
        midnight = datetime.combine(day + ONE_DAY, time(), self.zone).timestamp()
        return max(midnight, self.hold.until) if day >= self.hold.day else midnight

    def start_of(self, day: date) -> float:
        if day == self.hold.day:
            return self.hold.until - ONE_DAY.total_seconds()
        return self.end_of(day - ONE_DAY)

    def held_at(self, now: float) -> Hold:
        today = self.day_at(now)
        return Hold(today, self.end_of(today))
