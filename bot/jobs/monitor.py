"""Finds out whether the bot can hear players and answer them, and when an outage is over."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

import discord

from bot import discord_internals
from bot.delivery.service import Syncs
from bot.jobs.ticker import Ticker
from bot.timing import Now, Timing
from engine.background import Background, Runner
from engine.tables.uptime import Uptime

_PATIENCE = 2
"""How long Discord has to show a sign of life, in seconds. It gives the bot three for an answer."""
_BETWEEN_HEARTBEATS = 0.6
"""Discord closes a connection on which more than 120 messages a minute are sent."""
_BETWEEN_PROBES = 0.5
"""After a failed probe, the API counts as down for this long, and is not probed again."""
_FRESH = 1
"""A call that Discord took within this many seconds shows that its API is up."""
_QUIET = 10
"""After this long with no call, the sweep probes the API, or an outage could go unnoticed."""
_QUIET_WITH_CLOCKS = 3
"""This takes the place of `_QUIET` while a game's clock runs."""
_LOST_ANSWERS = 2
"""This many failed answers in a row mean that players cannot play, even if other calls work."""

logger = logging.getLogger(__name__)


class Monitor:
    """Checks at each sweep and deadline, and each second while a clock runs or anything fails."""

    def __init__(
        self,
        client: discord.AutoShardedClient,
        uptime: Uptime,
        syncs: Syncs,
        timing: Timing,
        now: Now,
    ) -> None:
        self._client, self._uptime, self._syncs = client, uptime, syncs
        self._health, self._timing, self._now = syncs.transport.health, timing, now
        self._health.on_failure, uptime.confirm = self._suspect, self.confirm
        uptime.answered_at = lambda: self._health.reached_at
        self.on_recovery: Callable[[], None] = lambda: None
        self._background = Background()
        self._runner, self._ticker = Runner(self._background), Ticker(1, self._tick, now)
        self._listening, self._probing = asyncio.Lock(), asyncio.Lock()
        self._connected: set[int] = set()
        self._silent: set[int] = set()
        self._asked_at = self._failed_at = float("-inf")
        self._is_suspect = self._is_api_down = self._clocks_run = self._is_stopped = False

    @property
    def hearing(self) -> set[int]:
        """Gives the shards that are connected, and whose last heartbeat was acknowledged."""
        return self._connected - self._silent

    def connect(self, shard: int) -> None:
        self._connected.add(shard)
        self._uptime.hear(shard)

    def disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        self._silent.discard(shard)
        self._uptime.lose(shard)

    def hear(self, shard: int, at: float | None = None) -> None:
        """Notes a sign of life from a shard, as `Uptime.hear` does, and so ends its silence."""
        self._uptime.hear(shard, at)
        if shard in self._silent:
            self._silent.remove(shard)
            self.on_recovery()

    def note_clocks(self, *, running: bool) -> None:
        """Notes whether any game has a running clock, which calls for a check every second."""
        self._clocks_run = running
        if running and not self._is_stopped:
            self._ticker.start()

    async def confirm(self, age: float = 0) -> None:
        """Returns once `Uptime` knows whether players could play up to the moment of this call.

        For the API, a call that it took at most `age` seconds ago will do.
        """
        await self._probe(age)
        await self._listen(0)

    async def check(self) -> None:
        """Brings `Uptime` up to date when nothing is due, so a recent sign of life will do."""
        await self.listen()
        await self._probe(_QUIET)

    async def listen(self) -> None:
        """Checks the connected shards but not the API, so it is safe to call before the login."""
        await self._listen(_FRESH)

    async def stop(self) -> None:
        self._is_stopped = True
        await self._ticker.stop()
        await self._background.finish(0)

    def _suspect(self) -> None:
        self._is_suspect = True
        if self._health.lost_answers >= _LOST_ANSWERS:
            self._uptime.mute(self._health.answered_at)
        if not self._is_stopped:
            self._ticker.start()

    def _tick(self) -> bool:
        self._syncs.retry_one()
        if is_in_doubt := self._is_suspect or self._is_api_down or bool(self._silent):
            self._runner.start(self.confirm, partial(self.confirm, _FRESH))
        if self._clocks_run:
            self._runner.start(self._watch, self._watch)
        return is_in_doubt or self._clocks_run or self._syncs.are_failing

    async def _watch(self) -> None:
        await self._listen(0)
        if len(self._uptime.shards.own) < self._uptime.shards.total:
            await self._uptime.save()  # Other processes need this one's uptime to the second.
        await self._probe(_QUIET_WITH_CLOCKS)

    async def _listen(self, age: float) -> None:
        """Sends each shard's heartbeat, unless one was sent at most `age` seconds before now."""
        wanted = self._timing.clock() - age
        async with self._listening:
            if self._asked_at >= wanted:
                return
            if (early := self._asked_at + _BETWEEN_HEARTBEATS - self._timing.clock()) > 0:
                await self._timing.sleep(early)
            self._asked_at, sent_at = self._timing.clock(), self._now()
            await asyncio.gather(*(self._ask(shard, sent_at) for shard in self._connected))

    async def _ask(self, shard: int, sent_at: float) -> None:
        try:
            async with asyncio.timeout(_PATIENCE):
                await discord_internals.heartbeat(self._client, shard)
        except (OSError, discord.ConnectionClosed) as error:
            if shard in self.hearing:
                if isinstance(error, TimeoutError):  # discord.py itself logs a closed connection.
                    logger.warning("Shard %d is silent, so its games' clocks stand still", shard)
                self._silent.add(shard)
                self._uptime.lose(shard)
                self._suspect()
        else:
            self.hear(shard, sent_at)

    async def _probe(self, age: float) -> None:
        """Calls the API, unless it has taken a call within the last `age` seconds."""
        wanted = self._now() - age
        async with self._probing:
            if not self._is_api_down or self._timing.clock() >= self._failed_at + _BETWEEN_PROBES:
                await self._probe_now(wanted)

    async def _probe_now(self, wanted: float) -> None:
        began = self._now()
        is_known = wanted <= self._health.reached_at <= began
        is_up, self._is_suspect = is_known or await self._syncs.transport.is_up(_PATIENCE), False
        if not is_up:
            if not self._is_api_down:
                logger.warning("Discord's API is not available, so all clocks stand still")
            self._failed_at = self._timing.clock()
            self._uptime.mute(self._health.reached_at)
        else:
            self._health.lost_answers = 0
            self._uptime.unmute()
        was_down, self._is_api_down = self._is_api_down, not is_up
        if was_down and is_up:
            logger.info("Discord's API is available again")
            self._health.give_up_calls(before=began)
            self._syncs.retry_all()
            self.on_recovery()
