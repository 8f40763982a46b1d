"""What a change of a tournament means for its entrants, beyond the games that they play."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.notices import NoticeKind
from engine.tournament.standings import standings
from engine.tournament.state import PlannedStart, Round, Tournament, TournamentEnding

_ENDS = {
    TournamentEnding.COMPLETED: NoticeKind.TOURNAMENT_COMPLETED,
    TournamentEnding.TOO_FEW_LEFT: NoticeKind.TOURNAMENT_ENDED_EARLY,
    TournamentEnding.NO_PAIRING_LEFT: NoticeKind.TOURNAMENT_ENDED_EARLY,
    TournamentEnding.CANCELLED: NoticeKind.TOURNAMENT_CANCELLED,
}


class News(NamedTuple):
    kind: NoticeKind
    numbers: Collection[int]
    """The numbers of the entrants whom it concerns."""
    round: int | None = None


def news(before: Tournament, after: Tournament) -> list[News]:
    return [one for one in _changes(before, after) if one.numbers]


def final_places(tournament: Tournament) -> dict[int, int]:
    """Maps entrants' numbers to their places. A cancelled tournament has none."""
    if tournament.ending in (None, TournamentEnding.CANCELLED) or not tournament.rounds:
        return {}
    return {one.number: one.place for one in standings(tournament)}


def _changes(before: Tournament, after: Tournament) -> Iterator[News]:
    entered = [one.number for one in after.entrants]
    yield News(NoticeKind.REMOVED, set(after.removed) - set(before.removed))
    if before.ending:
        old, new = final_places(before), final_places(after)
        yield News(NoticeKind.PLACE_CORRECTED, [n for n in entered if old.get(n) != new.get(n)])
    elif after.ending:
        yield News(_ENDS[after.ending], entered)
    elif after.started and not before.started:
        yield News(NoticeKind.CHECK_IN_MISSED, set(before.active) - set(entered))
    elif not after.started:
        yield from (News(kind, entered) for kind in _of_the_start(before.start, after.start))
    else:
        for number in range(max(len(before.rounds), 1), len(after.rounds) + 1):
            yield from _in_round(before, after, number)


def _of_the_start(before: PlannedStart | None, after: PlannedStart | None) -> Iterator[NoticeKind]:
    if before is None or after is None:
        return
    if after.at != before.at:
        yield NoticeKind.START_POSTPONED
    elif after.reminded and not before.reminded:
        yield NoticeKind.STARTS_SOON
    elif before.is_automatic and not after.is_automatic:
        yield NoticeKind.TOO_FEW_TO_START


def _in_round(before: Tournament, after: Tournament, number: int) -> Iterator[News]:
    is_new, paired = number > len(before.rounds), after.rounds[number - 1]
    known = set((Round(()) if is_new else before.rounds[number - 1]).pairings)
    forfeits = [one for one in paired.pairings if one.absent and one not in known]
    absent = {entrant for one in forfeits for entrant in one.absent}
    present = {entrant for one in forfeits for entrant in (one.first, one.second)} - absent
    if is_new and paired.bye is not None:
        yield News(NoticeKind.BYE, {paired.bye} & set(after.active), number)
    yield News(NoticeKind.FORFEIT_WON, present & set(after.active), number)
    # Whoever had withdrawn before knows why they were not there.
    yield News(NoticeKind.NO_SHOW, absent & set(before.active), number)
