"""A database for one run."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from sqlalchemy import make_url, text

from engine.database.connection import maintenance_engine
from engine.database.url import normalise_url


@asynccontextmanager
async def scratch_database(server: str | None) -> AsyncIterator[str]:
    """The URL of a new SQLite file, or of a new database on a PostgreSQL server."""
    if server is None:
        with TemporaryDirectory(prefix="soak-") as folder:
            yield normalise_url(f"sqlite:///{folder}/soak.db")
        return
    server, name = normalise_url(server), f"soak_{secrets.token_hex(8)}"
    await _administer(server, f"CREATE DATABASE {name}")
    try:
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
    finally:
        await _administer(server, f"DROP DATABASE {name} WITH (FORCE)")


async def _administer(server: str, statement: str) -> None:
    engine = maintenance_engine(server, isolation_level="AUTOCOMMIT")
    async with engine.connect() as db:
        await db.execute(text(statement))
