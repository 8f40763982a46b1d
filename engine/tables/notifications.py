"""Tells the other processes on one PostgreSQL database which tables have changed."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable

from sqlalchemy import func, select, text

from engine.background import Runner
from engine.database.connection import Database, maintenance_engine

_CHANNEL = "geisterbot_tables"
_LISTEN = text(f"LISTEN {_CHANNEL}")
_IDS_PER_NOTIFICATION = 300
"""A payload holds 8,000 bytes."""
_CHECK_SECONDS = 10
_FIRST_RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Notifications:
    """Sends and hears the ids of changed tables. Some can be lost, so a listener also polls."""

    def __init__(
        self,
        database: Database,
        runner: Runner,
        heard: Callable[[Iterable[int]], None],
        began: Callable[[], None],
    ) -> None:
        """Takes two callbacks: `heard` for changed ids, and `began` for each new connection."""
        self._database, self._runner = database, runner
        self._heard, self._began = heard, began
        self._sender = secrets.token_hex(8)
        self._unsent: set[int] = set()
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._pooled = self.is_listening = False

    def send(self, table_ids: Iterable[int]) -> None:
        self._unsent.update(table_ids)
        self._runner.start("send", self._send)

    def listen(self) -> None:
        """Starts listening, unless the database is behind a pooler, where LISTEN cannot work."""
        self._runner.start("listen", self._keep_listening)

    def stop_listening(self) -> None:
        self._runner.cancel("listen")

    async def _send(self) -> None:
        while self._unsent:
            count = min(len(self._unsent), _IDS_PER_NOTIFICATION)
            payload = " ".join([self._sender, *(str(self._unsent.pop()) for _ in range(count))])
            async with self._database.read() as db:
                await db.execute(select(func.pg_notify(_CHANNEL, payload)))

    async def _keep_listening(self) -> None:
        while not self._pooled:
            try:
                await self._listen()
            except Exception as error:  # The driver's own errors come through here too.
                logger.warning("Polling for changes, since LISTEN failed: %s", error)
                await asyncio.sleep(self._retry_seconds)
                self._retry_seconds = _CHECK_SECONDS

    async def _listen(self) -> None:
        engine = maintenance_engine(self._database.url, patient=False, isolation_level="AUTOCOMMIT")
        async with engine.connect() as db:
            driver = (await db.get_raw_connection()).driver_connection
            assert driver
            # A pooler greets its clients with a process id of its own making.
            if await db.scalar(select(func.pg_backend_pid())) != driver.info.backend_pid:
                logger.info("Polling for changes, since the database is behind a pooler")
                self._pooled = True
                return
            await db.execute(_LISTEN)
            self.is_listening, self._retry_seconds = True, _FIRST_RETRY_SECONDS
            try:
                self._began()
                while True:
                    async for notification in driver.notifies(timeout=_CHECK_SECONDS):
                        self._hear(notification.payload)
                    # A connection that has died in silence would seem merely quiet.
                    await db.execute(_LISTEN)
            finally:
                self.is_listening = False
                await db.invalidate()  # It may be dead, so it is closed without a rollback.

    def _hear(self, payload: str) -> None:
        sender, _, table_ids = payload.partition(" ")
        if sender != self._sender:
            self._heard(int(one) for one in table_ids.split() if one.isdecimal())
