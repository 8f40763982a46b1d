"""How much is measured. Both scales use the same rates, and give the same figures."""

from typing import NamedTuple

Figures = dict[str, float]

MOVES_PER_SECOND = 25


class Scale(NamedTuple):
    slices: int
    moves_per_slice: int
    daily_moves: int
    latency_seconds: int
    computer_seconds: int
    starts: int
    overload_seconds: int
    overload_games: int


FULL = Scale(
    slices=10,
    moves_per_slice=50,
    daily_moves=100,
    latency_seconds=40,
    computer_seconds=20,
    starts=3,
    overload_seconds=20,
    overload_games=1_000,
)
QUICK = Scale(
    slices=1,
    moves_per_slice=50,
    daily_moves=10,
    latency_seconds=2,
    computer_seconds=1,
    starts=1,
    overload_seconds=1,
    overload_games=100,
)
