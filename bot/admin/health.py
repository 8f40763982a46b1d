"""The heartbeat that a running bot writes, and what `geisterbot health` makes of it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from pydantic import BaseModel, ValidationError

from bot import metrics
from bot.admin.instance import Instance
from bot.admin.problem import cause
from bot.admin.storage import try_writing
from bot.settings import Settings
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable, FileFault, Unusable
from engine.database.guard import FileGuard

log = logging.getLogger(__name__)

HEALTHY = "Healthy: the bot is connected and can write."
BEAT_SECONDS = 15
STALE_SECONDS = 60
_GLANCE_SECONDS = 0.5


class Heartbeat(BaseModel):
    time: float
    connected: bool
    writable: bool
    remedy: str | None = None
    """What has happened to the SQLite file, and what to do."""


async def keep_beating(
    instance: Instance, database: Database, is_connected: Callable[[], bool]
) -> NoReturn:
    """After a first beat, go on regularly, and when the connection or the file's state changes."""

    def state() -> tuple[bool, FileFault | None]:
        return is_connected(), database.guard.fault if database.guard else None

    connected, fault = False, None
    while True:
        due = time.monotonic() + BEAT_SECONDS
        while state() == (connected, fault) and time.monotonic() < due:  # noqa: ASYNC110
            await asyncio.sleep(_GLANCE_SECONDS)
        connected, fault = state()
        await beat(instance, database, connected)


async def beat(instance: Instance, database: Database, connected: bool) -> None:
    writable = await _can_write(database)
    metrics.checked("connected", connected)
    metrics.checked("writable", writable)

    def write(remedy: str | None) -> None:
        _write(
            instance,
            Heartbeat(time=time.time(), connected=connected, writable=writable, remedy=remedy),
        )

    guard = database.guard
    if guard and guard.fault is FileFault.GONE and not guard.rescued:
        saving = f"{_what_happened(guard)}; leave the bot running while it saves a copy."
        log.error("Cannot go on: %s", saving)
        write(saving)
    write(await rescue(database))


async def rescue(database: Database) -> str | None:
    """If the SQLite file has a fault: saves what can be saved, and logs and gives the remedy."""
    if not (guard := database.guard):
        return None
    with suppress(DatabaseUnavailable):
        guard.check()
    if not guard.fault:
        return None
    try:
        await asyncio.to_thread(guard.rescue)
        advice = (
            f"stop the bot, rename {guard.rescued}, which has every confirmed move, to "
            f"{guard.file.name} or restore a backup, and start it again"
            if guard.rescued
            else "stop the bot and restore a backup"
        )
    except DatabaseUnavailable as error:
        advice = (
            f"the bot cannot save a copy ({cause(error)}) and stopping it loses the games, so make "
            f"{guard.file.parent} writable and give it room"
        )
    remedy = f"{_what_happened(guard)}; {advice}."
    log.error("Cannot go on: %s", remedy)
    return remedy


def _what_happened(guard: FileGuard) -> str:
    return f"the database {guard.file} {guard.fault}, so moves are refused"


def _write(instance: Instance, heartbeat: Heartbeat) -> None:
    partial = instance.heartbeat.with_suffix(".beating")
    try:
        instance.claim()
        partial.write_text(heartbeat.model_dump_json(), encoding="utf-8")
        partial.replace(instance.heartbeat)
    except OSError as error:
        log.warning("Cannot write %s (%s)", instance.heartbeat, cause(error))


async def _can_write(database: Database) -> bool:
    try:
        await try_writing(database)
        if database.guard:
            await asyncio.to_thread(database.guard.probe)
    except Unusable:
        return False  # `rescue` logs it, with the remedy.
    except DatabaseUnavailable as error:
        log.warning("Cannot write to the database (%s)", cause(error))
        return False
    return True


def diagnose(settings: Settings) -> str:
    """HEALTHY, or a sentence on what is wrong with the bot that has these settings."""
    instance = Instance(settings)
    try:
        if not instance.is_running():
            return "Not running: start the bot, or ask with the same user and settings as it has."
        heartbeat = Heartbeat.model_validate_json(instance.heartbeat.read_bytes())
    except (FileNotFoundError, ValidationError):
        return "Starting: the bot has no heartbeat yet, so ask again in a moment."
    except OSError as error:
        return (
            f"Unknown: cannot look into {instance.folder} ({cause(error)}); ask as the bot's user."
        )
    if heartbeat.remedy:  # Before the age: saving a large copy holds the heartbeat up.
        return f"Unhealthy: {heartbeat.remedy}"
    if (age := time.time() - heartbeat.time) > STALE_SECONDS:
        return f"Unhealthy: no heartbeat for {age:.0f} s; check the disk's space, then restart it."
    if not heartbeat.writable:
        return "Unhealthy: the bot cannot write to its database; its log says why."
    if not heartbeat.connected:
        return "Unhealthy: the bot is not connected to Discord; its log says why."
    return HEALTHY
