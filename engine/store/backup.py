"""Consistent copies of a SQLite database, taken while it is in use."""

import glob
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

COPIES_KEPT = 2


def open_existing(file: Path) -> closing[sqlite3.Connection]:
    """A plain connection that neither creates the file nor changes its journal mode."""
    return closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True))


def back_up(file: Path, target: Path) -> None:
    """Write one self-contained file, for its owner only. It appears whole or not at all."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(handle)
    partial = Path(name)
    try:
        with open_existing(file) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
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
