"""What a running bot checks about itself, and writes into its heartbeat."""

import asyncio
import logging
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from bot import metrics
from bot.admin.health import Heartbeat
from bot.admin.instance import Instance, write_whole
from bot.admin.problem import cause
from bot.timing import Timing
from bot.troubles import Trouble, Troubles
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable, FileFault, Unusable
from engine.database.guard import FileGuard
from engine.database.retention import reserve

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.5

_OUTAGES = {
    Trouble.DELIVERY: (
        "Discord has not taken the boards for minutes; see https://discordstatus.com, and check "
        "this machine's network. The boards catch up by themselves, and nobody loses time."
    ),
    Trouble.GATEWAY: (
        "the bot has not been connected to Discord for minutes, so no tap or command reaches it; "
        "read its log, see https://discordstatus.com, and check this machine's network. It keeps "
        "trying, and nobody loses time."
    ),
}


class Checks:
    """Looks for the troubles that no part of the bot reports itself, and writes the heartbeat."""

    def __init__(
        self, instance: Instance, database: Database, troubles: Troubles, timing: Timing
    ) -> None:
        self._instance, self._database = instance, database
        self._troubles, self._timing = troubles, timing
        self._worked_at = dict.fromkeys(_OUTAGES, time.monotonic())

    async def keep_beating(
        self, is_connected: Callable[[], bool], is_delivering: Callable[[], bool]
    ) -> NoReturn:
        """Runs the checks at intervals, and when the connection or the database file changes."""
        guard = self._database.guard

        def state() -> tuple[bool, FileFault | None]:
            return is_connected(), guard.fault if guard else None

        connected, fault = False, None
        while True:
            due = time.monotonic() + self._timing.beat
            while state() == (connected, fault) and time.monotonic() < due:  # noqa: ASYNC110
                await asyncio.sleep(min(_POLL_SECONDS, self._timing.beat))
            connected, fault = state()
            self._check_outage(Trouble.GATEWAY, self._timing.unheard, works=connected)
            self._check_outage(Trouble.DELIVERY, self._timing.undelivered, works=is_delivering())
            await self.beat(connected)

    async def beat(self, connected: bool) -> None:
        self._report(Trouble.DISK, _lack_of_room(self._instance.folder), logged=True)
        failure = await _failure_to_write(self._database)
        guard = self._database.guard
        if guard and guard.fault is FileFault.GONE and not guard.rescued:
            saving = f"{_what_happened(guard)}; leave the bot running while it saves a copy."
            logger.error("Cannot go on: %s", saving)
            self._report(Trouble.DATABASE, saving)
            self._write(connected)
        self._report(Trouble.DATABASE, await rescue(self._database) or failure)
        self._write(connected)

    def _check_outage(self, trouble: Trouble, patience: float, *, works: bool) -> None:
        if works:
            self._worked_at[trouble] = time.monotonic()
            self._troubles.end(trouble)
        elif time.monotonic() - self._worked_at[trouble] >= patience:
            self._report(trouble, _OUTAGES[trouble], logged=True)

    def _report(self, trouble: Trouble, remedy: str | None, *, logged: bool = False) -> None:
        if not remedy:
            self._troubles.end(trouble)
            return
        if logged and not self._troubles.reports.get(trouble):
            logger.warning("Unhealthy: %s", remedy)
        self._troubles.begin(trouble, remedy)

    def _write(self, connected: bool) -> None:
        troubles, file = self._troubles.unhealthy, self._instance.heartbeat
        metrics.checked("connected", connected)
        for trouble in Trouble:
            check = "writable" if trouble is Trouble.DATABASE else trouble
            metrics.checked(check, trouble not in troubles)
        heartbeat = Heartbeat(time=time.time(), connected=connected, troubles=troubles)
        try:
            self._instance.claim()
            write_whole(file, heartbeat.model_dump_json())
        except OSError as error:
            logger.warning("Cannot write %s (%s)", file, cause(error))


async def rescue(database: Database) -> str | None:
    """Saves what can be saved of a SQLite file that has a fault, and logs and gives the remedy."""
    if not (guard := database.guard):
        return None
    with suppress(DatabaseUnavailable):
        guard.check()
    if not guard.fault:
        return None
    try:
        await asyncio.to_thread(guard.rescue)
        advice = (
            f"stop the bot, run `geisterbot restore {guard.rescued}`, which has every confirmed "
            "move, and start it again"
            if guard.rescued
            else "stop the bot and restore a backup, which `geisterbot restore` lists"
        )
    except DatabaseUnavailable as error:
        advice = (
            f"the bot cannot save a copy ({cause(error)}) and stopping it loses the games, so make "
            f"{guard.file.parent} writable and give it room"
        )
    remedy = f"{_what_happened(guard)}; {advice}."
    logger.error("Cannot go on: %s", remedy)
    return remedy


def _what_happened(guard: FileGuard) -> str:
    return f"the database {guard.file} {guard.fault}, so moves are refused"


def _lack_of_room(folder: Path) -> str | None:
    with suppress(OSError):  # The check of the database reports a missing folder.
        disk = shutil.disk_usage(folder)
        if disk.free < (needed := reserve(disk.total)):
            return (
                f"the disk of {folder} has less than {needed // 10**6} MB free; make room there, "
                "since on a full disk moves are refused."
            )
    return None


async def _failure_to_write(database: Database) -> str | None:
    try:
        await database.try_writing()
        await database.probe()
    except DatabaseUnavailable as error:
        if not isinstance(error, Unusable):  # `rescue` logs that, with its own remedy.
            logger.warning("Cannot write to the database (%s)", cause(error))
        advice = (
            "check the disk's free space, and that no other program holds the file"
            if database.file
            else "check that the PostgreSQL server is running and can be reached"
        )
        return (
            f"the bot cannot write to its database ({cause(error)}), so moves are refused; "
            f"{advice}. The bot then recovers by itself."
        )
    return None
