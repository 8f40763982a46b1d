"""A tournament as anyone in its channel may know it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.games.game import Pace
from engine.preferences import NAMELESS, Person, Server
from engine.store import moderation, tournaments
from engine.store.tournaments import Event
from engine.tournament import schedule, state
from engine.tournament.standings import TournamentStanding, left_out, standings
from engine.tournament.state import PairingResult, System, TournamentEnding, TournamentPhase
from engine.tournament.terms import Terms
from engine.venue import Channel


class EntrantView(NamedTuple):
    user_id: int | None
    """This is None for someone who has been forgotten."""
    name: str | None
    checked_in: bool
    withdrawn: bool


class Board(NamedTuple):
    first: EntrantView
    second: EntrantView
    result: PairingResult | None
    thread_id: int | None
    is_aside: bool = False
    """Its thread has been deleted, and it goes on by DM."""


@dataclass(frozen=True)
class TournamentView:
    id: int
    venue: Channel
    server: Server
    languages: tuple[str, ...]
    name: str
    system: System
    pace: Pace
    phase: TournamentPhase
    ending: TournamentEnding | None
    open_for_entry: bool
    check_in_until: float | None
    """When the check-in ends, while it is on."""
    round: int
    rounds: int | None
    entrants: Mapping[int, EntrantView]
    """The entrants by their number."""
    boards: tuple[Board, ...]
    """The boards of the present round."""
    bye: EntrantView | None
    standings: tuple[TournamentStanding, ...]
    is_corrected: bool
    """It is over, and a moderator has voided one of its games."""
    left_out: tuple[EntrantView, ...]
    """These left a round robin too early to be in its standings."""
    terms: Terms
    starts_at: float | None
    """When it starts by itself, if it is still to."""
    next_round_at: float | None
    """When a break ends, or the wait for someone who has missed a set-up."""
    round_ends_by: float | None
    """When a daily round ends at the latest."""
    removable: tuple[int, ...]
    """The numbers of those who take part or could return."""

    def entrant(self, user_id: int) -> EntrantView | None:
        return next((one for one in self.entrants.values() if one.user_id == user_id), None)


async def view_of(db: AsyncConnection, event: Event) -> TournamentView:
    tournament, people = event.state, await tournaments.people_of(db, event)
    entrants = {one.number: _entrant(one, people.get(one.number)) for one in tournament.entrants}
    present = tournament.rounds[-1] if tournament.rounds else state.Round(())
    opened = await tournaments.tables_of(db, event)
    aside = {board for board, one in opened.items() if one.is_aside}
    threads = {board: one.channel_id for board, one in opened.items() if one.channel_id > 0}
    began = event.check_in_began if tournament.phase is TournamentPhase.ENTRY else None
    return TournamentView(
        id=event.id,
        venue=event.venue,
        server=event.server,
        languages=tuple(one.language or one.locale for one in people.values()),
        name=event.name,
        system=tournament.system,
        pace=event.pace,
        phase=tournament.phase,
        ending=tournament.ending,
        open_for_entry=tournament.open_for_entry,
        check_in_until=began and max(began, event.outbox.shown_at or 0) + schedule.CHECK_IN,
        round=len(tournament.rounds),
        rounds=tournament.planned_rounds,
        entrants=entrants,
        boards=tuple(
            Board(entrants[first], entrants[second], result, threads.get(board), board in aside)
            for board, (first, second, result) in enumerate(present.pairings, 1)
        ),
        bye=None if present.bye is None else entrants[present.bye],
        standings=await _standings(db, event, people) if tournament.rounds else (),
        is_corrected=bool(tournament.ending) and await tournaments.has_voided_game(db, event),
        left_out=tuple(entrants[number] for number in left_out(tournament)),
        terms=tournament.terms,
        starts_at=tournament.starts_at,
        next_round_at=schedule.next_round_at(tournament, event.pace),
        round_ends_by=schedule.round_ends_by(tournament, event.pace),
        removable=tuple(
            n for n, one in entrants.items() if one.user_id and _may_play(tournament, n)
        ),
    )


async def _standings(
    db: AsyncConnection, event: Event, people: Mapping[int, Person]
) -> tuple[TournamentStanding, ...]:
    """Gives the standings, in which a member has no medal while they are banned."""
    user_ids = [person.id for person in people.values()]
    over = event.state.ending is not None
    banned = await moderation.banned_among(db, event.server.id, user_ids) if over else set()
    return standings(event.state, [number for number, one in people.items() if one.id in banned])


def _may_play(tournament: state.Tournament, number: int) -> bool:
    if tournament.ending or number in tournament.removed:
        return False
    return tournament.open_for_entry or number in tournament.active or tournament.may_return(number)


def _entrant(entrant: state.Entrant, person: Person | None) -> EntrantView:
    if person is None or person.name == NAMELESS:
        return EntrantView(None, None, entrant.checked_in, entrant.withdrawn)
    return EntrantView(person.id, person.shown_name, entrant.checked_in, entrant.withdrawn)
