"""What finished games add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.computer.level import Level
from engine.games.game import Outcome, Seat


class Result(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    LEVEL = "level"
    """Two players won together or lost together. It is never one player's result."""

    @classmethod
    def of(cls, outcome: Outcome, seat: Seat | None) -> "Result":
        if outcome.drawn:
            return cls.DRAW
        return cls.WIN if seat in outcome.winners else cls.LOSS

    def against(self, other: "Result") -> "Result":
        """Gives the result against another player of the same game, whose own is `other`."""
        return Result.LEVEL if self is other is not Result.DRAW else self


class Unrated(StrEnum):
    """Why a game between members of a server was not rated."""

    CASUAL = "casual"
    TOO_SHORT = "too_short"
    TOO_OFTEN = "too_often"


class Rating(NamedTuple):
    """A player's skill. The defaults are openskill's, spelt out as stored ratings rely on them."""

    mu: float = 25.0
    sigma: float = 25.0 / 3

    @property
    def points(self) -> int:
        """Gives a cautious estimate that starts at 1000, so that luck does not top the list."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def rate(before: Sequence[Rating], results: Sequence[Result]) -> Sequence[Rating]:
    """Computes the ratings after one game."""
    from openskill.models import PlackettLuce  # Slow to import, and not needed to start.

    # A loss for all would count as a draw, which makes a cautious estimate rise.
    if len(before) < 2 or all(result is Result.LOSS for result in results):
        return before
    model = PlackettLuce(*Rating())
    teams = [[model.rating(*rating)] for rating in before]
    ranks = [float(result is Result.LOSS) for result in results]
    return [Rating(new.mu, new.sigma) for (new,) in model.rate(teams, ranks=ranks)]


class RatingChange(NamedTuple):
    """A rating before and after a game, in points."""

    before: int
    after: int


class Standing(NamedTuple):
    place: int | None
    """Equal ratings share a place. None for someone who is not on the leaderboard."""
    user_id: int
    rating: int
    results: Counter[Result]


class Record(NamedTuple):
    """One player's results in one game on one server."""

    standing: Standing | None
    rated_players: int
    head_to_head: Mapping[int, Counter[Result]]
    """The results against each rival, beginning with the one met most often."""
    unrated: Counter[Result]
    against_computer: Mapping[Level, Counter[Result]]
    """The part of `unrated` that was played one against one."""
