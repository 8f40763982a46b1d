"""Checks a database's URL, and tells which SQLite file it names."""

from pathlib import Path

from sqlalchemy import URL, exc, make_url

from engine.database import postgresql_url

_EXAMPLES = "must look like sqlite:///geisterbot.db or postgresql://user:password@host/database"


def normalise_url(written: str) -> str:
    """Checks a URL as people write it, and adds its driver. A ValueError never repeats the URL."""
    try:
        url = make_url(written)
    except (exc.ArgumentError, ValueError):
        raise ValueError(_EXAMPLES) from None
    match url.get_backend_name().lower():
        case "sqlite":
            url = _sqlite_url(url)
        case "postgres" | "postgresql":
            if written.count("@") > 1 and url.password:
                raise ValueError("must have the @ in its password written as %40")
            url = postgresql_url.normalise(url)
        case _:
            raise ValueError(_EXAMPLES)
    return url.render_as_string(hide_password=False)


def sqlite_file(url: str | URL) -> Path | None:
    """Returns the file that a SQLite URL names, or None for PostgreSQL."""
    url = make_url(url)
    if url.get_backend_name() == "sqlite" and url.database:
        return Path(url.database).expanduser().resolve()
    return None


def _sqlite_url(url: URL) -> URL:
    if url.host or url.query or not url.database or url.database == ":memory:":
        raise ValueError("must name a file after three slashes, as in sqlite:///geisterbot.db")
    try:
        sqlite_file(url)
    except (RuntimeError, OSError, UnicodeError):
        raise ValueError("must name a file by a path that can be followed") from None
    return URL.create("sqlite+aiosqlite", database=url.database)
