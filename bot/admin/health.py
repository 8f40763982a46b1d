"""The heartbeat that a running bot writes, and what `geisterbot health` makes of it."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NoReturn

from pydantic import BaseModel, ValidationError
from sqlalchemy.exc import SQLAlchemyError

from bot import metrics
from bot.admin.instance import Instance
from bot.admin.problem import cause
from bot.admin.storage import try_writing
from bot.settings import Settings
from engine.store.database import Database

log = logging.getLogger(__name__)

HEALTHY = "Healthy: the bot is connected and can write."
BEAT_SECONDS = 15
STALE_SECONDS = 60
_GLANCE_SECONDS = 0.5


class Heartbeat(BaseModel):
    time: float
    connected: bool
    writable: bool


async def keep_beating(
    instance: Instance, database: Database, is_connected: Callable[[], bool]
) -> NoReturn:
    """After a first beat, go on regularly, and whenever the connection comes or goes."""
    connected = False
    while True:
        due = time.monotonic() + BEAT_SECONDS
        while is_connected() == connected and time.monotonic() < due:  # noqa: ASYNC110
            await asyncio.sleep(_GLANCE_SECONDS)
        connected = is_connected()
        await beat(instance, database, connected)


async def beat(instance: Instance, database: Database, connected: bool) -> None:
    writable = await _can_write(database)
    metrics.checked("connected", connected)
    metrics.checked("writable", writable)
    heartbeat = Heartbeat(time=time.time(), connected=connected, writable=writable)
    partial = instance.heartbeat.with_suffix(".beating")
    try:
        instance.claim()
        partial.write_text(heartbeat.model_dump_json())
        partial.replace(instance.heartbeat)
    except OSError as error:
        log.warning("Cannot write %s (%s)", instance.heartbeat, cause(error))


async def _can_write(database: Database) -> bool:
    try:
        await try_writing(database)
    except (SQLAlchemyError, OSError) as error:
        log.warning("Cannot write to the database (%s)", cause(getattr(error, "orig", error)))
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
    if (age := time.time() - heartbeat.time) > STALE_SECONDS:
        return f"Unhealthy: no heartbeat for {age:.0f} s; check the disk's space, then restart it."
    if not heartbeat.writable:
        return "Unhealthy: the bot cannot write to its database; its log says why."
    if not heartbeat.connected:
        return "Unhealthy: the bot is not connected to Discord; its log says why."
    return HEALTHY
