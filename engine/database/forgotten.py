"""Finds who was forgotten since a backup, by what a later state of its database lacks.

So a restore can forget them again, although nothing stored says who they were.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from engine.database import backup
from engine.database.errors import Unusable

# In an older database, or in one that was begun anew, members are missing for other reasons.
_GOES_ON_FROM_THE_COPY = """
SELECT 1 FROM main.uptime AS later, (SELECT * FROM copy.uptime ORDER BY until DESC LIMIT 1) AS last
WHERE later.since = last.since AND later.until >= last.until
"""
# Only forgetting takes a seat out of a game that has started, or deletes a DM's game or a solver.
# Whoever has none of these, and is gone, was either forgotten or had left nothing to keep.
_MISSING = """
WITH seats AS (
    SELECT user_id, game_id, venue FROM copy.players JOIN copy.games ON id = game_id WHERE started
)
SELECT user_id FROM seats
WHERE (venue = 'dm' OR game_id IN (SELECT id FROM main.games)) AND NOT EXISTS (
    SELECT 1 FROM main.players WHERE game_id = seats.game_id AND user_id = seats.user_id
)
UNION SELECT user_id FROM copy.solvers WHERE user_id NOT IN (SELECT user_id FROM main.solvers)
UNION SELECT id FROM copy.people WHERE id NOT IN (
    SELECT id FROM main.people
    UNION SELECT user_id FROM main.solvers
    UNION SELECT user_id FROM seats
)
"""


def forgotten_since(copy: Path, file: Path) -> list[int] | None:
    """Lists their ids. Gives None unless `file` is sound, and has gone on from the copy."""
    with suppress(OSError, sqlite3.Error, Unusable):
        if not backup.has_foreign_log(file):
            with backup.open_existing(file, "ro") as database:
                backup.check_through(database)
                database.execute("ATTACH ? AS copy", [str(copy)])
                if database.execute(_GOES_ON_FROM_THE_COPY).fetchall():
                    return [user_id for (user_id,) in database.execute(_MISSING)]
    return None
