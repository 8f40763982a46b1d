"""A solver's puzzle rating and streak."""

from dataclasses import dataclass, replace
from datetime import date
from math import ceil

from engine import elo
from engine.learning.days import NO_HOLD, Hold


@dataclass(frozen=True)
class Progress:
    rating: int = elo.START
    streak: int = 0
    last_day: int = 0
    """The ordinal of the latest daily puzzle that was solved."""
    hold: Hold = NO_HOLD

    def streak_on(self, today: date) -> int:
        """Gives the streak on that day.

        A streak lasts until a whole day has passed without its puzzle.
        """
        return self.streak if self.last_day >= today.toordinal() - 1 else 0

    def rated(self, puzzle_rating: int, *, solved: bool) -> "Progress":
        change = ceil(abs(elo.change(self.rating, puzzle_rating, solved)))
        return replace(self, rating=self.rating + (change if solved else -change))

    def with_daily(self, day: date) -> "Progress":
        if day.toordinal() <= self.last_day:
            return self
        return replace(self, streak=self.streak_on(day) + 1, last_day=day.toordinal())
