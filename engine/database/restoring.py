"""Putting a backup in the place of a SQLite database that nothing is using."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.database import backup
from engine.database.errors import reporting_failures
from engine.database.header import Header
from engine.database.migrating import NewerDatabase, revisions
from engine.database.retention import name_for_replaced


class NotOurDatabase(Exception):
    """The file is no database that any version of the bot wrote."""


@contextmanager
def checked_copy(source: BinaryIO, log: Path | None, file: Path) -> Iterator[Path]:
    """Lends a sound copy of a backup, beside the database `file`. The backup is only read.

    The write-ahead `log` beside the backup is taken along if the two belong together. Raises
    `NotOurDatabase`, `NewerDatabase`, `Unusable` for a damaged backup, or `DatabaseUnavailable`.
    """
    with (
        reporting_failures(OSError),
        backup.partial_for(file.with_name(f"{file.name}.restored")) as copy,
    ):
        with copy.open("wb") as target:
            shutil.copyfileobj(source, target)
        if not Header.of(copy).is_sqlite:
            raise NotOurDatabase
        if log and log.exists():
            backup.log_of(copy).touch(mode=0o600)
            shutil.copyfile(log, backup.log_of(copy))
            if backup.has_foreign_log(copy):
                backup.log_of(copy).unlink()
        backup.check(copy)
        with backup.open_existing(copy) as database:
            _require_known_schema(database)
            backup.seal(database)
        with copy.open("r+b") as written:
            os.fsync(written.fileno())
        yield copy


def put_in_place(copy: Path, file: Path) -> Path | None:
    """Makes the copy the database. Gives the new name of the one that was there, if there was one.

    That one is renamed with its log and never opened, since it may be damaged. It goes first, so
    that a restore that is cut off leaves no database, rather than one without its latest moves.
    """
    kept = name_for_replaced(file) if file.exists() else None
    Path(f"{file}-shm").unlink(missing_ok=True)  # It is only an index of the log.
    if kept:
        for part, renamed in zip(backup.parts_of(file), backup.parts_of(kept), strict=True):
            if part.exists():
                part.rename(renamed)
        with suppress(PermissionError):  # Another user may have copied it here.
            kept.touch()  # Its time to expire starts now.
            for part in filter(Path.exists, backup.parts_of(kept)):
                part.chmod(0o600)
    backup.delete(file)
    copy.rename(file)
    return kept


def _require_known_schema(database: sqlite3.Connection) -> None:
    ours = "SELECT count(*) FROM sqlite_master WHERE name IN ('alembic_version', 'games', 'log')"
    if database.execute(ours).fetchone() != (3,):
        raise NotOurDatabase
    (revision,) = database.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision not in revisions():
        raise NewerDatabase(revision)
