"""What finished games add up to."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from engine.computer.level import Level
from engine.games.game import Outcome, Seat


class Result(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    LEVEL = "level"
    """Only between two players: they won together, or lost together."""

    @classmethod
    def of(cls, outcome: Outcome, seat: Seat | None) -> "Result":
        if outcome.drawn:
            return cls.DRAW
        return cls.WIN if seat in outcome.winners else cls.LOSS

    def against(self, other: "Result") -> "Result":
        """Between two players of one game."""
        return Result.LEVEL if self is other is not Result.DRAW else self


class Rating(NamedTuple):
    """The defaults are openskill's, spelt out because stored ratings are on their scale."""

    mu: float = 25.0
    sigma: float = 25.0 / 3

    @property
    def points(self) -> int:
        """Starts at 1000. A cautious estimate, so that a few lucky games do not top the list."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class RatingChange(NamedTuple):
    """In points."""

    before: int
    after: int


class Standing(NamedTuple):
    place: int
    """Equal ratings share a place."""
    user_id: int
    rating: int
    results: Counter[Result]


class Record(NamedTuple):
    """One player's results in one game on one server."""

    standing: Standing | None
    rated_players: int
    head_to_head: Mapping[int, Counter[Result]]
    """By rival, the one met most often first."""
    unrated: Counter[Result]
    against_computer: Mapping[Level, Counter[Result]]
    """The part of `unrated` that was played one against one."""
