"""Opening the database, which is SQLite or PostgreSQL."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Row, Table, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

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
BUSY_SECONDS = 2
"""How long SQLite waits for another program's lock."""

_SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    f"journal_size_limit={8 * 2**20}",  # Or the log stays as large as the largest transaction.
)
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


class Database:
    """Reads have connections of their own, so they never queue behind a write.

    It does no I/O until it is used. Its logs and exceptions leave out statements' parameters,
    which hold hidden ghosts.
    """

    def __init__(self, url: str) -> None:
        """`url` is normalised."""
        self.url = make_url(url)
        self.file = sqlite_file(url)
        """None for PostgreSQL."""
        self.commits = 0
        """How many this process has made."""
        # With no transaction to open or roll back, a read is one round trip.
        reading = {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}
        if self.file:
            self.reader = _sqlite_engine(self.file, connections=2, **reading)
            # SQLite has one writer, and waiting in the pool is fairer than waiting for its lock.
            self.writer = _sqlite_engine(self.file, connections=1)
            event.listen(self.writer.sync_engine, "connect", _set_pragmas)
        else:
            self.reader = _postgresql_engine(url, connections=2, **reading)
            self.writer = _postgresql_engine(url, connections=3)

    def read(self) -> AsyncConnection:
        return self.reader.connect()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction."""
        async with self.writer.begin() as db:
            yield db
        self.commits += 1

    async def dispose(self) -> None:
        await self.reader.dispose()
        await self.writer.dispose()


async def upsert(
    db: AsyncConnection,
    table: Table,
    key: Mapping[str, object],
    changes: Mapping[str, object],
    initial: Mapping[str, object],
) -> Row[*tuple[Any, ...]]:
    """Inserts or updates a row, locks it until the commit, and gives it back.

    A new row gets `initial` on top of `changes`.
    """
    dialect = postgresql if db.dialect.name == "postgresql" else sqlite
    statement = dialect.insert(table).values({**key, **changes, **initial})
    statement = statement.on_conflict_do_update(index_elements=list(key), set_=changes or key)
    return (await db.execute(statement.returning(table))).one()


def _engine(url: str | URL, connections: int, **options: object) -> AsyncEngine:
    pool = {"pool_size": connections, "max_overflow": 0, "pool_timeout": POOL_SECONDS}
    return create_async_engine(url, hide_parameters=True, **pool, **options)


def _sqlite_engine(file: Path, connections: int, **options: object) -> AsyncEngine:
    # The driver begins a transaction at the first write, and then takes the lock at once.
    driver = {"isolation_level": "IMMEDIATE", "timeout": BUSY_SECONDS}
    url = URL.create("sqlite+aiosqlite", database=str(file))
    engine = _engine(url, connections, connect_args=driver, **options)
    event.listen(engine.sync_engine, "connect", _decode_leniently)
    return engine


def _decode_leniently(connection: Any, _record: object) -> None:
    """One damaged byte would otherwise look like an outage of the whole database."""
    connection.driver_connection.text_factory = partial(str, encoding="utf-8", errors="replace")


def _set_pragmas(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _SQLITE_PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _postgresql_engine(url: str, connections: int, **options: object) -> AsyncEngine:
    driver = {"timeout": NETWORK_SECONDS, "command_timeout": NETWORK_SECONDS}
    engine = _engine(url, connections, connect_args=driver, **options)
    event.listen(engine.sync_engine, "checkout", _replace_if_closed)
    return engine


def _replace_if_closed(connection: Any, _record: object, _proxy: object) -> None:
    """The driver already knows that the server hung up, so this needs no ping."""
    if connection.driver_connection.is_closed():
        raise exc.DisconnectionError
