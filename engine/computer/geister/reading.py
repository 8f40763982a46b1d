"""Turns tells into a belief, allowing for players who bluff and players who do not.

Each temperament reads the same tells its own way. The kinds of the captured ghosts show which
reading has been right so far, so a player who bluffs is soon read as one.
"""

from collections.abc import Sequence
from itertools import combinations
from math import exp, prod, sqrt, tanh
from typing import NamedTuple

from engine.computer.geister.belief import Belief, World
from engine.computer.geister.grid import CELLS
from engine.computer.geister.tells import Replay, Tell, Tells
from engine.games.game import Seat
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind
from engine.games.geister.view import View

_SET_UPS = {
    sum(1 << ghost for ghost in good): good
    for good in combinations(range(2 * GHOSTS_OF_A_KIND), GHOSTS_OF_A_KIND)
}

_EVERYONE = {Tell.RAN: 0.7, Tell.DAWDLED: -1.6, Tell.DECLINED: -6.0}
_SUREST_HUNCH = 4.5
"""Caps the log-odds that habits can give, since anybody may bluff once."""


class Temperament(NamedTuple):
    prior: float
    """How common this way of playing is."""
    habits: dict[Tell, float]
    """What each tell adds to the log-odds that a ghost is good."""

    def odds(self, tells: Tells) -> float:
        hunch = _SUREST_HUNCH * tanh(_weighed(tells, self.habits) / _SUREST_HUNCH)
        return exp(hunch + _weighed(tells, _EVERYONE))


CAREFUL = Temperament(
    0.35,
    {
        Tell.APPROACHED: -2.2,
        Tell.LURED: -2.2,
        Tell.DARED: -2.0,
        Tell.STAYED: -0.8,
        Tell.FLED: 1.7,
        Tell.CAPTURED_SAFELY: 1.0,
    },
)
"""Never lets a good ghost be captured, and does not mind about the bad ones."""

BAITING = Temperament(
    0.45,
    {
        Tell.APPROACHED: -0.6,
        Tell.LURED: -2.8,
        Tell.DARED: -1.6,
        Tell.STAYED: -0.3,
        Tell.FLED: 1.2,
        Tell.CAPTURED_SAFELY: 1.2,
        Tell.ADVANCED: -0.65,
        Tell.INVADED: 1.1,
    },
)
"""Sends the bad ghosts ahead, and keeps the good ones back until they can go all the way."""

DARING = Temperament(
    0.1,
    {Tell.APPROACHED: 0.7, Tell.DARED: 0.4, Tell.STAYED: 0.4, Tell.ADVANCED: 0.5},
)
"""Leads with the good ghosts, from haste or as a bluff."""

INSCRUTABLE = Temperament(0.1, {})

TEMPERAMENTS = (CAREFUL, BAITING, DARING, INSCRUTABLE)


def read(view: View, replay: Replay, seat: Seat, temperaments: Sequence[Temperament]) -> Belief:
    """What the opponent of `seat` can believe of its ghosts, numbered as the view lists them."""
    shown, graveyard = view.kinds_of(seat), view.graveyards[seat]
    on_board = [replay.ghosts[seat].get(CELLS[square], Tells()) for square in shown]
    captured = (replay.graveyards[seat] + [Tells()] * len(graveyard))[: len(graveyard)]
    known = [
        Kind.BAD if tells[Tell.UNMASKED] else None if seat == view.seat else kind
        for tells, kind in zip(on_board, shown.values(), strict=True)
    ]
    weights = dict.fromkeys(_worlds([*known, *graveyard]), 0.0)
    for temperament in temperaments:
        odds = [temperament.odds(tells) for tells in on_board + captured]
        fits = {world: prod([odds[ghost] for ghost in good]) for world, good in _SET_UPS.items()}
        scale = temperament.prior / sum(fits.values())
        for world in weights:
            weights[world] += fits[world] * scale
    present = (1 << len(shown)) - 1
    return Belief(
        {world & present: weight for world, weight in weights.items()}, list(range(len(shown)))
    )


def truth(view: View, seat: Seat) -> Belief:
    """What a player knows of its own ghosts."""
    kinds = list(view.kinds_of(seat).values())
    return Belief({_those(kinds, Kind.GOOD): 1.0}, list(range(len(kinds))))


def _worlds(known: Sequence[Kind | None]) -> list[World]:
    good, bad = _those(known, Kind.GOOD), _those(known, Kind.BAD)
    return [world for world in _SET_UPS if world & (good | bad) == good]


def _those(kinds: Sequence[Kind | None], wanted: Kind) -> int:
    return sum(1 << ghost for ghost, kind in enumerate(kinds) if kind is wanted)


def _weighed(tells: Tells, weights: dict[Tell, float]) -> float:
    # A habit tells less each time it is repeated, but every step forward counts.
    return sum(
        weight * (tells[tell] if tell is Tell.ADVANCED else sqrt(tells[tell]))
        for tell, weight in weights.items()
    )
