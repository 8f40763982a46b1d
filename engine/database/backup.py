"""Consistent copies of a SQLite database, taken while it is in use."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from engine.database.errors import FileFault, Unusable, reporting_failures
from engine.database.header import BACKUP_MARK, Header


def open_existing(file: Path, mode: Literal["rw", "ro"] = "rw") -> closing[sqlite3.Connection]:
    """Opens a connection that neither creates the file nor changes its journal mode."""
    uri = f"{file.absolute().as_uri()}?mode={mode}"
    return closing(sqlite3.connect(uri, uri=True, check_same_thread=False))


def log_of(file: Path) -> Path:
    """Names the file's write-ahead log."""
    return Path(f"{file}-wal")


def parts_of(file: Path) -> list[Path]:
    """Names the file, and then all that SQLite may keep beside it."""
    return [Path(f"{file}{suffix}") for suffix in ("", "-wal", "-journal", "-shm")]


def delete(file: Path) -> None:
    """Deletes a database. The file goes last, so that no log is left without it."""
    for part in reversed(parts_of(file)):
        part.unlink(missing_ok=True)


def has_foreign_log(file: Path) -> bool:
    """Tells whether the log beside the file was written for another, which this one has replaced.

    It changes neither of them. The process must have no connection to the file.
    """
    try:
        if not (log_of(file).stat().st_size and (header := Header.of(file)).is_sqlite):
            return False
    except FileNotFoundError:
        return False
    if not header.uses_log:
        return True
    with noticing_corruption(), open_existing(file, "ro") as database:
        (stamp,) = database.execute("PRAGMA user_version").fetchone()
    # A running bot may have moved on between the two reads.
    return stamp not in (header.stamp, header.next_stamp) and Header.of(file) == header


def is_corruption(error: BaseException) -> bool:
    """Tells whether SQLite raised this error because the file is corrupt."""
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def noticing_corruption() -> Iterator[None]:
    """Turns SQLite's errors for a corrupt file into `Unusable`."""
    try:
        yield
    except sqlite3.Error as error:
        if is_corruption(error):
            raise Unusable(FileFault.DAMAGED) from error
        raise


def check(file: Path) -> None:
    """Reads the whole file and compares its indexes. Raises `Unusable` if it is corrupt."""
    with reporting_failures(), noticing_corruption(), open_existing(file) as database:
        check_through(database, "integrity_check")


def check_through(
    database: sqlite3.Connection, how: Literal["quick_check", "integrity_check"] = "quick_check"
) -> None:
    """Does the same on an open connection. The quick check does not compare the indexes."""
    database.execute("PRAGMA shrink_memory")  # Cached pages would hide what is on the disk.
    if database.execute(f"PRAGMA {how}(1)").fetchall() != [("ok",)]:
        raise Unusable(FileFault.DAMAGED)


def is_backup(file: Path) -> bool:
    """Tells whether `back_up` wrote this file, and no bot has used it since."""
    header = Header.of(file)
    return header.application_id == BACKUP_MARK and not header.uses_log


def back_up(file: Path, target: Path) -> None:
    """Copies the database to a file that only its owner can read. It appears whole or not at all.

    It holds up no writer. It raises `Unusable` rather than put a corrupt copy in the place of a
    sound one.
    """
    with reporting_failures(OSError), open_existing(file) as source, partial_for(target) as partial:
        copy_into(partial, source)
        check(partial)
        partial.replace(target)


def copy_into(partial: Path, source: sqlite3.Connection) -> None:
    """Copies one snapshot, and leaves the check to the caller."""
    with noticing_corruption(), open_existing(partial) as copy:
        source.backup(copy)
        seal(copy)


def seal(copy: sqlite3.Connection) -> None:
    """Makes a copy one file, without a log, and marks it as a backup."""
    copy.execute("PRAGMA journal_mode=DELETE")
    copy.execute(f"PRAGMA application_id={BACKUP_MARK}")


@contextmanager
def partial_for(target: Path) -> Iterator[Path]:
    """Lends an empty, hidden file beside the target, which only its owner can read."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(handle)
    try:
        yield Path(name)
    finally:
        delete(Path(name))
