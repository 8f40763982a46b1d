"""PostgreSQL URLs. libpq reads their options; here we only translate those of other drivers."""

import os
from typing import Any

from sqlalchemy import URL

_TLS_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_TLS_SYNONYMS = {"false": "disable", "0": "disable", "no-verify": "require"}
_URL_PARTS = {"user": "username", "password": "password", "dbname": "database"}


def normalise(url: URL) -> URL:
    """Gives the URL its driver and its `sslmode`. A ValueError repeats no option's value."""
    query: dict[str, Any] = {
        name: value if isinstance(value, str) or name == "host" else value[-1]
        for name, value in url.query.items()
    }
    for name in ("port", "connect_timeout"):
        if not query.get(name, "0").replace(",", "").isdecimal():
            raise ValueError(f"must have a whole number as its option {name}")
    if not 0 <= (url.port or 0) <= 65535:
        raise ValueError("must have a port below 65536")
    query = _with_sslmode(query)
    # The log hides the password, and messages name the database, only if they are in their places.
    parts = {_URL_PARTS[name]: query.pop(name) for name in query.keys() & _URL_PARTS}
    url = url.set(drivername="postgresql+psycopg", query=query, **parts)
    for name in unknown_options(url):
        if "ssl" in name.lower() or "tls" in name.lower():  # To ignore it could weaken security.
            raise ValueError(f"must ask for encryption with sslmode, not with the option {name}")
    return url


def unknown_options(url: URL) -> list[str]:
    """Names the options that libpq would refuse, such as Prisma's `pgbouncer`. They are ignored."""
    if not url.query:
        return []
    from psycopg import pq  # A bot on SQLite never loads the driver.

    return sorted(url.query.keys() - {one.keyword.decode() for one in pq.Conninfo.get_defaults()})


def _with_sslmode(query: dict[str, Any]) -> dict[str, Any]:
    """Sets `sslmode` to the strictest mode that `ssl`, `sslmode` or `sslrootcert` asks for."""
    ssl = query.pop("ssl", None)
    if ssl in ("true", "1"):
        # Java's and Node's drivers then check the certificate, unless `sslmode` says otherwise.
        ssl = "require" if "sslmode" in query else "verify-full"
        if "verify-full" in (ssl, query.get("sslmode")):
            query.setdefault("sslrootcert", "system")
    modes = [_TLS_SYNONYMS.get(mode, mode) for mode in (ssl, query.get("sslmode")) if mode]
    if query.get("sslrootcert") == "system":
        modes.append("verify-full")
    elif "sslrootcert" in query and "disable" not in modes:
        # Below this mode, libpq connects unchecked if the file is missing.
        modes = [*(modes or [os.environ.get("PGSSLMODE") or "prefer"]), "verify-ca"]
    if not set(modes) <= set(_TLS_MODES):
        raise ValueError(f"must have one of {', '.join(_TLS_MODES)} as its option sslmode")
    return query | {"sslmode": max(modes, key=_TLS_MODES.index)} if modes else query
