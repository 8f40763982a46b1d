"""Connecting to PostgreSQL through psycopg, directly or through a pooler."""

import logging
import os
import ssl
from contextlib import suppress
from functools import cache
from typing import Any, Self

import psycopg
from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from engine.database.postgresql_url import unknown_options

NETWORK_SECONDS = 5
"""How long the server gets to accept a connection, or to answer a statement."""
_CANCEL_SECONDS = 1

logger = logging.getLogger(__name__)


def create_engine(url: URL, *, patient: bool, **options: Any) -> AsyncEngine:
    """Takes a normalised URL. Only a patient engine lets a statement take any time."""
    _trust_system_certificates()
    driver = {
        "async_creator_fn": (_Connection if patient else _TimedConnection).connect,
        "connect_timeout": url.query.get("connect_timeout", NETWORK_SECONDS),
        "client_encoding": "utf8",
        # A pooler may give each transaction another server connection, on which a prepared
        # statement is unknown.
        "prepare_threshold": None,
    }
    url = url.difference_update_query(unknown_options(url))
    return create_async_engine(url, connect_args=driver, use_native_hstore=False, **options)


class _Connection(psycopg.AsyncConnection[Any]):
    @classmethod
    async def connect(cls, *args: Any, **parameters: Any) -> Self:
        """Connects again without `options` if PgBouncer refuses them."""
        try:
            return await super().connect(*args, **parameters)
        except UnicodeError:
            raise psycopg.OperationalError("the host's name is not valid") from None
        except psycopg.OperationalError as error:
            options = parameters.pop("options", None)
            # Without its search path, the bot would begin anew in another schema.
            if not options or "search_path" in options or "unsupported startup" not in str(error):
                raise
        _warn_of_refused_options(parameters.get("host"), parameters.get("dbname"))
        return await super().connect(*args, **parameters)


class _TimedConnection(_Connection):
    """The connection for the games' queries."""

    def cursor(self, *args: Any, **options: Any) -> Any:
        """Asks for binary results, because some servers are set to round floats in text.

        SQLAlchemy cannot reflect indexes from these, so reflection needs a patient engine.
        """
        return super().cursor(*args, **options | {"binary": True})

    async def wait(self, gen: Any, interval: float = 1, timeout: float | None = None) -> Any:  # noqa: ASYNC109
        """Gives up on a server that does not answer. psycopg has no setting for that."""
        if timeout is not None:  # The caller is waiting for notifications.
            return await super().wait(gen, interval, timeout)
        try:
            return await super().wait(gen, interval, NETWORK_SECONDS)
        except psycopg.OperationalError:
            if self.info.transaction_status is psycopg.pq.TransactionStatus.ACTIVE:
                # Unless it is cancelled, a statement that waits for a lock outlives its connection.
                with suppress(psycopg.Error):
                    await self.cancel_safe(timeout=_CANCEL_SECONDS)
                await self.close()
            raise


def _trust_system_certificates() -> None:
    """Makes `sslrootcert=system` work: psycopg's own OpenSSL does not know where they are."""
    paths = ssl.get_default_verify_paths()
    os.environ.setdefault(paths.openssl_cafile_env, paths.openssl_cafile)
    os.environ.setdefault(paths.openssl_capath_env, paths.openssl_capath)


@cache  # It warns once, rather than for every connection.
def _warn_of_refused_options(host: str | None, database: str | None) -> None:
    logger.warning(
        "DATABASE_URL's option options is ignored, because the pooler of %s on %s refuses it.",
        database,
        host,
    )
