"""What a tournament holds, and its JSON. It speaks of numbered entrants, never of who they are."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter

from engine.tournament.terms import Terms


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"


class TournamentPhase(StrEnum):
    ENTRY = "entry"
    RUNNING = "running"
    OVER = "over"


class TournamentEnding(StrEnum):
    COMPLETED = "completed"
    TOO_FEW_LEFT = "too_few_left"
    NO_PAIRING_LEFT = "no_pairing_left"
    CANCELLED = "cancelled"


class PairingResult(StrEnum):
    FIRST_WON = "first_won"
    SECOND_WON = "second_won"
    DRAW = "draw"
    FIRST_ABSENT = "first_absent"
    SECOND_ABSENT = "second_absent"
    BOTH_ABSENT = "both_absent"
    VOID = "void"
    """The game was aborted, or struck out afterwards. Neither scores, and both stay entered."""


class Pairing(NamedTuple):
    """One game of a round, which `first` begins. A tuple, as the JSON may hold thousands."""

    first: int
    second: int
    result: PairingResult | None = None

    @property
    def absent(self) -> tuple[int, ...]:
        match self.result:
            case PairingResult.FIRST_ABSENT:
                return (self.first,)
            case PairingResult.SECOND_ABSENT:
                return (self.second,)
            case PairingResult.BOTH_ABSENT:
                return (self.first, self.second)
        return ()

    def forfeit(self, present: Container[int]) -> PairingResult | None:
        """Gives the result without a game, or None if both are present."""
        if self.first in present:
            return None if self.second in present else PairingResult.SECOND_ABSENT
        return PairingResult.FIRST_ABSENT if self.second in present else PairingResult.BOTH_ABSENT


@dataclass(frozen=True)
class Round:
    pairings: tuple[Pairing, ...]
    bye: int | None = None

    @property
    def pending(self) -> dict[int, Pairing]:
        """Gives the pairings that have no result yet, by board. Boards count from 1."""
        return {board: p for board, p in enumerate(self.pairings, 1) if p.result is None}


@dataclass(frozen=True)
class Entrant:
    number: int
    checked_in: bool = False
    withdrawn: bool = False
    no_shows: int = 0
    """Counts the set-ups that they missed while they were taking part."""
    is_away: bool = False
    """They are withdrawn for a missed set-up, and not by choice."""


@dataclass(frozen=True, kw_only=True)
class PlannedStart:
    planned: float
    at: float
    """It is later than planned if an outage has put it off."""
    reminded: bool = False
    is_automatic: bool = True
    """This is false once the start is left to the organiser."""


@dataclass(frozen=True, kw_only=True)
class RoundTimes:
    began: float | None = None
    ended: float | None = None
    missed: Mapping[int, float] = field(default_factory=dict)
    """When each of the round's no-shows missed their set-up, by their number."""
    delay: float = 0
    """By how much outages have put off the next round, as far as that has been announced."""
    extension: float = 0
    """By how much outages have put off the end of this daily round, as far as announced."""


@dataclass(frozen=True, kw_only=True)
class Tournament:
    format: Literal[1] = 1
    system: System
    needs_check_in: bool = False
    planned_rounds: int | None = None
    """The number of rounds. Before the start, it is what the organiser asked for, if anything."""
    entrants: tuple[Entrant, ...] = ()
    """They are in the order of entering until the start, then by seed, with late entrants last."""
    next_number: int = 0
    started: bool = False
    rounds: tuple[Round, ...] = ()
    """The rounds that have been paired so far."""
    ending: TournamentEnding | None = None
    terms: Terms = field(default_factory=Terms)
    start: PlannedStart | None = None
    times: RoundTimes = field(default_factory=RoundTimes)
    """The times of the latest round."""
    removed: tuple[int, ...] = ()
    """The numbers of those whom an organiser has removed. They cannot enter again."""

    @property
    def phase(self) -> TournamentPhase:
        if self.ending is not None:
            return TournamentPhase.OVER
        return TournamentPhase.RUNNING if self.started else TournamentPhase.ENTRY

    @property
    def active(self) -> tuple[int, ...]:
        """Lists the numbers of the entrants who have not withdrawn."""
        return tuple(entrant.number for entrant in self.entrants if not entrant.withdrawn)

    @property
    def rounds_left(self) -> int:
        """Counts the rounds that are still to be paired. The tournament has to have started."""
        assert self.planned_rounds is not None
        return self.planned_rounds - len(self.rounds)

    @property
    def open_for_entry(self) -> bool:
        """Tells whether anyone may still enter.

        A Swiss stays open until more than half of its rounds have been paired.
        """
        if self.phase is TournamentPhase.RUNNING:
            return self.system is System.SWISS and len(self.rounds) <= self.rounds_left
        return self.phase is TournamentPhase.ENTRY

    @property
    def between_rounds(self) -> bool:
        """Tells whether it is running and waits for no game, so that `next_round` is due."""
        return self.phase is TournamentPhase.RUNNING and not (
            self.rounds and self.rounds[-1].pending
        )

    @property
    def starts_at(self) -> float | None:
        """Gives the time at which it starts by itself, if it is still to."""
        is_due = self.start and self.start.is_automatic and self.phase is TournamentPhase.ENTRY
        return self.start.at if self.start and is_due else None

    def may_return(self, number: int) -> bool:
        """Tells whether a no-show is forgiven, and there is a round left to come back for."""
        entrant = self.entrant(number)
        if entrant is None or not entrant.is_away or number in self.removed:
            return False
        has_more = self.phase is TournamentPhase.RUNNING and self.rounds_left > 0
        return has_more and entrant.no_shows <= self.terms.forgiven

    def entrant(self, number: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.number == number), None)

    def with_entrant(self, changed: Entrant) -> "Tournament":
        entrants = (changed if e.number == changed.number else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_withdrawn(self, *numbers: int) -> "Tournament":
        entrants = (replace(e, withdrawn=True) if e.number in numbers else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_no_shows(self, numbers: Container[int]) -> "Tournament":
        entrants = (
            replace(e, withdrawn=True, is_away=True, no_shows=e.no_shows + 1)
            if e.number in numbers and not e.withdrawn
            else e
            for e in self.entrants
        )
        return replace(self, entrants=tuple(entrants))

    def with_round(self, paired: Round) -> "Tournament":
        return replace(self, rounds=(*self.rounds, paired))


_CODEC = TypeAdapter(Tournament)


def dump(tournament: Tournament) -> str:
    return _CODEC.dump_json(tournament).decode()


def load(stored: dict[str, Any]) -> Tournament:
    """Reads a tournament from its parsed JSON. Raises `ValueError` if it is not valid."""
    return _CODEC.validate_python(stored)
