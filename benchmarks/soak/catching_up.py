"""Nobody taps any more. What is still undone once the bot has had its time?"""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from benchmarks.soak import boards, notices, tournament_checks
from benchmarks.soak.hall import Hall
from benchmarks.soak.notices import Inbox
from benchmarks.soak.record import Record
from benchmarks.soak.tournament_record import TournamentRecord
from engine.database.connection import Database
from engine.games.game import Pace
from engine.store import sessions, tournaments
from engine.store.table import Table
from fake_discord import FakeDiscord

SECONDS_TO_CONVERGE = 90
"""Enough for a message that has failed four times in a row, and the sweep after that."""


class Behind(NamedTuple):
    """What the bot has still to do for one table or tournament."""

    stale: list[str]
    stuck: list[str]
    untold: list[str]


async def converge(discord: FakeDiscord, database: Database, hall: Hall) -> list[Behind]:
    deadline = time.monotonic() + SECONDS_TO_CONVERGE
    watched: list[Record | TournamentRecord] = []
    while time.monotonic() < deadline:
        with suppress(TimeoutError):
            await discord.quiet(1.0, within=deadline - time.monotonic())
        found = await _behind(database, hall.inbox, watched or [*hall.tournaments, *hall.records])
        if not found and not watched:
            return []
        watched = list(found)
    return list((await _behind(database, hall.inbox, [*hall.tournaments, *hall.records])).values())


async def _behind(
    database: Database, inbox: Inbox, records: Sequence[Record | TournamentRecord]
) -> dict[Record | TournamentRecord, Behind]:
    found: dict[Record | TournamentRecord, Behind] = {}
    async with database.read() as db:
        for record in records:
            if isinstance(record, Record):
                found[record] = await _table_behind(db, inbox, record)
            else:
                found[record] = await _tournament_behind(db, inbox, record)
    return {record: behind for record, behind in found.items() if any(behind)}


async def _table_behind(db: AsyncConnection, inbox: Inbox, record: Record) -> Behind:
    if record.id is None:  # Its lobby has never been shown. Has it been opened?
        table = await sessions.open_in(db, record.channel.id)
    else:
        table = await sessions.load(db, record.id)
    if table is None:
        return Behind([], [], [])
    users = [] if record.in_tournament else record.users
    untold = inbox.untold(users, notices.owed_at_a_table(record, table))
    return Behind(
        list(boards.stale(record, table, time.time(), web=True)),
        list(_stuck(table)),
        [f"game {table.id}: {problem}" for problem in untold],
    )


async def _tournament_behind(db: AsyncConnection, inbox: Inbox, record: TournamentRecord) -> Behind:
    if (event := await tournament_checks.load(db, record)) is None:
        return Behind([], [], [])
    await tournament_checks.add_games_without_threads(db, record)
    people = await tournaments.people_of(db, event)
    missed = await tournament_checks.missed_check_in(db, record)
    owed = notices.owed_in_a_tournament(record, event.state, people, missed)
    return Behind(
        await tournament_checks.stale(db, record, event),
        await tournament_checks.stuck(db, record, event),
        [f"tournament {event.id}: {problem}" for problem in inbox.untold(record.users, owed)],
    )


def _stuck(table: Table) -> Iterator[str]:
    """Left alone, the computer finishes its turn, a lobby lapses, and a live turn runs out."""
    session = table.session
    on_turn = [session.players[seat] for seat in session.turn.seats]
    timed = session.pace is Pace.LIVE and len(session.members) > 1
    if any(player.computer for player in on_turn):
        yield f"game {table.id}: the computer does not move"
    elif not session.started and session.ended_at is None:
        yield f"game {table.id}: the lobby does not lapse"
    elif on_turn and timed and not session.overdue:
        yield f"game {table.id}: the deadline does not fire"
