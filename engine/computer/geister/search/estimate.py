"""Judges a position without looking ahead."""

from math import tanh

from engine.computer.geister.search.formation import Formation

_CERTAINTY = 0.9
"""No estimate counts as much as an ending."""
_RUN = 0.85
"""A good ghost that is ahead of the guards gets out this often."""


def estimate(mover: Formation, other: Formation) -> float:
    """Estimates the chance that `mover`, who is on turn, wins, less that of a loss."""
    lead = (
        mover.worth
        + mover.left_pressure * other.left_weakness
        + mover.right_pressure * other.right_weakness
        - other.worth
        - other.left_pressure * mover.left_weakness
        - other.right_pressure * mover.right_weakness
    )
    if mover.baits & other.reach:
        lead += mover.team.side.worths.bait
    if other.baits & mover.reach:
        lead -= other.team.side.worths.bait
    if mover.mask & other.gaps or other.mask & mover.late_gaps:
        return _CERTAINTY * _race(mover, other, tanh(lead))
    return _CERTAINTY * tanh(lead)


def _race(mover: Formation, other: Formation, otherwise: float) -> float:
    """The runner who arrives second matters only if the first one turns out bad."""
    steps, wins = mover.runner(other.gaps)
    other_steps, loses = other.runner(mover.late_gaps)
    wins, loses = wins * _RUN, loses * _RUN
    neither = (1 - wins) * (1 - loses) * otherwise
    if steps <= other_steps:
        return wins - (1 - wins) * loses + neither
    return (1 - loses) * wins - loses + neither
