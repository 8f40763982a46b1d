"""Swiss pairing. No pair meets twice, and nobody gets a second bye.

Among the pairings that this allows, each of these aims outranks all that follow it:

1. The later rounds can still be paired.
2. Nobody begins, or replies, three times running, or three times more than the other.
3. The bye goes to the lowest score.
4. Equal scores meet: the squares of the differences add up to the least.
5. Everyone begins when it is their turn to.
6. The upper half of a score group meets its lower half, in the order of seeding.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from engine.tournament import matching, standings
from engine.tournament.state import Pairing, Round, Tournament

MOST_ROUNDS = 15

_MUST = 3
"""A `_Player.due` this large must be granted, or the second aim above is broken."""
_PRECEDENCE = 2**24
"""Each aim weighs this many times the next, which is more than a round can cost under one aim."""


@dataclass(frozen=True)
class _Player:
    number: int
    half_points: int
    due: int
    """It is positive if they are due to begin, negative if due to reply, and larger if urgent."""


def rounds_for(entrants: int) -> int:
    """Gives the usual number of rounds: three, or enough to leave one perfect score at most.

    This many can always be paired, as long as the field stays the same.
    """
    return max(3, (entrants - 1).bit_length())


def pair(tournament: Tournament) -> Round | None:
    """Pairs the next round, with the leaders on the top board, or gives None if it cannot."""
    players = _ranked(tournament)
    size = len(players) + len(players) % 2
    pairs = matching.best(size, dict(_costs(tournament, players)), tournament.rounds_left - 1)
    if pairs is None:
        return None
    pairings: list[Pairing] = []
    bye = None
    for upper, lower in sorted(pairs):
        if lower == len(players):
            bye = players[upper].number
        else:
            pairings.append(_pairing(players[upper], players[lower], len(pairings) + 1))
    return Round(tuple(pairings), bye)


def _ranked(tournament: Tournament) -> list[_Player]:
    """Sorts the active entrants by points, then by seed."""
    points = standings.points(tournament)
    sides: dict[int, list[int]] = {number: [] for number in points}
    for paired in tournament.rounds:
        for first, second, _ in paired.pairings:
            sides[first].append(1)
            sides[second].append(-1)
    players = (_Player(n, int(2 * points[n]), _due(sides[n])) for n in tournament.active)
    return sorted(players, key=lambda player: -player.half_points)


def _due(sides: list[int]) -> int:
    """Computes `_Player.due`. `sides` has 1 for each game that the player began, otherwise -1."""
    if not sides:
        return 0
    balance, last = sum(sides), sides[-1]
    if abs(balance) < 2 and sides[-2:] == [last, last]:
        return -_MUST * last
    return -2 * balance or -last


def _costs(tournament: Tournament, players: list[_Player]) -> Iterator[tuple[matching.Pair, int]]:
    """Yields the cost of each legal pair of ranks.

    In an odd field, one more rank stands for the bye.
    """
    met = {frozenset((p.first, p.second)) for paired in tournament.rounds for p in paired.pairings}
    group_sizes = Counter(player.half_points for player in players)
    for (upper, one), (lower, other) in combinations(enumerate(players), 2):
        if frozenset((one.number, other.number)) in met:
            continue
        gap = one.half_points - other.half_points
        denied = min(abs(one.due), abs(other.due)) if one.due * other.due > 0 else 0
        ideal_distance = 1 if gap else group_sizes[one.half_points] // 2
        offset = lower - upper - ideal_distance
        yield (upper, lower), _cost(denied >= _MUST, 0, gap**2, denied, offset**2)
    if len(players) % 2:
        had_bye = {paired.bye for paired in tournament.rounds}
        for rank, player in enumerate(players):
            if player.number not in had_bye:
                offset = len(players) - 1 - rank
                yield (rank, len(players)), _cost(0, player.half_points, 0, 0, offset**2)


def _cost(*by_aim: int) -> int:
    total = 0
    for cost in by_aim:
        total = total * _PRECEDENCE + cost
    return total


def _pairing(upper: _Player, lower: _Player, board: int) -> Pairing:
    if upper.due != lower.due:
        upper_begins = upper.due > lower.due
    elif upper.due:
        upper_begins = upper.due > 0
    else:
        upper_begins = board % 2 == 1
    first, second = (upper, lower) if upper_begins else (lower, upper)
    return Pairing(first.number, second.number)
