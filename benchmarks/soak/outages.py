"""Outages, one after another, each of which outlasts the soak's deadlines."""

import asyncio
import time
from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from benchmarks.soak.downtime import Downtime
from benchmarks.soak.processes import Process
from fake_discord import FakeDiscord

# Each is a range of seconds.
BETWEEN = 7, 12
SHORT = 16, 22
LONG = 120, 140
"""Longer than a lease, than a heartbeat's timeout, and than a nonce lasts."""
FIRST_LONG = 2
"""Counted from 0, so a run with two outages stays short."""
ONE_LONG_IN = 14
"""It shares no factor with the number of kinds, so that each kind is long in turn."""


class OutageKind(StrEnum):
    API_DOWN = "api_down"
    GATEWAY_SILENT = "gateway_silent"
    PROCESS_DEAD = "process_dead"


class Outage(NamedTuple):
    kind: OutageKind
    after: float
    """For how many seconds all shards work between the one before and this one."""
    seconds: float

    @property
    def is_long(self) -> bool:
        return self.seconds >= LONG[0]


def plan(count: int, seed: int) -> list[Outage]:
    """The kinds take turns, and runs with consecutive seeds begin with different ones."""
    kinds, random = list(OutageKind), Random(seed)
    return [
        Outage(
            kinds[(seed + number) % len(kinds)],
            random.uniform(*BETWEEN),
            random.uniform(*(LONG if number % ONE_LONG_IN == FIRST_LONG else SHORT)),
        )
        for number in range(count)
    ]


async def cause(
    outages: Sequence[Outage],
    discord: FakeDiscord,
    processes: Sequence[Process],
    downtime: Downtime,
    random: Random,
) -> None:
    for outage in outages:
        shards, since = range(len(processes)), time.time()
        while (left := outage.after - downtime.playable(shards, since, time.time())) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)
        shard, coin = random.choice(shards), random.random() < 0.5
        match outage.kind:
            case OutageKind.API_DOWN:
                discord.faults.begin_outage(hang=coin)
                discord.world.changes.notify()
                await asyncio.sleep(outage.seconds)
                discord.faults.end_outage()
            case OutageKind.GATEWAY_SILENT:
                discord.gateway.begin_silence(shard)
                await asyncio.sleep(outage.seconds)
                discord.gateway.end_silence(shard, cut=coin)
            case OutageKind.PROCESS_DEAD:
                async with processes[shard].lock:
                    await processes[shard].kill(outage.seconds)
        discord.world.changes.notify()
        for process in processes:
            async with process.lock:
                await process.connected()
