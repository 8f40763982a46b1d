"""Elo's rating of a player who meets opponents of a fixed strength: puzzles, or the computer."""

from typing import NamedTuple

START = 1000
_MOST_CHANGE = 32
_SPREAD = 400
"""An opponent rated so much lower is beaten ten times as often as they win."""


class DatedRating(NamedTuple):
    """A rating as it was at one time."""

    at: float
    rating: int


def change(rating: int, opponent: int, score: float) -> float:
    """Gives the unrounded change for a score of 1 (won), 0.5 (drawn) or 0 (lost)."""
    expected: float = 1 / (1 + 10 ** ((opponent - rating) / _SPREAD))
    return _MOST_CHANGE * (score - expected)
