"""Pairs off the vertices 0 to `size` - 1 at the least cost, leaving pairs for later rounds.

The cheapest matching alone can be a dead end: after three rounds among six players, those who
have yet to meet may form two triangles, which cannot be paired off.
"""

from collections.abc import Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import islice

Pair = tuple[int, int]
"""Two vertices, of which the lower comes first."""

# Whether later rounds can be paired is NP-complete, so the search is cut off.
_MOST_CANDIDATES = 20
_MOST_STEPS = 2000


def best(size: int, costs: Mapping[Pair, int], later_rounds: int) -> frozenset[Pair] | None:
    """Finds a perfect matching of the pairs in `costs`, or None if they have none.

    It is the cheapest that was found to leave enough for the later rounds, or else the cheapest.
    """
    # Drop-outs can leave someone with fewer opponents than rounds.
    later_rounds = min(later_rounds, min(map(len, _neighbours(size, costs))) - 1)
    cheapest = None
    for candidate in islice(_cheapest_first(size, costs), _MOST_CANDIDATES):
        if _can_pair(_neighbours(size, costs.keys() - candidate), later_rounds):
            return candidate
        cheapest = cheapest or candidate
    return cheapest


def _cheapest_first(size: int, costs: Mapping[Pair, int]) -> Iterator[frozenset[Pair]]:
    """Yields every perfect matching once, the cheapest first, by Murty's method."""
    queue: list[tuple[int, list[Pair], Mapping[Pair, int]]] = []

    def add_cheapest_of(allowed: Mapping[Pair, int]) -> None:
        pairs = _cheapest(allowed)
        if 2 * len(pairs) == size:
            heappush(queue, (sum(costs[pair] for pair in pairs), pairs, allowed))

    add_cheapest_of(costs)
    while queue:
        _, pairs, allowed = heappop(queue)
        yield frozenset(pairs)
        for pair in pairs:
            add_cheapest_of({p: cost for p, cost in allowed.items() if p != pair})
            allowed = {p: c for p, c in allowed.items() if p == pair or set(p).isdisjoint(pair)}


def _cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """Finds the cheapest of the matchings that have the most pairs."""
    import networkx  # Here, because it takes 28 MB that a bot without a Swiss never needs.

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))


def _can_pair(unmet: list[set[int]], rounds: int) -> bool:
    """Tells whether a search finds that many perfect matchings with no pair in common."""
    # Dirac's theorem: there is always one while each vertex can still meet half of the field.
    if not rounds or min(map(len, unmet)) - (rounds - 1) >= len(unmet) / 2:
        return True
    everyone = frozenset(range(len(unmet)))
    steps = 0

    def search(waiting: frozenset[int], rounds: int) -> bool:
        nonlocal steps
        if not waiting:
            return rounds == 1 or search(everyone, rounds - 1)
        steps += 1
        if steps > _MOST_STEPS:
            return False
        one = min(waiting, key=lambda vertex: (len(unmet[vertex] & waiting), vertex))
        for other in sorted(unmet[one] & waiting):
            unmet[one].remove(other)
            unmet[other].remove(one)
            found = search(waiting - {one, other}, rounds)
            unmet[one].add(other)
            unmet[other].add(one)
            if found:
                return True
        return False

    return search(everyone, rounds)


def _neighbours(size: int, pairs: Iterable[Pair]) -> list[set[int]]:
    neighbours: list[set[int]] = [set() for _ in range(size)]
    for one, other in pairs:
        neighbours[one].add(other)
        neighbours[other].add(one)
    return neighbours
