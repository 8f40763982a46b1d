"""Opening the database: SQLite or PostgreSQL, behind one engine."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, event, exc, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from engine.store import sqlite

DATABASE_ERRORS = (
    exc.OperationalError,
    exc.InterfaceError,
    exc.InternalError,
    exc.TimeoutError,
    OSError,  # asyncpg lets a refused connection and a timeout through as they are.
)
"""Locked, full or unreachable: worth trying again. A broken constraint is not among them."""

NETWORK_SECONDS = 5
POOL_SECONDS = 10

_SQLITE_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_POSTGRESQL_OPTIONS = ("host", "port", "sslmode", "ssl", "prepared_statement_cache_size")
_EXAMPLES = "must look like sqlite:///geisterbot.db or postgresql://user:password@host/database"


def normalise_url(text: str) -> str:
    """Give a URL as people write it its async driver. A ValueError never repeats the URL."""
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise ValueError(_EXAMPLES) from None
    match url.get_backend_name().lower():
        case "sqlite":
            url = _sqlite_url(url)
        case "postgres" | "postgresql":
            if text.count("@") > 1 and url.password:
                raise ValueError("must have the @ in its password written as %40")
            url = _postgresql_url(url)
        case _:
            raise ValueError(_EXAMPLES)
    return url.render_as_string(hide_password=False)


def _sqlite_url(url: URL) -> URL:
    if url.host or url.query or not url.database or url.database == ":memory:":
        raise ValueError("must name a file after three slashes, as in sqlite:///geisterbot.db")
    try:
        sqlite_file(url)
    except (RuntimeError, OSError):
        raise ValueError("must name a file by a path that can be followed") from None
    return URL.create("sqlite+aiosqlite", database=url.database)


def _postgresql_url(url: URL) -> URL:
    for name in ("port", "prepared_statement_cache_size"):
        if not str(url.query.get(name, 0)).isdecimal():
            raise ValueError(f"must have a whole number as its option {name}")
    if not 0 <= (url.port or 0) <= 65535:
        raise ValueError("must have a port below 65536")
    if unknown := sorted(url.query.keys() - _POSTGRESQL_OPTIONS):
        raise ValueError(f"must not have the option {unknown[0]}, which the driver lacks")
    query = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    return url.set(drivername="postgresql+asyncpg", query=query)


def sqlite_file(url: str | URL) -> Path | None:
    """The file that a SQLite URL names; None for PostgreSQL."""
    url = make_url(url)
    if url.get_backend_name() == "sqlite" and url.database:
        return Path(url.database).expanduser().resolve()
    return None


def connect(url: str) -> AsyncEngine:
    """An engine for a normalised URL. It does no I/O until it is used.

    Its logs and exceptions leave out statements' parameters, which hold hidden ghosts.
    """
    file = sqlite_file(url)
    return _connect_sqlite(file) if file else _connect_postgresql(url)


def _connect_sqlite(file: Path) -> AsyncEngine:
    # SQLite has one writer at a time, and waiting in the pool is fairer than waiting for its lock.
    # The driver begins a transaction at the first write, so a lone SELECT opens none.
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(file)),
        hide_parameters=True,
        pool_size=1,
        max_overflow=0,
        pool_timeout=POOL_SECONDS,
        connect_args={"async_creator_fn": sqlite.connect, "isolation_level": "IMMEDIATE"},
    )
    event.listen(engine.sync_engine, "connect", _set_pragmas)
    return engine


def _set_pragmas(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _SQLITE_PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _connect_postgresql(url: str) -> AsyncEngine:
    engine = create_async_engine(
        url,
        hide_parameters=True,
        pool_size=5,
        max_overflow=0,
        pool_timeout=POOL_SECONDS,
        connect_args={"timeout": NETWORK_SECONDS, "command_timeout": NETWORK_SECONDS},
    )
    event.listen(engine.sync_engine, "checkout", _replace_if_closed)
    return engine


def _replace_if_closed(connection: Any, _record: object, _proxy: object) -> None:
    """The driver already knows that the server hung up, so this needs no ping."""
    if connection.driver_connection.is_closed():
        raise exc.DisconnectionError
