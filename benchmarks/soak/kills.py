"""SIGKILL, at random moments and at those that are most likely to do harm."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from benchmarks.soak.processes import Process
from fake_discord import FakeDiscord

LONGEST_LIFE = 400
"""In calls to Discord, so that a slow machine gets as much done between kills as a fast one."""
AT_ONCE = 0.25
"""Of the kills, those that wait neither for the start to finish, nor for an outage to end."""


class Killer:
    def __init__(self, discord: FakeDiscord, processes: Sequence[Process], random: Random) -> None:
        self._discord, self._processes, self._random = discord, processes, random

    async def kill(self, count: int, over_seconds: float, at_threads: float = 0) -> None:
        """Each process dies in its own time, so now one of them is down and now all are.

        The share `at_threads` of the kills waits for a thread to be opened.
        """
        now = time.monotonic()
        times = iter(sorted(now + self._random.uniform(0, over_seconds) for _ in range(count)))
        await asyncio.gather(*(self._kill_at(times, one, at_threads) for one in self._processes))

    async def _kill_at(self, times: Iterator[float], process: Process, at_threads: float) -> None:
        for earliest in times:
            await asyncio.sleep(earliest - time.monotonic())
            async with process.lock:
                await self._let_live(process, at_threads)
                await process.kill()
        async with process.lock:
            await process.connected()

    async def _let_live(self, process: Process, at_threads: float) -> None:
        random = self._random
        if random.random() < AT_ONCE:
            await asyncio.sleep(random.uniform(0, 2))
        elif random.random() < at_threads:
            await process.working()
            await at_a_thread(self._discord, within=8)
        else:
            await process.working()
            await after_calls(self._discord, random.randrange(LONGEST_LIFE), within=3)
            await asyncio.sleep(random.uniform(0, 0.05))


async def after_calls(discord: FakeDiscord, count: int, within: float) -> None:
    enough = len(discord.traffic.calls) + count
    with suppress(TimeoutError):
        await discord.until(lambda: len(discord.traffic.calls) >= enough, within)


async def at_a_thread(discord: FakeDiscord, within: float) -> None:
    before = discord.traffic.limited["open_thread"]
    with suppress(TimeoutError):
        await discord.until(lambda: discord.traffic.limited["open_thread"] > before, within)
