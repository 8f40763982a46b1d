"""Consistent copies of a SQLite database, taken while it is in use."""

import glob
import os
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

COPIES_KEPT = 2

_MARK = b"Gbak"
_MARK_OFFSET = 68
"""Where a SQLite file keeps its `application_id`."""
_WAL_OFFSET, _WAL = 18, 2


class Damaged(Exception):
    """The database's file is corrupt."""


def open_existing(file: Path) -> closing[sqlite3.Connection]:
    """A plain connection that neither creates the file nor changes its journal mode."""
    return closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True, check_same_thread=False))


def is_corruption(error: BaseException) -> bool:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged) or primary_code in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def check(file: Path) -> None:
    """Reads the whole file, and raises `Damaged` if it is."""
    try:
        with open_existing(file) as database:
            sound = database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT:
            raise
        sound = False
    if not sound:
        raise Damaged


def is_backup(file: Path) -> bool:
    """A restored backup keeps its mark, but has a write-ahead log once a bot has used it."""
    with file.open("rb") as opened:
        header = opened.read(_MARK_OFFSET + len(_MARK))
    return header[_MARK_OFFSET:] == _MARK and header[_WAL_OFFSET] != _WAL


def back_up(file: Path, target: Path) -> None:
    """Write one self-contained file, for its owner only. It appears whole or not at all.

    Raises `Damaged` rather than put a corrupt copy in the place of a sound one.
    """
    with open_existing(file) as source:
        _copy(source, target)


def save_rescued(source: sqlite3.Connection, file: Path) -> Path:
    """Copy a deleted database, through a connection that has it open, to beside where it was."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    target = file.with_name(f"{file.name}.rescued-{datetime.now(UTC):%Y%m%d-%H%M%S}")
    _copy(source, target)
    return target


def newest_rescued(file: Path) -> Path | None:
    return max(file.parent.glob(f"{glob.escape(file.name)}.rescued-*"), default=None)


def unfinished_rescue(file: Path) -> Path | None:
    """What is left if the process ended while it was saving the file."""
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
    """Copy the database beside itself, named by its schema, and drop all but the newest copies.

    A migration that fails at every restart rewrites one copy and so pushes out no older one.
    """
    target = file.with_name(f"{file.name}.schema-{revision}.bak")
    back_up(file, target)
    copies = file.parent.glob(f"{glob.escape(file.name)}.schema-*.bak")
    older = sorted(set(copies) - {target}, key=lambda copy: (copy.stat().st_mtime_ns, copy))
    for copy in older[: 1 - COPIES_KEPT]:
        copy.unlink()
    return target
