"""The one exception by which the rest of the program learns that the database has failed."""


class DatabaseUnavailable(Exception):
    """The database is locked, full, unreachable or corrupt. The text is one line, fit for a log."""
