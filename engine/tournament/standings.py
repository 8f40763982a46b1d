"""Ranks the entrants by points, then Buchholz, then Sonneborn-Berger.

Unplayed games count as in FIDE's tie-break regulations (Handbook C.07) of 1 March 2026. A void
game counts as one that both forfeited. As in FIDE's rules for round robins, whoever leaves one
with fewer than half of their games played is left out, and so are all results against them.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from engine.tournament.state import PairingResult, System, Tournament, TournamentEnding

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
_MEDALS = 3


@dataclass(frozen=True)
class TournamentStanding:
    """One entrant's row in the standings. Its floats are multiples of a quarter, and so exact."""

    place: int
    """It is shared by those who are level on all three figures: 1, 2, 2, 4."""
    number: int
    points: float
    buchholz: float
    sonneborn_berger: float
    withdrawn: bool
    medal: int | None
    """This is 1 to 3 for gold to bronze. It differs from the place if someone ahead earns none."""


class _Score(NamedTuple):
    """One entrant's round."""

    points: float
    opponent: int | None
    played: bool


class _Figures(NamedTuple):
    points: float
    buchholz: float
    sonneborn_berger: float


def standings(
    tournament: Tournament, barred: Collection[int] = ()
) -> tuple[TournamentStanding, ...]:
    """Ranks the entrants, best first and by seed within a place. Running games do not count.

    A completed tournament has medals, for the best of those who have points, have played half of
    their games and are not `barred`.
    """
    scores = _without(_scores(tournament), left_out(tournament))
    figures = dict(_figures(tournament, scores))
    places = _places(figures)
    completed = tournament.ending is TournamentEnding.COMPLETED
    eligible = {
        number: own
        for number, own in figures.items()
        if completed and own.points and number not in barred and _played_half(scores[number])
    }
    medals = {number: place for number, place in _places(eligible).items() if place <= _MEDALS}
    active = set(tournament.active)
    return tuple(
        TournamentStanding(
            place, number, *figures[number], number not in active, medals.get(number)
        )
        for number, place in places.items()
    )


def left_out(tournament: Tournament) -> list[int]:
    """Lists those who have left a round robin before playing half of their games.

    A game that is still running counts as played, since it may yet be.
    """
    withdrawn = [entrant.number for entrant in tournament.entrants if entrant.withdrawn]
    if tournament.system is not System.ROUND_ROBIN or not withdrawn:
        return []
    played = Counter(
        number
        for paired in tournament.rounds
        for first, second, result in paired.pairings
        if result is None or result in _PLAYED
        for number in (first, second)
    )
    return [number for number in withdrawn if 2 * played[number] < len(tournament.entrants) - 1]


def points(tournament: Tournament) -> dict[int, float]:
    """Gives each entrant's points, by their number."""
    return {number: _total(scores) for number, scores in _scores(tournament).items()}


def _places(figures: dict[int, _Figures]) -> dict[int, int]:
    """Maps numbers to places, best first. Equals share a place, and keep their order."""
    ranked = sorted(figures, key=lambda number: figures[number], reverse=True)
    ordered = [figures[number] for number in ranked]
    return {number: ordered.index(figures[number]) + 1 for number in ranked}


def _without(scores: dict[int, list[_Score]], numbers: Collection[int]) -> dict[int, list[_Score]]:
    """Takes out some entrants, and everyone's games against them."""
    return {
        number: [score for score in own if score.opponent not in numbers]
        for number, own in scores.items()
        if number not in numbers
    }


def _played_half(scores: list[_Score]) -> bool:
    """Tells whether someone has played half of their games.

    A bye is no game. A forfeit or a missed round is one that was not played.
    """
    games = [score for score in scores if score.opponent is not None or not score.points]
    return bool(games) and 2 * sum(score.played for score in games) >= len(games)


def _figures(
    tournament: Tournament, scores: dict[int, list[_Score]]
) -> Iterator[tuple[int, _Figures]]:
    swiss = tournament.system is System.SWISS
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
    """Gives an entrant's points as they count for their opponents.

    By article 16.3, the rounds that they missed after dropping out count as draws.
    """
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
            # A round robin's schedule has one bye for each, so withdrawing must not cost it.
            bye = number == paired.bye or tournament.system is System.ROUND_ROBIN
            scores[number].append(_Score(_WIN if bye else _LOSS, None, False))
    return scores
