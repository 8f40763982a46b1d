"""When nobody could be heard, as Discord saw it. The bot's own record of that is never read."""

import time
from collections.abc import Collection
from itertools import pairwise
from math import inf
from typing import NamedTuple, NoReturn

from fake_discord import FakeDiscord


class _Change(NamedTuple):
    at: float
    working: set[int]


class Downtime:
    """A shard works while its process is connected, its gateway speaks, and the API is up."""

    def __init__(self, discord: FakeDiscord) -> None:
        self._discord = discord
        self._changes = [_Change(0, set())]

    async def watch(self) -> NoReturn:
        while True:
            await self._discord.until(lambda: self._working() != self._changes[-1].working, inf)
            self._changes.append(_Change(time.time(), self._working()))

    def playable(self, shards: Collection[int], since: float, until: float) -> float:
        """Adds up the seconds between two times in which all of these shards worked."""
        stretches = pairwise([*self._changes, _Change(inf, set())])
        return sum(
            max(0, min(end.at, until) - max(start.at, since))
            for start, end in stretches
            if start.working.issuperset(shards)
        )

    def _working(self) -> set[int]:
        return working_shards(self._discord)


def working_shards(discord: FakeDiscord) -> set[int]:
    gateway = discord.gateway
    return set() if discord.faults.is_down else gateway.connected_shards() - gateway.silent_shards
