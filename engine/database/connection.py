"""Opening the database, which is SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, NullPool, event, make_url, text
from sqlalchemy.engine.interfaces import DBAPIConnection, ExceptionContext
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from engine.database.backup import is_corruption
from engine.database.errors import reporting_failures
from engine.database.guard import FileGuard, decode_leniently
from engine.database.url import sqlite_file

P = ParamSpec("P")
T = TypeVar("T")
Statements = Callable[Concatenate[AsyncConnection, P], Awaitable[T]]

POOL_SECONDS = 10
BUSY_SECONDS = 2
"""How long SQLite waits for another program's lock."""
_MAINTENANCE_BUSY_SECONDS = 60
_ANNOUNCED = "announced"

_SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    f"journal_size_limit={8 * 2**20}",  # The write-ahead log shrinks after a large transaction.
)


class Database:
    """The pools of connections. Reads have their own, so they never queue behind a write.

    It does no I/O until it is used, and every failure is a `DatabaseUnavailable`. Its logs and
    exceptions leave out statements' parameters, which hold hidden ghosts.
    """

    def __init__(self, url: str) -> None:
        """Takes a URL as `normalise_url` returns it."""
        self.url = make_url(url)
        self.file = sqlite_file(url)
        """The SQLite file. This and `guard` are None for PostgreSQL."""
        self.guard = FileGuard(self.file) if self.file else None
        self.commits = 0
        """The number of transactions that this object has committed."""
        self._watchers: dict[str, Callable[[int], None]] = {}
        # With no transaction to open or roll back, a read sends only its statement.
        reading: dict[str, Any] = {
            "isolation_level": "AUTOCOMMIT",
            "skip_autocommit_rollback": True,
        }
        if self.guard:
            self.reader = _sqlite_engine(self.guard, connections=2, **reading)
            # SQLite has one writer, and waiting in the pool is fairer than waiting for its lock.
            self.writer = _sqlite_engine(self.guard, connections=1)
            event.listen(self.writer.sync_engine, "connect", _set_pragmas)
        else:
            # The ping replaces a connection that the server has closed since its last use.
            self.reader = _postgresql_engine(self.url, pool_pre_ping=True, **_pooled(2), **reading)
            self.writer = _postgresql_engine(self.url, pool_pre_ping=True, **_pooled(3))

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """Lends a connection on which each statement is a transaction of its own."""
        self._check_file()  # A file that was overwritten gives wrong rows, or looks corrupt.
        with reporting_failures():
            async with self.reader.connect() as db:
                yield db

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """Runs the block as one transaction, which commits unless the block raises."""
        announced: list[tuple[str, int]] = []
        with reporting_failures():
            async with self.writer.begin() as db:
                db.info[_ANNOUNCED] = announced
                await self._check_and_stamp(db)
                yield db
                self._check_file()
        self._check_file()  # The commit may have made a checkpoint, which the guard has to see.
        self.commits += 1
        for topic, row_id in announced:
            if watcher := self._watchers.get(topic):
                watcher(row_id)

    def watch(self, topic: str, watcher: Callable[[int], None]) -> None:
        """Has `watcher` called after each commit, with the ids that were given to `announce`."""
        self._watchers[topic] = watcher

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Lends a connection on which every statement sees only what the first one saw."""
        async with self.read() as db:
            if not self.file:
                yield await db.execution_options(isolation_level="REPEATABLE READ")
                return
            await db.exec_driver_sql("BEGIN")  # SQLite's driver begins no transaction for a read.
            try:
                yield db
            finally:
                if not db.invalidated:
                    await db.exec_driver_sql("ROLLBACK")

    async def query(self, statements: Statements[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls one function of the store with a connection from `read`."""
        async with self.read() as db:
            return await statements(db, *args, **kwargs)

    async def commit(self, statements: Statements[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls one function of the store in a transaction of its own."""
        async with self.write() as db:
            return await statements(db, *args, **kwargs)

    async def try_writing(self) -> None:
        """Takes the locks and commits as a move does, but changes nothing."""
        async with self.write() as db:
            await db.execute(text("UPDATE alembic_version SET version_num = version_num"))

    async def probe(self) -> None:
        """Looks for corruption in a SQLite file, and makes a checkpoint.

        That gives the file a new stamp, by which every earlier copy can be told from it.
        """
        if self.guard:
            await asyncio.to_thread(self.guard.probe)
            async with self.write() as db:
                await db.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")
                await self._check_and_stamp(db)

    async def empty_log(self) -> bool:
        """Empties SQLite's log, which has old rows. Gives False if a reader still needs it."""
        async with self.write() as db:
            await db.exec_driver_sql("PRAGMA busy_timeout=0")  # Waiting would hold up the moves.
            try:
                return not await db.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
            finally:
                if not db.invalidated:
                    await db.exec_driver_sql(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")

    async def dispose(self) -> None:
        await self.reader.dispose()
        await self.writer.dispose()
        if self.guard:
            await asyncio.to_thread(self.guard.close)

    def _check_file(self) -> None:
        if self.guard:
            self.guard.check()

    async def _check_and_stamp(self, db: AsyncConnection) -> None:
        """Checks the file, and writes its next stamp if that is due.

        Call it before a transaction's first write, so that the stamp commits by itself.
        """
        self._check_file()
        if self.guard and (stamp := self.guard.stamp_due) is not None:
            await db.exec_driver_sql(f"PRAGMA user_version={stamp}")
            self.guard.stamped = stamp


def maintenance_engine(url: str | URL, *, patient: bool = True, **options: Any) -> AsyncEngine:
    """Makes an engine without a pool, for work apart from the games.

    On PostgreSQL a statement may take any time, unless `patient` is false. On SQLite a missing file
    is created, and foreign keys are off: a table is altered by copy and drop, and the drop would
    cascade.
    """
    options |= {"poolclass": NullPool, "hide_parameters": True}
    if file := sqlite_file(url):
        url = URL.create("sqlite+aiosqlite", database=str(file))
        return create_async_engine(
            url, connect_args={"timeout": _MAINTENANCE_BUSY_SECONDS}, **options
        )
    return _postgresql_engine(make_url(url), patient=patient, **options)


def announce(db: AsyncConnection, topic: str, row_id: int) -> None:
    """Has this process's watcher of `topic` told of a row, if and when the transaction commits."""
    db.info[_ANNOUNCED].append((topic, row_id))


def _pooled(connections: int) -> dict[str, Any]:
    pool = {"pool_size": connections, "max_overflow": 0, "pool_timeout": POOL_SECONDS}
    # A connection ends its own transaction, so the pool need not send a rollback as well.
    return {**pool, "pool_reset_on_return": None, "hide_parameters": True}


def _sqlite_engine(guard: FileGuard, connections: int, **options: Any) -> AsyncEngine:
    # The driver begins a transaction at the first write, and then takes the lock at once.
    driver = {"isolation_level": "IMMEDIATE", "timeout": BUSY_SECONDS, "uri": True}
    url = URL.create("sqlite+aiosqlite", database=str(guard.file))
    engine = create_async_engine(url, connect_args=driver, **_pooled(connections), **options)

    @event.listens_for(engine.sync_engine, "do_connect")
    def open_the_same_file(_dialect: object, _record: object, args: list[str], _: object) -> None:
        guard.check()
        args[0] = f"{guard.file.as_uri()}?mode=rw"  # This mode never creates a file.

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        guard.opened()
        connection.driver_connection.text_factory = decode_leniently

    @event.listens_for(engine.sync_engine, "handle_error")
    def notice_corruption(context: ExceptionContext) -> BaseException | None:
        return guard.damaged() if is_corruption(context.original_exception) else None

    return engine


def _set_pragmas(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _SQLITE_PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _postgresql_engine(url: URL, *, patient: bool = False, **options: Any) -> AsyncEngine:
    from engine.database.postgresql import create_engine  # A bot on SQLite never loads the driver.

    return create_engine(url, patient=patient, **options)
