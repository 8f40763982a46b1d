"""The one exception by which the rest of the program learns that the database has failed."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from sqlalchemy import exc


class DatabaseUnavailable(Exception):
    """The database is locked, full, unreachable or corrupt. The text is one line, fit for a log."""


class FileFault(StrEnum):
    """What has happened to a SQLite file."""

    GONE = "was deleted or replaced"
    OVERWRITTEN = "was overwritten with another copy"
    DAMAGED = "is damaged"


class Unusable(DatabaseUnavailable):
    """The SQLite file has a fault that only the admin can mend."""

    def __init__(self, fault: FileFault) -> None:
        super().__init__(f"the file {fault}")
        self.fault = fault


@contextmanager
def reporting_failures(*also: type[Exception]) -> Iterator[None]:
    """Turns the drivers' errors, and those of the types `also`, into `DatabaseUnavailable`.

    A value that the database refuses, as by a constraint, is no failure of the database.
    """
    failures: tuple[type[Exception], ...] = (exc.DBAPIError, exc.TimeoutError, sqlite3.Error, *also)
    try:
        yield
    except failures as error:
        if isinstance(error, exc.IntegrityError | exc.DataError) and not isinstance(error, also):
            raise
        # SQLAlchemy's own text has the statement, and an OSError's has the path.
        said = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        raise DatabaseUnavailable(str(said).partition("\n")[0] or type(error).__name__) from error
