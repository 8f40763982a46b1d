"""Makes the daily backup of a SQLite database, and deletes the copies that have expired."""

import asyncio
import logging
from datetime import UTC, datetime
from functools import partial

from bot.timing import Now
from bot.troubles import Trouble, Troubles
from engine.background import Background, Runner
from engine.database.errors import DatabaseUnavailable, Unusable
from engine.database.retention import Copies
from engine.session.clock import HOUR, MINUTE

logger = logging.getLogger(__name__)

CHECK_INTERVAL = 10 * MINUTE
LONGEST_BACKUP = HOUR


class Backups:
    """Goes by the files alone, so a restart neither skips nor repeats a day's backup."""

    def __init__(
        self, copies: Copies, troubles: Troubles, background: Background, now: Now
    ) -> None:
        self._copies, self._troubles, self._now = copies, troubles, now
        self._runner = Runner(background)
        self._checked_interval: float | None = None
        self._began: float | None = None

    async def start_if_due(self) -> None:
        """Looks for a due backup every few minutes.

        A thread cannot be cancelled, so one that hangs is reported, and no other is started.
        """
        now = self._now()
        if (interval := now // CHECK_INTERVAL) != self._checked_interval:
            self._checked_interval = interval
            if self._began and now - self._began > LONGEST_BACKUP:
                self._fail("it has taken over an hour")
            self._runner.start(self, partial(self._keep_up, now))

    async def _keep_up(self, now: float) -> None:
        self._began = now
        try:
            await asyncio.to_thread(self._copies.keep_up, datetime.fromtimestamp(now, UTC))
        except Unusable:
            self._fail("the database is damaged", "stop the bot and run `geisterbot restore`")
        except DatabaseUnavailable as error:
            self._fail(str(error))
        else:
            self._troubles.end(Trouble.BACKUP)
        finally:
            self._began = None

    def _fail(self, cause: str, remedy: str | None = None) -> None:
        folder = self._copies.folder
        remedy = remedy or f"see that {folder} is writable and has room, or change BACKUP_FOLDER"
        report = f"the daily backup failed ({cause}); {remedy}."
        logger.warning("No backup: %s", report)
        self._troubles.begin(Trouble.BACKUP, report)
