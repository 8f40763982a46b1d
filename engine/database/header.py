"""What the first bytes of a SQLite file tell, apart from its write-ahead log.

SQLite applies a log to whichever file has the right name. So that the two can be matched, a running
bot keeps a *stamp* in `user_version`: the log's is one more than the file's, until a checkpoint
brings it into the file. An older copy of the file has an older stamp.
"""

from pathlib import Path
from typing import BinaryIO, NamedTuple

BACKUP_MARK = int.from_bytes(b"Gbak")
"""The `application_id` of a backup, until a bot has started on it."""
STAMPS = 2**31


class Header(NamedTuple):
    layout: bytes
    """The format, page size and journal mode, which never change while the file is open."""
    stamp: int
    application_id: int

    @classmethod
    def read(cls, opened: BinaryIO) -> "Header":
        opened.seek(0)
        start = opened.read(72)
        return cls(start[:20], int.from_bytes(start[60:64]), int.from_bytes(start[68:72]))

    @classmethod
    def of(cls, file: Path) -> "Header":
        """Reads a file's header.

        The process must have no connection to the file: closing it drops SQLite's locks.
        """
        with file.open("rb") as opened:
            return cls.read(opened)

    @property
    def is_sqlite(self) -> bool:
        return self.layout.startswith(b"SQLite format 3")

    @property
    def uses_log(self) -> bool:
        return self.layout[18:19] == b"\x02"

    @property
    def next_stamp(self) -> int:
        return (self.stamp + 1) % STAMPS
