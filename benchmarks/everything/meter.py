"""Measures the CPU time that one interaction costs the bot, with all that follows from it.

It reads Linux's `/proc`, whose figures for a thread are exact. psutil's come in steps of 10 ms.
"""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from aiohttp import ClientSession

from benchmarks.load.stage import Stage
from bot.timing import Timing
from fake_discord import BotProcess

PATIENCE_SECONDS = 300
_CALM_SECONDS = 0.02
_NOT_DONE = re.compile(r'^geisterbot_commands_total\{outcome="(?!done).*', re.MULTILINE)


class Cost(NamedTuple):
    """In milliseconds."""

    loop: float
    """Of the event loop's thread."""
    total: float
    """Of all threads, the workers' included."""


Samples = defaultdict[str, list[Cost]]


def spent(pid: int) -> tuple[Cost, bool]:
    """Gives a process's CPU time so far, and whether any of its threads has work now."""
    loop, total, is_busy = 0.0, 1000 * sum(psutil.Process(pid).cpu_times()[2:4]), False
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with suppress(OSError, psutil.NoSuchProcess):  # It has just ended.
            ms = int((thread / "schedstat").read_text().split()[0]) / 1e6
            loop, total = ms if thread.name == str(pid) else loop, total + ms
            is_busy |= (thread / "stat").read_text().rpartition(") ")[2][0] in "RD"
            for child in (thread / "children").read_text().split():
                cost, is_working = spent(int(child))
                total, is_busy = total + cost.total, is_busy or is_working
    return Cost(loop, total), is_busy


class Meter:
    def __init__(self, stage: Stage, bot: BotProcess, client: ClientSession, metrics: str) -> None:
        """`metrics` is the URL of the bot's metrics."""
        self.stage, self.bot, self.client, self._metrics = stage, bot, client, metrics

    @asynccontextmanager
    async def measuring(self, costs: list[Cost], calm: float = 0) -> AsyncIterator[None]:
        """Counts from an idle bot until it is idle again, and has been for `calm` seconds.

        It raises if the bot has refused anything, since a refusal costs less than an answer.
        """
        before = await self.idle()
        yield
        after = await self.idle(calm)
        costs.append(Cost(after.loop - before.loop, after.total - before.total))
        async with self.client.get(self._metrics) as response:
            if refused := _NOT_DONE.findall(await response.text()):
                answer = next(reversed(self.stage.interactions.values())).answer
                raise RuntimeError(f"Not carried out: {refused}, {answer and answer.content}")

    async def idle(self, calm: float = 0) -> Cost:
        """Waits until the bot has no work, and none that its rate limit may be holding back."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.stage.quiet(calm, PATIENCE_SECONDS)
            before = None
            while True:
                cost, is_busy = spent(self.bot.pid)
                is_busy = is_busy or self.stage.traffic.in_flight > 0 or self._is_near_the_limit()
                if not is_busy and before == cost.loop:
                    return cost
                before = None if is_busy else cost.loop
                await asyncio.sleep(_CALM_SECONDS)

    def _is_near_the_limit(self) -> bool:
        slots, seconds = Timing.all_calls
        latest = [call.at for call in self.stage.traffic.calls[-4 * slots :] if call.limited]
        return sum(at > time.monotonic() - seconds for at in latest) > slots / 2
