"""Turns a table into the columns of its rows, and the rows back into a table."""

import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Row, select

from engine.database import schema
from engine.database.schema import (
    aborts,
    games,
    nicknames,
    people,
    players,
    servers,
    tournament_games,
    tournaments,
)
from engine.games.game import Pace
from engine.preferences import Notes
from engine.refusal import Reason, Refusal
from engine.results import RatingChange
from engine.session import clock, log
from engine.session.commands import Closure
from engine.session.state import Session
from engine.store import names
from engine.store.outbox import Outbox
from engine.store.people import PERSON, person_from
from engine.store.servers import SERVER, server_from
from engine.store.table import Table, TournamentGame
from engine.venue import Aside, Channel, Dm, Venue, server_of

logger = logging.getLogger(__name__)


PARSE_ERRORS = (ValueError, LookupError, TypeError)
"""Parsing damaged JSON, or replaying a damaged log, raises one of these."""


class Unreadable(Refusal):
    """A table's stored session or log cannot be parsed."""

    def __init__(self, table_id: int) -> None:
        super().__init__(Reason.UNREADABLE)
        self.table_id = table_id


WHOLE_TABLES = select(
    games,
    *players.c["number", "rating_before", "rating_after"],
    schema.notes.c.notes,
    *PERSON,
    aborts.c.name.label("aborted_by"),
    *tournament_games.c[TournamentGame._fields],
    tournaments.c.name.label("tournament_name"),
    *SERVER,
).select_from(
    games.outerjoin(players)
    .outerjoin(schema.notes)
    .outerjoin(people, people.c.id == players.c.user_id)
    .outerjoin(nicknames, names.nickname_in(games.c.server_id))
    .outerjoin(aborts, aborts.c.game_id == games.c.id)
    .outerjoin(tournament_games, tournament_games.c.game_id == games.c.id)
    .outerjoin(tournaments, tournaments.c.id == tournament_games.c.tournament_id)
    .outerjoin(servers, servers.c.id == games.c.server_id)
)
"""Selects all that `table_from` reads. A table has one row for each of its members."""


def row_of(table: Table) -> dict[str, object]:
    return {
        "id": table.id,
        "game": table.session.game,
        **venue_columns(table.venue),
        "version": table.version,
        "revision": table.revision,
        **session_columns(table.session),
        **table.outbox.columns(),
    }


def venue_columns(venue: Venue) -> dict[str, object]:
    if isinstance(venue, Aside):
        place = {"server_id": venue.server_id, "parent_id": venue.left_id}
        return {"venue": "aside", "channel_id": venue.id, **place}
    if isinstance(venue, Dm):
        return {"venue": "dm", "channel_id": venue.id, "server_id": None, "parent_id": None}
    return {
        "venue": "thread" if venue.own else "channel",
        "channel_id": venue.id,
        "server_id": venue.server_id,
        "parent_id": venue.parent_id,
    }


def session_columns(session: Session) -> dict[str, object]:
    return {
        "session": log.dump(session),
        "started": session.started,
        "ended_at": session.ended_at,
        "live": session.pace is Pace.LIVE,
        "clocked": clock.runs_to_the_second(session),
        "timer_at": clock.next_timer(session),
    }


def readable_tables_from(rows: Iterable[Row[*tuple[Any, ...]]]) -> list[Table]:
    """Reads the tables from rows that are ordered by table, and skips the unreadable ones."""
    found = []
    for _, group in groupby(rows, lambda row: row.id):
        with suppress(Unreadable):
            found.append(table_from(list(group)))
    return found


def table_from(rows: Sequence[Row[*tuple[Any, ...]]]) -> Table:
    """Reads one table from its rows, or raises `Unreadable`."""
    row = rows[0]
    venue = venue_from(row)
    return Table(
        id=row.id,
        venue=venue,
        server=server_from(row.server_id, row) if server_of(venue) else None,
        session=_session(row),
        people={one.number: person_from(one) for one in rows if one.person_id is not None},
        outbox=Outbox.of(row),
        version=row.version,
        revision=row.revision,
        notes={one.number: _notes(one) for one in rows if one.notes},
        ratings={
            one.number: RatingChange(one.rating_before, one.rating_after)
            for one in rows
            if one.rating_after is not None
        },
        aborted_by=row.aborted_by,
        rated=row.rated,
        voided=row.voided,
        tournament=row.tournament_id and TournamentGame(row.tournament_id, row.round, row.board),
        tournament_name=row.tournament_name,
    )


def venue_from(row: Row[*tuple[Any, ...]]) -> Venue:
    if row.venue == "aside":
        return Aside(row.channel_id, row.server_id, row.parent_id)
    return Dm(row.channel_id) if row.venue == "dm" else channel_from(row)


def channel_from(row: Row[*tuple[Any, ...]]) -> Channel:
    return Channel(row.channel_id, row.server_id, row.parent_id, own=row.venue == "thread")


def _session(row: Row[*tuple[Any, ...]]) -> Session:
    try:
        session = log.load(from_json(row.session))
        if session.started and len(session.players) not in session.rules.seats:
            raise ValueError("The seats do not fit the game")
        clock.next_timer(session)  # Fails if the turn is that of a seat which does not exist.
    except PARSE_ERRORS as error:
        # The error's text would quote the session, and with it hidden ghosts.
        logger.warning("Cannot read the session of table %d: %s", row.id, type(error).__name__)
        raise Unreadable(row.id) from None
    if row.ended_at is not None and session.ended_at is None:  # Closed while it was unreadable.
        return session.closed(Closure.ABORTED, row.ended_at)
    return session


def _notes(row: Row[*tuple[Any, ...]]) -> Notes:
    try:
        return Notes.model_validate_json(row.notes)
    except ValueError:
        logger.warning("Cannot read a player's notes at table %d; the game goes on", row.id)
        return Notes()
