"""Tells the admin of troubles. It needs neither the database nor a bot that has started."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import NoReturn

import discord
from pydantic import ValidationError

from bot.admin import discord_api
from bot.admin.alert_dms import AlertDm, admins
from bot.admin.incidents import Incidents
from bot.admin.instance import Instance, write_whole
from bot.admin.problem import Problem
from bot.settings import Settings
from bot.timing import Timing
from bot.troubles import Trouble, Troubles
from engine.session.clock import HOUR

logger = logging.getLogger(__name__)


class Alerts:
    """Keeps the incidents in a file, so that a restart neither repeats nor forgets one."""

    def __init__(
        self, settings: Settings, instance: Instance, troubles: Troubles, timing: Timing
    ) -> None:
        self._settings, self._troubles, self._timing = settings, troubles, timing
        self._file, self._incidents = instance.alerts, Incidents()
        with suppress(OSError, ValidationError):
            self._incidents = Incidents.model_validate_json(self._file.read_bytes())
        self._saved = ""
        self._retry_at = 0.0

    async def keep_telling(self) -> NoReturn:
        while True:
            await self._update(patience=self._timing.beat)
            await asyncio.sleep(self._timing.beat / 3)

    async def tell_of_failed_start(self, trouble: Trouble, problem: Problem) -> None:
        """Alerts the admin at once, unless the bot has never run and they are still setting up."""
        if self._file.exists():
            self._troubles.begin(trouble, f"the bot cannot start. {problem}")
            await self._update(patience=0)

    async def _update(self, patience: float) -> None:
        if not self._settings.admin_alerts:
            return
        self._incidents.note(self._troubles.reports, time.time(), patience)
        self._save()
        due = self._incidents.due(time.time(), self._timing.calm)
        if due and time.monotonic() >= self._retry_at:
            try:
                await self._tell(due)
            except Problem as problem:
                logger.warning("The admin's alert has to wait. %s", problem)
                self._retry_at = time.monotonic() + self._timing.calm

    async def _tell(self, due: list[Trouble]) -> None:
        async with discord_api.rest_client(self._settings) as client:
            assert client.application
            for trouble in due:
                dm = AlertDm(trouble, self._incidents.open[trouble], self._settings)
                if not any([await _reaches(dm, client, one) for one in admins(client.application)]):
                    self._retry_at = time.monotonic() + HOUR
                    return
                self._incidents.mark_told(trouble, time.time())
                self._save()

    def _save(self) -> None:
        if (text := self._incidents.model_dump_json()) != self._saved:
            # Writing the heartbeat to the same folder fails too, and that is logged.
            with suppress(OSError):
                write_whole(self._file, text)
                self._saved = text


async def _reaches(dm: AlertDm, client: discord.Client, user_id: int) -> bool:
    try:
        await dm.send(client, user_id)
    except (discord.Forbidden, discord.NotFound):
        logger.warning(
            "Cannot send an alert to the admin %d, who has to share a server with the bot and "
            "allow its DMs. It is about this: %s",
            user_id,
            dm.incident.remedy,
        )
        return False
    return True
