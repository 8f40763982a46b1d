"""Loading and saving tournaments. Whoever changes one locks its row first."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import ColumnElement, delete, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.database.schema import (
    entrants,
    former_entrants,
    games,
    nicknames,
    organisers,
    people,
    ratings,
    servers,
    tournament_games,
    tournaments,
)
from engine.database.upserts import insert_if_new
from engine.games.game import Pace
from engine.notices import Notice
from engine.preferences import Person, Server
from engine.store import erasure, names, notices
from engine.store.outbox import Outbox, swap_outbox
from engine.store.people import PERSON, person_from
from engine.store.rows import PARSE_ERRORS
from engine.store.servers import SERVER, server_from
from engine.store.table import TournamentGame
from engine.tournament import news, schedule, state
from engine.tournament.state import System, Tournament, TournamentEnding, TournamentPhase
from engine.venue import Channel

IS_OPEN = tournaments.c.ended_at.is_(None)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Event:
    """A stored tournament with its id, venue and name."""

    id: int
    venue: Channel
    server: Server
    name: str
    pace: Pace
    state: Tournament
    created_at: float
    check_in_began: float | None = None
    outbox: Outbox = field(default_factory=Outbox)
    revision: int = 0
    changes: int = 0
    """Counts the changes of the tournament itself. `revision` also counts the outbox's."""


class Opened(NamedTuple):
    """The table that has been opened for a pairing."""

    table_id: int
    channel_id: int
    over: bool
    is_aside: bool


def games_of(tournament_id: int) -> ColumnElement[bool]:
    """Matches the tables that belong to a tournament."""
    own = tournament_games.alias()
    return games.c.id.in_(select(own.c.game_id).where(own.c.tournament_id == tournament_id))


def due_by(now: float) -> ColumnElement[bool]:
    """Matches the tournaments with a due timer or delivery. With OR, SQLite would use no index."""
    own = tournaments.alias()
    due = (select(own.c.id).where(time <= now) for time in own.c["timer_at", "deliver_at"])
    return tournaments.c.id.in_(union(*due))


def at(channel_id: int) -> ColumnElement[bool]:
    return tournaments.c.channel_id == channel_id


def in_server(server_id: int) -> ColumnElement[bool]:
    return tournaments.c.server_id == server_id


def entered_by(user_id: int) -> ColumnElement[bool]:
    return tournaments.c.id.in_(select(entrants.c.tournament_id).filter_by(user_id=user_id))


async def ids(
    db: AsyncConnection, *conditions: ColumnElement[bool], most: int | None = None
) -> list[int]:
    """Lists the ids of the tournaments that meet the conditions, newest first."""
    newest = select(tournaments.c.id).where(*conditions).order_by(tournaments.c.id.desc())
    return list(await db.scalars(newest.limit(most)))


async def create(db: AsyncConnection, event: Event) -> None:
    """Stores a new tournament. Raises `IntegrityError` if its channel has an open one."""
    row = {
        "id": event.id,
        "server_id": event.server.id,
        "channel_id": event.venue.id,
        "name": event.name,
        "pace": event.pace,
        "state": state.dump(event.state),
        "revision": event.revision,
        "changes": event.changes,
        "created_at": event.created_at,
    }
    await db.execute(insert(tournaments), row | _due(event.created_at))


async def load(db: AsyncConnection, tournament_id: int) -> Event | None:
    """Loads a tournament. A damaged one counts as cancelled, so that it frees its channel."""
    found = select(tournaments, *SERVER).join(servers, servers.c.id == tournaments.c.server_id)
    if (row := (await db.execute(found.where(_by_id(tournament_id)))).first()) is None:
        return None
    try:
        tournament = state.load(from_json(row.state))
    except PARSE_ERRORS:
        logger.warning("Cannot read tournament %d, which counts as cancelled", row.id)
        tournament = Tournament(system=System.SWISS, ending=TournamentEnding.CANCELLED)
    return Event(
        id=row.id,
        venue=Channel(row.channel_id, row.server_id),
        server=server_from(row.server_id, row),
        name=row.name,
        pace=Pace(row.pace),
        state=tournament,
        created_at=row.created_at,
        check_in_began=row.check_in_began,
        outbox=Outbox.of(row),
        revision=row.revision,
        changes=row.changes,
    )


async def lock(db: AsyncConnection, tournament_id: int, now: float) -> Event | None:
    """Locks a tournament until the commit, as `touch` does, and loads it."""
    await touch(db, tournament_id, now)
    return await load(db, tournament_id)


async def touch(db: AsyncConnection, tournament_id: int, now: float) -> None:
    """Locks a tournament's row, counts a change, and makes its card and its next step due."""
    counts = {column: column + 1 for column in tournaments.c["revision", "changes"]}
    await db.execute(
        update(tournaments).where(_by_id(tournament_id)).values(counts).values(_due(now))
    )


async def save(db: AsyncConnection, before: Event, event: Event, now: float) -> Event:
    """Stores a locked tournament with its notices, and deletes the entrants who have left it.

    Whoever was removed keeps their row, by which they are known if they try to enter again.
    """
    event = replace(event, state=schedule.stamped(before.state, event.state, now))
    columns = {"state": state.dump(event.state), "check_in_began": event.check_in_began}
    if event.check_in_began != before.check_in_began:
        columns["shown_at"] = None
    await db.execute(update(tournaments).where(_by_id(event.id)).values(columns))
    if event.state.phase is TournamentPhase.OVER:
        await _close(db, event, now)
    if before.state.open_for_entry and not event.state.open_for_entry:
        await db.execute(delete(former_entrants).filter_by(tournament_id=event.id))
    await _tell(db, before, event, now)
    staying = {entrant.number for entrant in event.state.entrants} | set(event.state.removed)
    if gone := {entrant.number for entrant in before.state.entrants} - staying:
        theirs = entrants.c.tournament_id == event.id, entrants.c.number.in_(gone)
        user_ids = await db.scalars(delete(entrants).where(*theirs).returning(entrants.c.user_id))
        await erasure.erase_if_unneeded(db, set(user_ids))
    return event


async def set_timer(db: AsyncConnection, event: Event, time: float | None, now: float) -> None:
    """Sets when the next step is due. If the tournament has changed meanwhile, it stays due."""
    if event.state.phase is TournamentPhase.OVER:  # Its row is still open if it could not be read.
        await _close(db, event, now)
    unchanged = tournaments.c.changes == event.changes
    await db.execute(update(tournaments).where(_by_id(event.id), unchanged).values(timer_at=time))


async def has_voided_game(db: AsyncConnection, event: Event) -> bool:
    voided = select(games.c.id).where(games_of(event.id), games.c.voided)
    return await db.scalar(voided.limit(1)) is not None


async def save_outbox(db: AsyncConnection, event_id: int, revision: int, outbox: Outbox) -> bool:
    return await swap_outbox(db, tournaments, event_id, revision, outbox)


async def people_of(db: AsyncConnection, event: Event) -> dict[int, Person]:
    """Maps entrants' numbers to people, leaving out those who have been forgotten."""
    entered = select(entrants.c.number, *PERSON).select_from(
        entrants.join(people, people.c.id == entrants.c.user_id).outerjoin(
            nicknames, names.nickname_in(event.server.id)
        )
    )
    rows = await db.execute(entered.where(entrants.c.tournament_id == event.id))
    return {row.number: person_from(row) for row in rows}


async def number_of(db: AsyncConnection, event: Event, user_id: int) -> int | None:
    own = select(entrants.c.number).filter_by(tournament_id=event.id, user_id=user_id)
    found: int | None = await db.scalar(own)
    return found


async def hold_places(db: AsyncConnection, user_id: int) -> None:
    """Notes the places of someone who is being forgotten, wherever they could enter again."""
    for tournament_id in await ids(db, IS_OPEN, entered_by(user_id)):
        event = await load(db, tournament_id)
        number = await number_of(db, event, user_id) if event else None
        if event and event.state.open_for_entry and number is not None:
            row = {"tournament_id": event.id, "number": number, "user_id": user_id}
            await insert_if_new(db, former_entrants, row)


async def release_place(db: AsyncConnection, event: Event, user_id: int) -> int | None:
    """Deletes the note of a forgotten entrant's place, and returns its number if there was one."""
    held = delete(former_entrants).filter_by(tournament_id=event.id, user_id=user_id)
    number: int | None = await db.scalar(held.returning(former_entrants.c.number))
    return number


async def add_entrant(db: AsyncConnection, event: Event, number: int, user_id: int) -> None:
    row = {"tournament_id": event.id, "number": number, "user_id": user_id}
    await db.execute(insert(entrants), row)


async def ratings_of(db: AsyncConnection, event: Event, game: str) -> Mapping[int, int]:
    """Maps entrants' numbers to their points, leaving out those who have no rating."""
    rated = select(entrants.c.number, ratings.c.points).where(
        entrants.c.tournament_id == event.id,
        ratings.c.server_id == event.server.id,
        ratings.c.game == game,
        ratings.c.user_id == entrants.c.user_id,
    )
    return dict((await db.execute(rated)).all())


async def tables_of(db: AsyncConnection, event: Event) -> dict[int, Opened]:
    """Maps the boards of the present round to the tables that have been opened for them."""
    opened = select(
        tournament_games.c.board, *games.c["id", "channel_id", "ended_at", "venue"]
    ).where(
        tournament_games.c.tournament_id == event.id,
        tournament_games.c.round == len(event.state.rounds),
        games.c.id == tournament_games.c.game_id,
    )
    rows = await db.execute(opened)
    return {
        row.board: Opened(row.id, row.channel_id, row.ended_at is not None, row.venue == "aside")
        for row in rows
    }


async def add_organiser(db: AsyncConnection, event: Event, user_id: int) -> None:
    await db.execute(insert(organisers), {"tournament_id": event.id, "user_id": user_id})


async def organiser_of(db: AsyncConnection, event: Event) -> int | None:
    found = await db.scalars(select(organisers.c.user_id).filter_by(tournament_id=event.id))
    return found.first()


async def add_game(db: AsyncConnection, game: TournamentGame, table_id: int) -> None:
    await db.execute(insert(tournament_games), game._asdict() | {"game_id": table_id})


async def _tell(db: AsyncConnection, before: Event, event: Event, now: float) -> None:
    if not (found := news.news(before.state, event.state)):
        return
    user_ids = {number: person.id for number, person in (await people_of(db, event)).items()}
    final = news.final_places(event.state)
    places = {user_id: final[number] for number, user_id in user_ids.items() if number in final}
    for kind, numbers, round_number in found:
        notice = Notice(kind, event.server.id, event.venue.id, None, event.id, round_number)
        await notices.add(db, notice, [user_ids[n] for n in numbers if n in user_ids], now, places)


def _by_id(tournament_id: int) -> ColumnElement[bool]:
    return tournaments.c.id == tournament_id


async def _close(db: AsyncConnection, event: Event, now: float) -> None:
    await db.execute(update(tournaments).where(_by_id(event.id), IS_OPEN).values(ended_at=now))


def _due(now: float) -> dict[str, object]:
    return {"timer_at": now, "deliver_at": now}
