"""Tells the other processes on one PostgreSQL database which tables have changed."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress

from sqlalchemy import func, select

from engine.background import Runner, summary
from engine.database.connection import NETWORK_SECONDS, Database, maintenance_engine

_CHANNEL = "geisterbot_tables"
_IDS_PER_NOTIFICATION = 300
"""A payload holds 8,000 bytes."""
_CHECK_SECONDS = 10
_FIRST_RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Notifications:
    """They are sent after the commit and can be lost, so whoever listens also polls."""

    def __init__(
        self,
        database: Database,
        runner: Runner,
        heard: Callable[[Iterable[int]], None],
        began: Callable[[], None],
    ) -> None:
        """`began` is called with each new connection, which has missed whatever came before."""
        self._database, self._runner = database, runner
        self._heard, self._began = heard, began
        self._sender = secrets.token_hex(8)
        self._unsent: set[int] = set()
        self._interrupted = asyncio.Event()
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._wanted = self._pooled = self.is_listening = False

    def send(self, table_ids: Iterable[int]) -> None:
        self._unsent.update(table_ids)
        self._runner.start("send", self._send)

    def listen(self) -> None:
        """It does nothing behind a pooler, where LISTEN cannot work."""
        self._wanted = True
        self._runner.start("listen", self._keep_listening)

    def stop_listening(self) -> None:
        """Cancelled while it connects, the driver would log an error."""
        self._wanted = False
        self._interrupted.set()

    async def _send(self) -> None:
        while self._unsent:
            count = min(len(self._unsent), _IDS_PER_NOTIFICATION)
            payload = " ".join([self._sender, *(str(self._unsent.pop()) for _ in range(count))])
            async with self._database.read() as db:
                await db.execute(select(func.pg_notify(_CHANNEL, payload)))

    async def _keep_listening(self) -> None:
        while self._wanted and not self._pooled:
            try:
                await self._listen()
            except Exception as error:  # The driver's own errors come through here too.
                logger.warning("Polling for changes, since LISTEN failed: %s", summary(error))
                if self._wanted:
                    await self._pause(self._retry_seconds)
                self._retry_seconds = _CHECK_SECONDS

    async def _listen(self) -> None:
        engine = maintenance_engine(self._database.url, isolation_level="AUTOCOMMIT")
        async with engine.connect() as db:
            driver = (await db.get_raw_connection()).driver_connection
            assert driver
            # A pooler greets its clients with a process id of its own making.
            if await db.scalar(select(func.pg_backend_pid())) != driver.get_server_pid():
                logger.info("Polling for changes, since the database is behind a pooler")
                self._pooled = True
                return
            await driver.add_listener(_CHANNEL, self._hear)
            driver.add_termination_listener(lambda _: self._interrupted.set())
            self.is_listening, self._retry_seconds = True, _FIRST_RETRY_SECONDS
            try:
                self._began()
                while self._wanted:
                    await self._pause(_CHECK_SECONDS)
                    # A connection that has died in silence would seem merely quiet.
                    await driver.execute(f"LISTEN {_CHANNEL}", timeout=NETWORK_SECONDS)
            finally:
                self.is_listening = False

    def _hear(self, _connection: object, _pid: int, _channel: str, payload: str) -> None:
        sender, _, table_ids = payload.partition(" ")
        if sender != self._sender:
            self._heard(int(one) for one in table_ids.split() if one.isdecimal())

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._interrupted.wait()
        self._interrupted.clear()
