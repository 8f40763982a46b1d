"""Creating, starting and cancelling a tournament, and who takes part. Each may raise `Refusal`."""

from collections.abc import Sequence
from dataclasses import replace

from engine.refusal import Reason, Refusal
from engine.tournament import round_robin, swiss
from engine.tournament.state import Entrant, System, Tournament, TournamentEnding, TournamentPhase

FEWEST_ENTRANTS = 3
MOST_ENTRANTS = 128


def create(
    system: System, rounds: int | None = None, *, needs_check_in: bool = False
) -> Tournament:
    """Makes a new tournament.

    Without `rounds`, their number follows from the entrants at the start.
    """
    if rounds is not None:
        if system is System.ROUND_ROBIN:
            raise Refusal(Reason.ROUNDS_ARE_FIXED)
        if not 1 <= rounds <= swiss.MOST_ROUNDS:
            raise Refusal(Reason.ROUNDS_OUT_OF_RANGE, most=swiss.MOST_ROUNDS)
    return Tournament(system=system, planned_rounds=rounds, needs_check_in=needs_check_in)


def enter(tournament: Tournament, number: int) -> Tournament:
    """Adds an entrant. A newcomer's number is `next_number`; one who returns keeps their score."""
    _refuse_if_over(tournament)
    if number in tournament.active:
        raise Refusal(Reason.ALREADY_ENTERED)
    if number in tournament.removed:
        raise Refusal(Reason.REMOVED)
    if not (tournament.open_for_entry or tournament.may_return(number)):
        raise Refusal(Reason.ENTRY_CLOSED)
    if returning := tournament.entrant(number):
        return tournament.with_entrant(replace(returning, withdrawn=False, is_away=False))
    if len(tournament.entrants) == MOST_ENTRANTS:
        raise Refusal(Reason.TOURNAMENT_FULL, most=MOST_ENTRANTS)
    return replace(
        tournament,
        entrants=(*tournament.entrants, Entrant(number)),
        next_number=max(tournament.next_number, number + 1),
    )


def check_in(tournament: Tournament, number: int) -> Tournament:
    _refuse_if_started(tournament)
    if number not in tournament.active:
        raise Refusal(Reason.NOT_ENTERED)
    return tournament.with_entrant(Entrant(number, checked_in=True))


def withdraw(tournament: Tournament, number: int) -> Tournament:
    """Withdraws an entrant. After the start they keep their number and their results.

    A no-show who could return gives that up, so that no round waits for them.
    """
    _refuse_if_over(tournament)
    if (away := tournament.entrant(number)) and tournament.may_return(number):
        return tournament.with_entrant(replace(away, is_away=False))
    if number not in tournament.active:
        raise Refusal(Reason.NOT_ENTERED)
    if tournament.started:
        return tournament.with_withdrawn(number)
    return replace(tournament, entrants=tuple(e for e in tournament.entrants if e.number != number))


def remove(tournament: Tournament, number: int) -> Tournament:
    """Withdraws an entrant for good, also one who is withdrawn but could return."""
    _refuse_if_over(tournament)
    if tournament.entrant(number) is None or number in tournament.removed:
        raise Refusal(Reason.NOBODY_TO_REMOVE)
    if number in tournament.active:
        tournament = withdraw(tournament, number)
    return replace(tournament, removed=(*tournament.removed, number))


def start(tournament: Tournament, seeding: Sequence[int]) -> Tournament:
    """Settles the field and the number of rounds; `next_round` then pairs the first.

    The seeding lists numbers from the strongest down. Anyone not listed comes last.
    """
    _refuse_if_started(tournament)
    seeds = {number: seed for seed, number in enumerate(seeding)}
    field = sorted(_field(tournament), key=lambda entrant: seeds.get(entrant.number, len(seeding)))
    rounds = _rounds(tournament, len(field))
    return replace(tournament, started=True, entrants=tuple(field), planned_rounds=rounds)


def cancel(tournament: Tournament) -> Tournament:
    _refuse_if_over(tournament)
    return replace(tournament, ending=TournamentEnding.CANCELLED)


def _field(tournament: Tournament) -> list[Entrant]:
    entrants = tournament.entrants
    if len(entrants) < FEWEST_ENTRANTS:
        raise Refusal(Reason.TOO_FEW_ENTRANTS, count=len(entrants), fewest=FEWEST_ENTRANTS)
    present = [e for e in entrants if e.checked_in or not tournament.needs_check_in]
    if len(present) < FEWEST_ENTRANTS:
        raise Refusal(Reason.TOO_FEW_CHECKED_IN, count=len(present), fewest=FEWEST_ENTRANTS)
    return present


def _rounds(tournament: Tournament, entrants: int) -> int:
    most = round_robin.rounds_for(entrants)
    if tournament.system is System.ROUND_ROBIN:
        return most
    rounds = tournament.planned_rounds or swiss.rounds_for(entrants)
    if rounds > most:
        raise Refusal(Reason.TOO_MANY_ROUNDS, rounds=rounds, count=entrants, most=most)
    return rounds


def _refuse_if_over(tournament: Tournament) -> None:
    if tournament.phase is TournamentPhase.OVER:
        raise Refusal(Reason.TOURNAMENT_OVER)


def _refuse_if_started(tournament: Tournament) -> None:
    _refuse_if_over(tournament)
    if tournament.started:
        raise Refusal(Reason.TOURNAMENT_STARTED)
