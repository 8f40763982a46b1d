"""Ranks the entrants by points, then Buchholz, then Sonneborn-Berger.

Unplayed games count as in FIDE's tie-break regulations (Handbook C.07) of 1 March 2026. A void
game counts as one that both forfeited.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from engine.tournament.state import PairingResult, System, Tournament

_WIN, _DRAW, _LOSS = 1.0, 0.5, 0.0
_POINTS = {
    PairingResult.FIRST_WON: (_WIN, _LOSS),
    PairingResult.SECOND_WON: (_LOSS, _WIN),
    PairingResult.DRAW: (_DRAW, _DRAW),
    PairingResult.FIRST_ABSENT: (_LOSS, _WIN),
    PairingResult.SECOND_ABSENT: (_WIN, _LOSS),
    PairingResult.BOTH_ABSENT: (_LOSS, _LOSS),
    PairingResult.VOID: (_LOSS, _LOSS),
}
_PLAYED = {PairingResult.FIRST_WON, PairingResult.SECOND_WON, PairingResult.DRAW}


@dataclass(frozen=True)
class TournamentStanding:
    """One entrant's row in the standings. Its floats are multiples of a quarter, and so exact."""

    place: int
    """Shared by those who are level on all three figures: 1, 2, 2, 4."""
    number: int
    points: float
    buchholz: float
    sonneborn_berger: float
    withdrawn: bool


class _Score(NamedTuple):
    """One entrant's round."""

    points: float
    opponent: int | None
    played: bool


class _Figures(NamedTuple):
    points: float
    buchholz: float
    sonneborn_berger: float


def standings(tournament: Tournament) -> tuple[TournamentStanding, ...]:
    """Ranks the entrants, best first and by seed within a place. Running games do not count."""
    figures = dict(_figures(tournament))
    ranked = sorted(tournament.entrants, key=lambda e: figures[e.number], reverse=True)
    ordered = [figures[entrant.number] for entrant in ranked]
    return tuple(
        TournamentStanding(ordered.index(own) + 1, entrant.number, *own, entrant.withdrawn)
        for entrant, own in zip(ranked, ordered, strict=True)
    )


def points(tournament: Tournament) -> dict[int, float]:
    """Each entrant's points, by their number."""
    return {number: _total(scores) for number, scores in _scores(tournament).items()}


def _figures(tournament: Tournament) -> Iterator[tuple[int, _Figures]]:
    swiss = tournament.system is System.SWISS
    scores = _scores(tournament)
    worth = {number: _adjusted(own) if swiss else _total(own) for number, own in scores.items()}
    all_drawn = _DRAW * len(tournament.rounds)
    for number, own in scores.items():
        total, buchholz, sonneborn_berger = _total(own), 0.0, 0.0
        for score in own:
            if swiss and not score.played:
                # Article 16.4: as if against a dummy who has one's own points, up to a limit.
                limit = all_drawn if score.opponent is None else worth[score.opponent]
                opposition = min(total, limit)
            else:
                opposition = 0 if score.opponent is None else worth[score.opponent]
            buchholz += opposition
            sonneborn_berger += opposition * score.points
        yield number, _Figures(total, buchholz, sonneborn_berger)


def _adjusted(scores: list[_Score]) -> float:
    """Article 16.3: to their opponents, the rounds missed after dropping out count as draws."""
    since_dropping_out = takewhile(lambda s: not (s.played or s.points), reversed(scores))
    return _total(scores) + _DRAW * sum(score.opponent is None for score in since_dropping_out)


def _total(scores: list[_Score]) -> float:
    return sum((score.points for score in scores), 0.0)


def _scores(tournament: Tournament) -> dict[int, list[_Score]]:
    scores: dict[int, list[_Score]] = {entrant.number: [] for entrant in tournament.entrants}
    for paired in tournament.rounds:
        for first, second, result in paired.pairings:
            if result is not None:
                to_first, to_second = _POINTS[result]
                scores[first].append(_Score(to_first, second, result in _PLAYED))
                scores[second].append(_Score(to_second, first, result in _PLAYED))
        seated = {number for p in paired.pairings for number in (p.first, p.second)}
        for number in scores.keys() - seated:
            scores[number].append(_Score(_WIN if number == paired.bye else _LOSS, None, False))
    return scores
