"""Noticing that a SQLite file is gone or corrupt. SQLite itself would go on committing to it."""

import sqlite3
import threading
from contextlib import ExitStack, suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import BinaryIO

from engine.database.backup import Damaged, is_corruption, open_existing, save_rescued
from engine.database.errors import DatabaseUnavailable
from engine.database.integrity import IntegrityCheck

decode_leniently = partial(str, encoding="utf-8", errors="replace")
"""One damaged byte would otherwise look like an outage of the whole database."""

_HEADER_BYTES = 20
"""The format, page size and journal mode, none of which changes while the file is open."""


class Fault(StrEnum):
    GONE = "was deleted or replaced"
    DAMAGED = "is damaged"


class Unusable(DatabaseUnavailable):
    def __init__(self, fault: Fault) -> None:
        super().__init__(f"the file {fault}")
        self.fault = fault


class FileGuard:
    """A fault lasts until the process ends. `probe`, `rescue` and `close` belong in a thread."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.fault: Fault | None = None
        self.rescued: Path | None = None
        self._identities: dict[Path, tuple[int, int] | None] = {}
        self._lock, self._held = threading.Lock(), ExitStack()
        # From the first probe on:
        self._own: tuple[sqlite3.Connection, IntegrityCheck] | None = None
        self._header: tuple[BinaryIO, bytes] | None = None

    def opened(self) -> None:
        """Notes which file the path leads to, when a connection has opened it."""
        self._identities.setdefault(self.file, _identity(self.file))

    def check(self) -> None:
        """Raises `Unusable` if there is a fault. It is cheap enough for every transaction."""
        if not self.fault:
            self.fault = self._look()
        if self.fault:
            raise Unusable(self.fault)

    def damaged(self) -> Unusable:
        """Records that SQLite has met corruption, and gives the error to raise."""
        self.fault = self.fault or Fault.DAMAGED
        return Unusable(self.fault)

    def probe(self) -> None:
        """Looks for corruption, and raises `Unusable` if there is any."""
        with self._lock:
            try:
                _, integrity = self._own or self._hold_open()
                integrity.run()
            except (Damaged, sqlite3.Error) as error:
                if is_corruption(error):
                    raise self.damaged() from None
                raise

    def rescue(self) -> None:
        """Once the file is gone, copies what is still open to `rescued`, unless that is corrupt."""
        with self._lock:
            if self.fault is not Fault.GONE or self.rescued or not self._own:
                return
            db, _ = self._own
            try:
                # This waits for a commit that is under way. It also empties the write-ahead log,
                # which SQLite would apply to whichever file takes the old one's place.
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                self.rescued = save_rescued(db, self.file)
            except (Damaged, sqlite3.Error) as error:
                if not is_corruption(error):
                    raise
                self.fault = Fault.DAMAGED

    def close(self) -> None:
        """Comes after all other connections are closed."""
        with self._lock:
            self._own, self._header, self._identities = None, None, {}
            self._held.close()

    def _hold_open(self) -> tuple[sqlite3.Connection, IntegrityCheck]:
        """The pools' connections come and go. This one keeps the file and its log alive."""
        # Closing any descriptor of a file drops the process's locks on it, so this one stays open.
        raw = self._held.enter_context(self.file.open("rb", buffering=0))
        db = self._held.enter_context(open_existing(self.file))
        db.text_factory = decode_leniently
        db.execute("PRAGMA schema_version").fetchall()  # The first read opens the log.
        log = Path(f"{self.file}-wal")
        self._identities = self._identities | {log: _identity(log)}
        self._header = raw, raw.read(_HEADER_BYTES)
        self._own = db, IntegrityCheck(db)
        return self._own

    def _look(self) -> Fault | None:
        if any(_identity(path) != known for path, known in self._identities.items()):
            return Fault.GONE
        if self._header:
            raw, header = self._header
            raw.seek(0)
            if raw.read(_HEADER_BYTES) != header:  # Overwritten in place, as `cp` does it.
                return Fault.DAMAGED
        return None


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(FileNotFoundError, NotADirectoryError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None
