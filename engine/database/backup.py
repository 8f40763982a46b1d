"""Consistent copies of a SQLite database, taken while it is in use."""

import glob
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from engine.database.errors import FileFault, Unusable, reporting_failures

COPIES_KEPT = 2

_MARK = b"Gbak"
_MARK_OFFSET = 68
"""Where a SQLite file keeps its `application_id`."""
_WAL_OFFSET, _WAL = 18, 2


def open_existing(file: Path) -> closing[sqlite3.Connection]:
    """Opens a connection that neither creates the file nor changes its journal mode."""
    return closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True, check_same_thread=False))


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
    """Reads the whole file, and raises `Unusable` if it is corrupt."""
    with reporting_failures(), noticing_corruption(), open_existing(file) as database:
        check_through(database)


def check_through(database: sqlite3.Connection) -> None:
    """Does the same as `check`, on a connection that is open already."""
    database.execute("PRAGMA shrink_memory")  # Cached pages would hide what is on the disk.
    if database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise Unusable(FileFault.DAMAGED)


def is_backup(file: Path) -> bool:
    """Tells whether `back_up` wrote this file, and no bot has used it since.

    A restored backup keeps its mark, but a bot switches it to a write-ahead log.
    """
    with file.open("rb") as opened:
        header = opened.read(_MARK_OFFSET + len(_MARK))
    return header[_MARK_OFFSET:] == _MARK and header[_WAL_OFFSET] != _WAL


def back_up(file: Path, target: Path) -> None:
    """Copies the database to a file that only its owner can read. It appears whole or not at all.

    Raises `Unusable` rather than put a corrupt copy in the place of a sound one.
    """
    with reporting_failures(OSError), open_existing(file) as source:
        _copy(source, target)


def save_rescued(source: sqlite3.Connection, file: Path) -> Path:
    """Copies a deleted database into its old folder, through a connection that has it open."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    target = file.with_name(f"{file.name}.rescued-{datetime.now(UTC):%Y%m%d-%H%M%S}")
    _copy(source, target)
    return target


def newest_rescued(file: Path) -> Path | None:
    return max(file.parent.glob(f"{glob.escape(file.name)}.rescued-*"), default=None)


def unfinished_rescue(file: Path) -> Path | None:
    """Finds the partial copy that is left if the process ended during `save_rescued`."""
    return min(file.parent.glob(f".{glob.escape(file.name)}.rescued-*"), default=None)


def _copy(source: sqlite3.Connection, target: Path) -> None:
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(handle)
    partial = Path(name)
    try:
        with closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            copy.execute(f"PRAGMA application_id={int.from_bytes(_MARK)}")
        check(partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def back_up_before_migration(file: Path, revision: str) -> Path:
    """Copies the database beside itself, named by its schema, and keeps only the newest copies.

    A migration that fails at every restart rewrites one copy and so pushes out no older one.
    """
    target = file.with_name(f"{file.name}.schema-{revision}.bak")
    back_up(file, target)
    copies = file.parent.glob(f"{glob.escape(file.name)}.schema-*.bak")
    older = sorted(set(copies) - {target}, key=lambda copy: (copy.stat().st_mtime_ns, copy))
    for copy in older[: 1 - COPIES_KEPT]:
        copy.unlink()
    return target
