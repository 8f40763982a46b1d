"""A running bot's own files: its lock, its heartbeat, its alerts and its count of starts.

They lie beside a SQLite database, so whoever shares the database sees them. With PostgreSQL they
lie in the user's data folder, one set for each database and set of shards.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bot.admin.problem import Problem, cause
from bot.admin.storage import check_writable
from bot.settings import Settings, data_folder
from engine.database.url import sqlite_file

# A start waits this long for the lock, because `is_running` takes it for an instant.
_LOCK_SECONDS = 0.3


class Instance:
    def __init__(self, settings: Settings) -> None:
        self._sqlite = sqlite_file(settings.database_url)
        stem = self._sqlite or data_folder() / _fingerprint(settings)
        self.folder = stem.parent
        self.heartbeat = Path(f"{stem}.health")
        self.alerts = Path(f"{stem}.alerts")
        self.starts = Path(f"{stem}.starts")
        self.lock_file = Path(f"{stem}.lock")
        self._lock = FileLock(self.lock_file)

    @property
    def is_claimed(self) -> bool:
        return self._lock.is_locked

    def check_writable(self) -> None:
        for path in (self.folder, self.lock_file):
            check_writable(path)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Holds the lock. The system frees it however the process ends."""
        try:
            self.check_writable()
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.claim(_LOCK_SECONDS)
        except OSError as error:
            raise Problem(
                f"Cannot create {self.lock_file} ({cause(error)}): check DATABASE_URL, "
                "and that the folder and all in it belong to the bot's user."
            ) from None
        if self._sqlite and not self._lock.is_locked:
            raise Problem(
                f"Another geisterbot is running on {self._sqlite}, and SQLite serves only one: "
                "stop it, or use PostgreSQL for several processes."
            )
        try:
            yield
        finally:
            self._lock.release()

    def claim(self, seconds: float = 0) -> None:
        """Takes the lock if it is free. On PostgreSQL a process may overlap the one it replaces."""
        if self._lock.is_locked and not self.lock_file.exists():
            # The lock file was deleted, perhaps with the database and its folder.
            self._lock.release(force=True)
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._lock.is_locked:
            with suppress(Timeout):
                self._lock.acquire(timeout=seconds)

    def is_running(self) -> bool:
        if not self.lock_file.exists():
            return False
        try:
            with self._lock.acquire(blocking=False):
                return False
        except Timeout:
            return True


def write_whole(file: Path, text: str) -> None:
    """Replaces the file in one step, so that no reader and no crash meets half of it."""
    partial = Path(f"{file}.new")
    partial.write_text(text, encoding="utf-8")
    partial.replace(file)


def _fingerprint(settings: Settings) -> str:
    identity = f"{settings.database_url} {settings.shard_count} {settings.shard_ids}"
    return f"postgresql-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"
