"""Noticing that a SQLite file is gone, overwritten or corrupt. SQLite would go on committing."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from engine.database.backup import check_through, log_of, noticing_corruption, open_existing
from engine.database.errors import DatabaseUnavailable, FileFault, Unusable, reporting_failures
from engine.database.header import Header
from engine.database.retention import save_rescued

BYTES_PER_PROBE = 8 * 2**20
"""How much a probe reads on average. A file of ten times this size is read at every tenth."""

decode_leniently = partial(str, encoding="utf-8", errors="replace")
"""Decodes stored text. Without it, one damaged byte would look like an outage of the database."""


class FileGuard:
    """Watches one file. Once it has found a fault, it reports one until the process ends.

    `probe`, `rescue` and `close` block, so call them in a thread.
    """

    def __init__(self, file: Path) -> None:
        self.file = file
        self.fault: FileFault | None = None
        self.rescued: Path | None = None
        self._identities: dict[Path, tuple[int, int] | None] = {}
        self._lock, self._held = threading.Lock(), ExitStack()
        self._probes_since_check = 0
        # The first probe sets these two.
        self._own: sqlite3.Connection | None = None
        self._header: tuple[BinaryIO, Header] | None = None
        self.stamped: int | None = None
        """The stamp that was last written to the log."""

    def opened(self) -> None:
        """Notes which file the path leads to, when a connection has opened it."""
        self._identities.setdefault(self.file, _identity(self.file))

    def check(self) -> None:
        """Raises `Unusable` if there is a fault. It is cheap enough for every query."""
        if self.fault in (None, FileFault.DAMAGED):
            with reporting_failures(OSError):
                found = self._look()
            # A file looks damaged to whoever reads it while it is being overwritten.
            if not self.fault or found is FileFault.OVERWRITTEN:
                self.fault = found
        if self.fault:
            raise Unusable(self.fault)

    @property
    def stamp_due(self) -> int | None:
        """Gives the stamp that the log needs, if the last `check` found the file caught up."""
        stamp = self._header[1].next_stamp if self._header else None
        return None if stamp == self.stamped else stamp

    def damaged(self) -> Unusable:
        """Records that SQLite has met corruption, and returns the error to raise."""
        self.fault = self.fault or FileFault.DAMAGED
        return Unusable(self.fault)

    def probe(self) -> None:
        """Looks for corruption, and raises `Unusable` if there is any."""
        with self._lock, self._recording_damage():
            self._own = self._own or self._hold_open()
            self._probes_since_check += 1
            if self.file.stat().st_size <= self._probes_since_check * BYTES_PER_PROBE:
                self._probes_since_check = 0
                check_through(self._own)

    def rescue(self) -> None:
        """Copies a deleted file, which is still open, to `rescued`, unless it is corrupt."""
        with self._lock, suppress(Unusable), self._recording_damage():
            if self.fault is FileFault.GONE and self._own and not self.rescued:
                # This waits for a commit that is under way. It also empties the write-ahead log,
                # which SQLite would apply to whichever file takes the old one's place.
                self._own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                self.rescued = save_rescued(self._own, self.file)

    def close(self) -> None:
        """Lets go of the file. Call it after all other connections are closed."""
        with self._lock, ExitStack() as last:
            with suppress(DatabaseUnavailable):
                self.check()
            if self.fault in (FileFault.OVERWRITTEN, FileFault.DAMAGED):
                # Unless it only reads, the last connection to close mixes the log into the file.
                with suppress(sqlite3.Error):
                    reader = last.enter_context(open_existing(self.file, "ro"))
                    reader.execute("PRAGMA schema_version").fetchall()
            self._own, self._header, self._identities = None, None, {}
            self.stamped = None
            self._held.close()

    @contextmanager
    def _recording_damage(self) -> Iterator[None]:
        try:
            with reporting_failures(OSError), noticing_corruption():
                yield
        except Unusable as error:
            self.fault = error.fault
            raise

    def _hold_open(self) -> sqlite3.Connection:
        """Opens a lasting connection, so that the file and its log can be read after a deletion."""
        # Closing any descriptor of a file drops the process's locks on it, so this one stays open.
        raw = self._held.enter_context(self.file.open("rb", buffering=0))
        db = self._held.enter_context(open_existing(self.file))
        db.text_factory = decode_leniently
        db.execute("PRAGMA schema_version").fetchall()  # The first read opens the log.
        log = log_of(self.file)
        self._identities = self._identities | {log: _identity(log)}
        self._header = raw, Header.read(raw)
        return db

    def _look(self) -> FileFault | None:
        if any(_identity(path) != known for path, known in self._identities.items()):
            return FileFault.GONE
        if self._header:
            raw, known = self._header
            found = Header.read(raw)
            if not found.is_sqlite and found.layout:
                return FileFault.DAMAGED
            if found.layout != known.layout or found.stamp not in (known.stamp, known.next_stamp):
                return FileFault.OVERWRITTEN  # In place, as `cp` does it.
            self._header = raw, found
        return None


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(FileNotFoundError, NotADirectoryError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None
