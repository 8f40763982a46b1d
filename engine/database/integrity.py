"""Looking for corruption in a SQLite database, at a cost that does not grow with its size."""

import sqlite3

from engine.database.backup import Damaged

WHOLE_CHECK_BYTES = 8 * 2**20
ROWS_PER_CHECK = 500

_BEFORE_FIRST_ROW = float("-inf")


class IntegrityCheck:
    """Reads a small database whole.

    Of a large one it reads the ends of each table and index, and the next rows of each table, so
    that repeated checks cover all rows.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._read_up_to: dict[str, float] = {}

    def run(self) -> None:
        """Raises `Damaged`, or SQLite's own error for corruption."""
        db = self._db
        db.execute("PRAGMA shrink_memory")  # Or cached pages would hide what is on the disk.
        [(size,)] = db.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        if size <= WHOLE_CHECK_BYTES:
            if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise Damaged
            return
        tables = db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'").fetchall()
        for table, definition in tables:
            self._read_ends_of_indexes(table)
            if "WITHOUT ROWID" not in definition.upper():
                self._read_next_rows(table)

    def _read_ends_of_indexes(self, table: str) -> None:
        db = self._db
        indexes = db.execute("SELECT name FROM pragma_index_list(?) WHERE NOT partial", [table])
        for (index,) in indexes.fetchall():
            [(column,)] = db.execute("SELECT name FROM pragma_index_info(?) LIMIT 1", [index])
            for order in ("ASC", "DESC") if column else ():
                query = f'SELECT 1 FROM "{table}" INDEXED BY "{index}" ORDER BY "{column}" {order}'
                db.execute(f"{query} LIMIT 1").fetchall()

    def _read_next_rows(self, table: str) -> None:
        select = f'SELECT rowid, * FROM "{table}"'
        after = self._read_up_to.pop(table, _BEFORE_FIRST_ROW)
        for order in ("ASC", "DESC"):
            self._db.execute(f"{select} ORDER BY rowid {order} LIMIT 1").fetchall()
        query = f"{select} WHERE rowid > ? ORDER BY rowid LIMIT {ROWS_PER_CHECK}"
        if len(rows := self._db.execute(query, [after]).fetchall()) == ROWS_PER_CHECK:
            self._read_up_to[table] = rows[-1][0]
