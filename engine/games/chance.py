"""Chance is passed in and written down, so that a game replays from its log."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Chance(Protocol):
    """A source of random numbers. `random.Random` and `random.SystemRandom` both fit."""

    def randrange(self, stop: int, /) -> int: ...


def pick(chance: Chance, choices: Sequence[T]) -> T:
    return choices[chance.randrange(len(choices))]


class Recorded:
    """Passes on the numbers of another source, and keeps them."""

    def __init__(self, source: Chance) -> None:
        self._source = source
        self.draws: list[int] = []

    def randrange(self, stop: int, /) -> int:
        self.draws.append(self._source.randrange(stop))
        return self.draws[-1]


class Replayed:
    """Gives out numbers that were recorded earlier."""

    def __init__(self, draws: Iterable[int]) -> None:
        self._draws = iter(draws)

    def randrange(self, stop: int, /) -> int:
        return next(self._draws)
