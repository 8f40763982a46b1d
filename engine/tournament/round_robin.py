"""Everyone meets everyone once, by the Berger tables (FIDE Handbook C.05, annex 1)."""

from collections.abc import Iterator

from engine.tournament.state import Pairing, Round, Tournament


def rounds_for(entrants: int) -> int:
    return entrants if entrants % 2 else entrants - 1


def pair(tournament: Tournament) -> Round:
    """Pairs the next round.

    Whoever has withdrawn forfeits their game, and is not named for a bye.
    """
    seeds = [entrant.number for entrant in tournament.entrants]
    active = set(tournament.active)
    pairs = list(_berger_round(len(seeds), len(tournament.rounds)))
    # An odd field has no last seed, so that seed's opponent on the top board has the bye.
    bye = seeds[min(pairs.pop(0))] if len(seeds) % 2 else None
    scheduled = (Pairing(seeds[first], seeds[second]) for first, second in pairs)
    pairings = tuple(one._replace(result=one.forfeit(active)) for one in scheduled)
    return Round(pairings, bye if bye in active else None)


def _berger_round(entrants: int, index: int) -> Iterator[tuple[int, int]]:
    """Seeds and rounds count from 0. The last seed keeps the top board, and the others rotate."""
    last = rounds_for(entrants)
    boards = (last + 1) // 2
    top = index * boards % last
    yield (last, top) if index % 2 else (top, last)
    for board in range(1, boards):
        yield (top + board) % last, (top - board) % last
