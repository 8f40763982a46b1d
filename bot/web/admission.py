"""Bounds the web port's connections, so that strangers starve neither the bot nor its players."""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import cast

from bot.web.refusals import WebObstacle
from engine.refusal import Refusal
from engine.session.clock import HOUR

MOST_SIGNED_IN = 2000
MOST_ANONYMOUS = 1000
ANONYMOUS_SECONDS = 30
ANONYMOUS_BYTES = 16 * 1024
"""How much a connection may send before it has signed in. A browser's request takes about 1 KB."""
_FILES_FOR_THE_BOT = 256
_CONNECTIONS_BETWEEN_COLLECTIONS = 2000

logger = logging.getLogger(__name__)


class Admission:
    """Counts signed-in sockets and anonymous connections apart, so neither takes the other's room.

    A new connection is always let in, and displaces the oldest anonymous one if need be. A player
    is anonymous only for a moment, so this works even behind a proxy, where all share one address.
    """

    def __init__(self) -> None:
        files = _open_file_limit()
        spare = files - min(_FILES_FOR_THE_BOT, files // 2)
        self.most_signed_in = min(MOST_SIGNED_IN, spare // 2)
        # Each of these may also have one of the page's files open.
        self.most_anonymous = min(MOST_ANONYMOUS, spare // 4)
        self._anonymous: dict[asyncio.Transport, asyncio.TimerHandle] = {}
        """The oldest comes first. Each has the timer that ends it."""
        self._signed_in: set[asyncio.Transport] = set()
        self._warned_at, self._added = -inf, 0

    def add(self, transport: asyncio.Transport) -> None:
        if len(self._anonymous) >= self.most_anonymous:
            self._drop(next(iter(self._anonymous)))
            self._warn()
        loop = asyncio.get_running_loop()
        self._anonymous[transport] = loop.call_later(ANONYMOUS_SECONDS, self._drop, transport)
        self._added += 1
        if self._added % _CONNECTIONS_BETWEEN_COLLECTIONS == 0:
            # aiohttp leaves a reference cycle for each broken socket and refused request. In a
            # flood, over 100 MB of them would pile up before Python's next full collection.
            gc.collect()

    def remove(self, transport: asyncio.Transport) -> None:
        self._signed_in.discard(transport)
        if timer := self._anonymous.pop(transport, None):
            timer.cancel()

    def is_anonymous(self, transport: asyncio.Transport) -> bool:
        return transport not in self._signed_in

    @contextmanager
    def signed_in(self, transport: asyncio.Transport | None) -> Iterator[None]:
        """Counts a connection as signed in, or raises if it is gone or there is no room."""
        if transport not in self._anonymous:
            raise ConnectionResetError
        if len(self._signed_in) >= self.most_signed_in:
            raise Refusal(WebObstacle.SERVER_FULL)
        self.remove(transport)
        self._signed_in.add(transport)
        try:
            yield
        finally:
            if transport in self._signed_in:  # Closing waits for a page that may never read.
                self.remove(transport)
                self.add(transport)

    def _drop(self, transport: asyncio.Transport) -> None:
        self.remove(transport)
        transport.abort()

    def _warn(self) -> None:
        if time.monotonic() - self._warned_at >= HOUR:
            self._warned_at = time.monotonic()
            logger.warning(
                "The web port has %d connections that have not signed in, so the oldest are closed",
                self.most_anonymous,
            )


class AdmittedProtocol(asyncio.Protocol):
    """Wraps aiohttp's protocol, which shows us no connection until it has sent a whole request."""

    _transport: asyncio.Transport

    def __init__(self, http: asyncio.Protocol, admission: Admission) -> None:
        self._http, self._admission = http, admission
        self._anonymous_bytes = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._http.connection_made(transport)
        self._admission.add(self._transport)

    def data_received(self, data: bytes) -> None:
        if self._admission.is_anonymous(self._transport):
            self._anonymous_bytes += len(data)
        if self._anonymous_bytes > ANONYMOUS_BYTES:
            self._transport.abort()
        else:
            self._http.data_received(data)

    def connection_lost(self, error: Exception | None) -> None:
        self._admission.remove(self._transport)
        self._http.connection_lost(error)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()


def _open_file_limit() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if limit == resource.RLIM_INFINITY else limit
