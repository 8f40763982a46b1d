"""Tells the other processes on one PostgreSQL database which tables have changed."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress

from sqlalchemy import func, select

from engine.background import Background, summary
from engine.store.database import NETWORK_SECONDS, Database, maintenance_engine

_CHANNEL = "geisterbot_tables"
_IDS_PER_NOTIFICATION = 300
"""A payload holds 8,000 bytes."""
_CHECK_SECONDS = 10
_FIRST_RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Notifications:
    """They are sent after the commit and can be lost, so whoever listens also polls."""

    def __init__(self, database: Database, background: Background) -> None:
        self._database, self._background = database, background
        self._sender = secrets.token_hex(8)
        self._unsent: set[int] = set()
        self._sending: asyncio.Task[None] | None = None
        self._pooled = False
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self.is_listening = False

    def send(self, table_ids: Iterable[int]) -> None:
        self._unsent.update(table_ids)
        if self._sending is None or self._sending.done():
            self._sending = self._background.start(self._send())

    async def listen(
        self, heard: Callable[[Iterable[int]], None], began: Callable[[], None]
    ) -> None:
        """Until it is cancelled. It returns at once behind a pooler, where LISTEN cannot work.

        `began` is called with each new connection, which has missed whatever came before it.
        """

        def hear(_connection: object, _pid: int, _channel: str, payload: str) -> None:
            sender, _, table_ids = payload.partition(" ")
            if sender != self._sender:
                heard(int(one) for one in table_ids.split() if one.isdecimal())

        while not self._pooled:
            try:
                await self._listen(hear, began)
            except Exception as error:  # The driver's own errors come through here too.
                logger.warning("Polling for changes, since LISTEN failed: %s", summary(error))
                await asyncio.sleep(self._retry_seconds)
                self._retry_seconds = _CHECK_SECONDS

    async def _send(self) -> None:
        while self._unsent:
            count = min(len(self._unsent), _IDS_PER_NOTIFICATION)
            payload = " ".join([self._sender, *(str(self._unsent.pop()) for _ in range(count))])
            async with self._database.read() as db:
                await db.execute(select(func.pg_notify(_CHANNEL, payload)))

    async def _listen(
        self, hear: Callable[[object, int, str, str], None], began: Callable[[], None]
    ) -> None:
        engine = maintenance_engine(self._database.url, isolation_level="AUTOCOMMIT")
        async with engine.connect() as db:
            driver = (await db.get_raw_connection()).driver_connection
            assert driver
            # A pooler greets its clients with a process id of its own making.
            if await db.scalar(select(func.pg_backend_pid())) != driver.get_server_pid():
                logger.info("Polling for changes, since the database is behind a pooler")
                self._pooled = True
                return
            lost = asyncio.Event()
            driver.add_termination_listener(lambda _: lost.set())
            await driver.add_listener(_CHANNEL, hear)
            self.is_listening, self._retry_seconds = True, _FIRST_RETRY_SECONDS
            try:
                began()
                while True:  # A connection that has died in silence would seem merely quiet.
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_CHECK_SECONDS):
                            await lost.wait()
                    await driver.execute(f"LISTEN {_CHANNEL}", timeout=NETWORK_SECONDS)
            finally:
                self.is_listening = False
