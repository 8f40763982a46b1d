"""What finished games add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.games.game import Outcome, Seat


class Result(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @classmethod
    def of(cls, outcome: Outcome, seat: Seat | None) -> "Result":
        if outcome.drawn:
            return cls.DRAW
        return cls.WIN if seat in outcome.winners else cls.LOSS

    def against(self, other: "Result") -> "Result":
        """Between two players of one game. Those who win or lose together are level."""
        return Result.DRAW if self is other else self


class Standing(NamedTuple):
    place: int
    """Equal ratings share a place."""
    user_id: int
    rating: int
    """Starts at 1000. A cautious estimate, so that a few lucky games do not top the list."""
    results: Counter[Result]


class Record(NamedTuple):
    """One player's results in one game on one server."""

    standings: Sequence[Standing]
    head_to_head: Mapping[int, Counter[Result]]
    unrated: Counter[Result]
