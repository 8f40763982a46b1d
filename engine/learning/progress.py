"""A solver's puzzle rating and streak."""

from dataclasses import dataclass, replace
from datetime import date
from math import ceil

_MOST_CHANGE = 32
_SPREAD = 400
"""As in Elo's system: a puzzle rated so much lower is solved ten times as often as it is missed."""


@dataclass(frozen=True)
class Progress:
    rating: int = 1000
    streak: int = 0
    last_day: int = 0
    """The ordinal of the latest daily puzzle that was solved."""

    def streak_on(self, today: date) -> int:
        """A streak lasts until a whole day has passed without its puzzle."""
        return self.streak if self.last_day >= today.toordinal() - 1 else 0

    def rated(self, puzzle_rating: int, *, solved: bool) -> "Progress":
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.rating) / _SPREAD))
        change = ceil(_MOST_CHANGE * abs(solved - expected))
        return replace(self, rating=self.rating + (change if solved else -change))

    def with_daily(self, day: date) -> "Progress":
        if day.toordinal() <= self.last_day:
            return self
        return replace(self, streak=self.streak_on(day) + 1, last_day=day.toordinal())
