"""What a command asks of SQLite must not read every finished game of a server or a player."""

import re
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from engine.database.connection import Database
from engine.database.migrating import migrate
from engine.database.schema import games
from engine.store import (
    challenges,
    due,
    erasure,
    ladders,
    moderation,
    notices,
    records,
    sessions,
    totals,
    tournaments,
)

LADDER = ladders.Ladder(1, "geister")
QUERIES = {
    "open_games ": lambda db: sessions.open_ids(db, sessions.played_by(1)),
    "COVERING INDEX games_of_player": lambda db: sessions.latest(db, sessions.played_by(1), 25),
    "INDEX games_of_server": lambda db: sessions.latest(db, sessions.in_server(1), 25),
    "games_of_channel": lambda db: sessions.latest(db, sessions.at(1), 25),
    "open_games_of_server": lambda db: due.redeliver(db, games.c.server_id == 1, now=0),
    "INDEX (due_|open_games|one_open_tournament_per_channel|ix_.*_at)": lambda db: (
        due.bring_forward(db, 60)
    ),
    "lobbies": lambda db: erasure.has_dead_lobbies(db, ended_before=0),
    "games_of_parent": lambda db: sessions.latest(db, sessions.under(1), 25),
    "INDEX open_games_of_server": lambda db: sessions.open_in_server(db, 1, 500),
    "due_notices": lambda db: notices.due_by(db, now=0),
    "INDEX due_notices": lambda db: notices.has_any(db, notices.delivered_before(0)),
    "ix_readers_user_id": lambda db: notices.was_told_of(db, 1, 2),
    "running_clocks": lambda db: due.clocks(db, 1000),
    "ix_challenges_from_id.*ix_challenges_to_id": lambda db: challenges.concerning(db, 1, 2),
    "COVERING INDEX sqlite_autoindex_bans": lambda db: moderation.is_banned(db, 1, 2),
    "ix_moderation_server_id": lambda db: moderation.latest(db, 1, 5),
    "INDEX leaderboard": lambda db: records.best(db, 1, "geister", 10, now=0),
    r"meetings_1 \(.*rival_id=": lambda db: totals.meetings_today(db, 1, "geister", [1, 2], 0),
    "ladders_to_recount": ladders.to_recount,
    r"rated_games_1 \(.*position>": lambda db: ladders.games_after(db, LADDER, 0, 500),
    "ix_tournaments_timer_at.*ix_tournaments_deliver_at": lambda db: tournaments.ids(
        db, tournaments.due_by(0)
    ),
    "ix_tournaments_channel_id": lambda db: tournaments.ids(db, tournaments.at(1)),
    "ix_entrants_user_id": lambda db: tournaments.ids(db, tournaments.entered_by(1)),
    "tournament_games_1": lambda db: sessions.open_ids(db, tournaments.games_of(1)),
}


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await migrate(database)
    yield database
    await database.dispose()


async def test_each_query_uses_its_index(database):
    sent, unindexed = [], {}

    def note(_connection, _cursor, statement, parameters, *_):
        sent.append((statement, parameters))

    for index, query in QUERIES.items():
        async with database.write() as db:
            event.listen(db.sync_connection, "before_cursor_execute", note)
            await query(db)
            event.remove(db.sync_connection, "before_cursor_execute", note)
        assert sent
        with closing(sqlite3.connect(database.file)) as plain:
            while sent:
                statement, parameters = sent.pop()
                plan = plain.execute(f"EXPLAIN QUERY PLAN {statement}", parameters).fetchall()
                if not re.search(index, str(plan)):
                    unindexed[index] = plan
    assert unindexed == {}
