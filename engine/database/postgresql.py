"""Connecting to PostgreSQL by a URL as providers give it out, directly or through a pooler."""

import logging
import os
from functools import cache
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, Dialect, event, exc
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

logger = logging.getLogger(__name__)

_TLS_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_TLS_SYNONYMS = {"false": "disable", "0": "disable", "no-verify": "require"}
_TLS_DETAILS = (
    "sslcert",
    "sslkey",
    "sslpassword",
    "sslcrl",
    "ssl_min_protocol_version",
    "ssl_max_protocol_version",
)
_URL_PARTS = {"user": "username", "password": "password", "dbname": "database"}
_NUMBERS = ("port", "prepared_statement_cache_size", "connect_timeout")

_FOR_SQLALCHEMY = ("host", "port", "prepared_statement_cache_size")
_FOR_DRIVER = (*_TLS_DETAILS, "sslrootcert", "sslnegotiation", "passfile", "target_session_attrs")
_FOR_SERVER = ("application_name", "options")
# `pgbouncer` and `statement_cache_size` ask for what every connection does anyway.
_HONOURED = (
    *_FOR_SQLALCHEMY,
    *_FOR_DRIVER,
    *_FOR_SERVER,
    *("ssl", "connect_timeout", "pgbouncer", "statement_cache_size"),
)
_PROTECTIONS = ("channel_binding", "gssencmode")
"""The driver has neither. Where one is required, so is TLS."""
_HARMLESS = ("sslcompression", "sslsni", "sslcertmode")


def normalise(url: URL) -> URL:
    """Checks the options and keeps them all. A ValueError repeats none of their values."""
    query = {
        name: value if isinstance(value, str) or name == "host" else value[-1]
        for name, value in url.query.items()
    }
    for name in _NUMBERS:
        if not str(query.get(name, 0)).isdecimal():
            raise ValueError(f"must have a whole number as its option {name}")
    if not 0 <= (url.port or 0) <= 65535:
        raise ValueError("must have a port below 65536")
    if mode := _tls_mode(query):
        query["ssl"] = mode
    query.pop("sslmode", None)
    if query.get("ssl") == "verify-full" and url.query.get("ssl") in ("true", "1"):
        query.setdefault("sslrootcert", "system")
    _require_tls_options_known(query)
    parts: dict[str, Any] = {
        _URL_PARTS[name]: query.pop(name) for name in query.keys() & _URL_PARTS
    }
    return url.set(drivername="postgresql+asyncpg", query=query, **parts)


def _tls_mode(query: dict[str, Any]) -> str | None:
    """The strictest that any option asks for. None leaves it to the driver."""
    # Java's and Node's drivers check the certificate at `ssl=true`, unless `sslmode` says how.
    on = "require" if "sslmode" in query else "verify-full"
    synonyms = _TLS_SYNONYMS | {"true": on, "1": on}
    modes = [synonyms.get(query[name], query[name]) for name in ("ssl", "sslmode") if name in query]
    least = []
    if query.get("sslrootcert") == "system":
        least.append("verify-full")  # Anybody can get a public authority's signature.
    if "sslrootcert" in query and "disable" not in modes:
        least.append("require")  # Below that, the driver would not look at the certificate.
    if any(query.get(name) == "require" for name in _PROTECTIONS):
        least.append("require")
    if least and not modes:
        modes.append(os.environ.get("PGSSLMODE") or "prefer")
    # A misspelt mode wins, so that the driver refuses it.
    ranks = {mode: rank for rank, mode in enumerate(_TLS_MODES)}
    return max(modes + least, key=lambda mode: ranks.get(mode, len(ranks)), default=None)


def _require_tls_options_known(query: dict[str, Any]) -> None:
    """To ignore one with a warning could weaken the encryption."""
    for name in sorted(query.keys() - {*_HONOURED, *_HARMLESS}):
        if "ssl" in name.lower() or "tls" in name.lower():
            raise ValueError(f"must ask for encryption with sslmode, not with the option {name}")
    if query.get("sslrootcert") == "system" and (details := query.keys() & _TLS_DETAILS):
        raise ValueError(f"must name a file as sslrootcert to have the option {min(details)}")


def option_warnings(url: URL) -> list[str]:
    """A sentence for each option of a normalised URL that has no effect."""
    warnings = []
    for name in sorted(url.query.keys() - _HONOURED):
        ignored = f"DATABASE_URL's option {name} is ignored, because the driver lacks it"
        if name not in _PROTECTIONS:
            warnings.append(f"{ignored}.")
        elif url.query[name] not in ("disable", "prefer"):
            remedy = "; to verify the server too, set sslmode=verify-full&sslrootcert=system"
            encrypted = url.query[name] == "require" and url.query.get("ssl") == "require"
            warnings.append(f"{ignored}. TLS is required{remedy}." if encrypted else f"{ignored}.")
    return warnings


def create_engine(
    url: URL, connect_seconds: float, command_seconds: float | None, **options: Any
) -> AsyncEngine:
    """`url` is normalised. Its own `connect_timeout` comes before `connect_seconds`."""

    def given(names: tuple[str, ...]) -> dict[str, Any]:
        return {name: url.query[name] for name in names if name in url.query}

    details = given(_FOR_DRIVER)
    driver = {
        "ssl": True if details.get("sslrootcert") == "system" else url.query.get("ssl"),
        "dsn": f"postgresql://?{urlencode(details)}",  # The driver takes most in no other way.
        "server_settings": given(_FOR_SERVER),
        "timeout": float(str(url.query.get("connect_timeout", connect_seconds))) or None,
        "command_timeout": command_seconds,
        # Statements then have no names. A pooler may give each transaction another server
        # connection, on which a name is unknown, or taken by another client.
        "statement_cache_size": 0,
    }
    bare = url.set(query=given(_FOR_SQLALCHEMY))
    engine = create_async_engine(bare, connect_args=driver, **options)
    event.listen(engine.sync_engine, "do_connect", _connect)
    event.listen(engine.sync_engine, "checkout", _replace_if_closed)
    return engine


def _connect(dialect: Dialect, _record: object, args: Any, driver: dict[str, Any]) -> object:
    """PgBouncer turns away a client that sends `options`, so that one tries again without."""
    settings = dict(driver["server_settings"])
    try:
        return dialect.connect(*args, **driver)
    except Exception as error:
        options = settings.pop("options", None)
        # Without its search path, the bot would begin anew in another schema.
        if not options or "search_path" in options or "unsupported startup" not in str(error):
            raise
    _warn_of_refused_options(str(driver.get("host")), str(driver.get("database")))
    return dialect.connect(*args, **driver | {"server_settings": settings})


@cache  # Once, rather than for every connection.
def _warn_of_refused_options(host: str, database: str) -> None:
    logger.warning(
        "DATABASE_URL's option options is ignored, because the pooler of %s on %s refuses it.",
        database,
        host,
    )


def _replace_if_closed(connection: Any, _record: object, _proxy: object) -> None:
    """The driver already knows that the server hung up, so this needs no ping."""
    if connection.driver_connection.is_closed():
        raise exc.DisconnectionError
