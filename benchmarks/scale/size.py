"""How much is measured. Both sizes use the same rates, and give the same keys."""

from typing import NamedTuple


class Size(NamedTuple):
    games: int
    players: int
    deadlines: int
    entrants: int
    seconds: int
    """How long a case that has no end of its own goes on."""
    longest_deletion: int
    """The seconds for which a deletion is watched after its restart."""


FULL = Size(
    games=100_000, players=5_000, deadlines=10_000, entrants=128, seconds=15, longest_deletion=150
)
QUICK = Size(games=3_000, players=500, deadlines=500, entrants=8, seconds=3, longest_deletion=10)
SMALL = QUICK._replace(games=100, players=20)
"""The database with which the upgrade's memory is compared."""
