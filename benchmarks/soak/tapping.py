"""People who ask the bot for something, and ask again when nothing seems to happen."""

import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from benchmarks.soak.downtime import working_shards
from fake_discord import Channel, FakeDiscord, Interaction
from fake_discord.changes import Changes
from fake_discord.snowflakes import shard_of

PATIENCE = 1.5
LONGEST_SPINNER = 15
"""How long someone waits for the answer to a tap that the bot has received."""
DOUBLE_TAPS = 0.15
LONGEST_PAUSE = 20
"""How long someone whose tap has failed in an outage waits before they try again."""
_BETWEEN_LOOKS = 0.25


class Tapping:
    def __init__(
        self, discord: FakeDiscord, channel: Channel, changes: Changes, random: Random
    ) -> None:
        self._discord, self._changes, self._random = discord, changes, random
        self._shard = shard_of(channel.guild_id, discord.world.shard_count)
        self._asked: list[Interaction] = []

    async def _try(
        self, ask: Callable[[], Interaction], shown: Callable[[], object], requests: list[int]
    ) -> bool:
        if not shown():
            self._asked = [ask() for _ in range(1 + (self._random.random() < DOUBLE_TAPS))]
            requests += (interaction.id for interaction in self._asked)
        return await self._sees(shown)

    async def _sees(self, shown: Callable[[], object]) -> bool:
        while True:
            with suppress(TimeoutError):
                await self._changes.until(shown, PATIENCE)
            self._asked = list(filter(self._is_in_hand, self._asked))
            if shown() or not self._asked:
                await self._sit_out_outage(shown)
                return bool(shown())

    def _is_in_hand(self, asked: Interaction) -> bool:
        """Tapping again while a living process is at work would only bury a slow machine."""
        online, age = self._discord.gateway.connected_shards, time.monotonic() - asked.sent_at
        shard = shard_of(asked.channel.guild_id, self._discord.world.shard_count)
        alive = shard in online() - online(since=asked.sent_at)
        limit = LONGEST_SPINNER if asked.callback else self._discord.deadlines.acknowledge
        return alive and not asked.answer and age < limit

    async def _sit_out_outage(self, shown: Callable[[], object]) -> None:
        until, needed = time.monotonic() + LONGEST_PAUSE, {0, self._shard}
        while time.monotonic() < until and not (shown() or needed <= working_shards(self._discord)):
            with suppress(TimeoutError):
                await self._changes.until(shown, _BETWEEN_LOOKS)
