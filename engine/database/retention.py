"""The copies that the bot keeps of a SQLite database: their names, and when each is deleted."""

import errno
import glob
import logging
import shutil
import sqlite3
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from math import ceil
from pathlib import Path

from engine.database import backup
from engine.database.errors import reporting_failures

logger = logging.getLogger(__name__)

DEFAULT_DAYS = 7
UPGRADE_COPIES_KEPT = 2
_RESERVE_BYTES = 500 * 10**6

_DATE = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
_MOMENT = "[0-9]" * 8 + "-" + "[0-9]" * 6
_UPGRADED = "schema-*.bak"
_SET_ASIDE = _UPGRADED, f"replaced-{_MOMENT}", f"rescued-{_MOMENT}"


@dataclass(frozen=True)
class Copies:
    """The daily backups in `folder`, and the copies that are set aside beside the database.

    Those are made before an upgrade, by a restore, and by the rescue of a deleted file.
    """

    file: Path
    folder: Path
    days: int
    """With 0, daily backups are neither made nor deleted. The others last `DEFAULT_DAYS`."""

    def daily(self) -> list[Path]:
        """Lists the daily backups, oldest first."""
        return sorted(self.folder.glob(self._daily_pattern))

    def newest_first(self) -> list[Path]:
        """Lists all the copies."""
        copies = *self.daily(), *_beside(self.file, *_SET_ASIDE)
        return sorted(copies, key=_written, reverse=True)

    def keep_up(self, now: datetime) -> None:
        """Makes the day's backup unless it is there, and only then deletes what has expired.

        So nothing expires while the database is damaged. Raises `DatabaseUnavailable`.
        """
        with reporting_failures(OSError):
            if self.days:
                self._back_up(now.date())
                self._expire_daily(now.date())
            expired = now - timedelta(self.days or DEFAULT_DAYS)
            unfinished = _beside(self.file, "schema-*", "rescued-*", "restored.*", hidden=True)
            for copy in *_beside(self.file, *_SET_ASIDE), *unfinished:
                if copy.exists() and copy.stat().st_mtime <= expired.timestamp():
                    _delete(copy)

    @property
    def _daily_pattern(self) -> str:
        return f"{glob.escape(self.file.stem)}-daily-{_DATE}{glob.escape(self.file.suffix)}"

    def _of_day(self, day: date) -> Path:
        return self.folder / f"{self.file.stem}-daily-{day}{self.file.suffix}"

    def _back_up(self, today: date) -> None:
        if (target := self._of_day(today)).is_file():
            return
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for unfinished in self.folder.glob(f".{self._daily_pattern}.*"):
            unfinished.unlink()
        self._make_room()
        backup.back_up(self.file, target)
        logger.info("Saved the day's backup as %s", target)

    def _make_room(self) -> None:
        """Deletes the oldest backups if that makes enough room, but never the newest."""
        size = sum(part.stat().st_size for part in backup.parts_of(self.file) if part.exists())
        disk = shutil.disk_usage(self.folder)
        lacking = size + reserve(disk.total) - disk.free
        if lacking <= 0:
            return
        older = {copy: copy.stat().st_size for copy in self.daily()[:-1]}
        if lacking > sum(older.values()):
            raise OSError(errno.ENOSPC, f"the disk has {ceil(lacking / 10**6)} MB too little room")
        backup.check(self.file)
        for copy, freed in older.items():
            if lacking > 0:
                logger.warning("Deleting the backup %s early, to make room for today's", copy)
                backup.delete(copy)
                lacking -= freed

    def _expire_daily(self, today: date) -> None:
        oldest, newest = self._of_day(today - timedelta(self.days - 1)), self._of_day(today)
        copies = self.daily()
        kept = [copy for copy in copies if oldest <= copy <= newest]
        # A later date shows that the clock was wrong, or is now. Those wait for a full set.
        if len(kept) < self.days:
            kept += [copy for copy in copies if copy > newest]
        for copy in sorted(set(copies) - set(kept)):
            _delete(copy)


def reserve(disk_bytes: int) -> int:
    """Gives how much of a disk has to stay free. No daily backup takes any of that."""
    return min(_RESERVE_BYTES, disk_bytes // 10)


def back_up_before_migration(file: Path, revision: str) -> Path:
    """Copies the database beside itself, named by its schema, and keeps only the newest copies.

    A migration that fails at every restart rewrites one copy and so pushes out no older one.
    """
    target = file.with_name(f"{file.name}.schema-{revision}.bak")
    with backup.open_existing(file) as source:
        _set_aside(source, target)
    older = sorted(_beside(file, _UPGRADED) - {target}, key=_written)
    for copy in older[: 1 - UPGRADE_COPIES_KEPT]:
        backup.delete(copy)
    return target


def save_rescued(source: sqlite3.Connection, file: Path) -> Path:
    """Copies a deleted database into its old folder, through a connection that has it open."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    target = _dated(file, "rescued", datetime.now(UTC))
    _set_aside(source, target)
    return target


def newest_rescued(file: Path) -> Path | None:
    return max(_beside(file, "rescued-*"), default=None)


def unfinished_rescue(file: Path) -> Path | None:
    """Finds the partial copy that is left if the process ended during `save_rescued`."""
    return min(_beside(file, "rescued-*", hidden=True), default=None)


def name_for_replaced(file: Path) -> Path:
    """Gives an unused name for the database that a restore is about to replace."""
    moment = datetime.now(UTC)
    while (name := _dated(file, "replaced", moment)).exists():
        moment += timedelta(seconds=1)
    return name


def _set_aside(source: sqlite3.Connection, target: Path) -> None:
    """Copies with the quick check only, since a flaw in an index is no reason to have no copy."""
    with backup.partial_for(target) as partial:
        backup.copy_into(partial, source)
        with backup.noticing_corruption(), backup.open_existing(partial) as copy:
            backup.check_through(copy)
        partial.replace(target)


def _dated(file: Path, kind: str, moment: datetime) -> Path:
    return file.with_name(f"{file.name}.{kind}-{moment:%Y%m%d-%H%M%S}")


def _beside(file: Path, *endings: str, hidden: bool = False) -> set[Path]:
    name = f"{'.' if hidden else ''}{glob.escape(file.name)}"
    return {copy for ending in endings for copy in file.parent.glob(f"{name}.{ending}")}


def _written(copy: Path) -> tuple[int, Path]:
    return copy.stat().st_mtime_ns, copy


def _delete(copy: Path) -> None:
    backup.delete(copy)
    logger.info("Deleted the expired copy %s", copy)
