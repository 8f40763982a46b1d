"""The bot's processes, one for each shard, and the supervisor that starts them again."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import inf

from benchmarks.soak import quick
from benchmarks.soak.downtime import working_shards
from fake_discord import BotProcess, FakeDiscord

_SECONDS_TO_CONNECT = 300
"""Enough to sit out the longest outage, and then to start on a busy machine."""


class Process:
    def __init__(self, discord: FakeDiscord, bot: BotProcess) -> None:
        self.bot = bot
        self.lock = asyncio.Lock()
        """Held by whoever kills it, until it has been started again."""
        self._discord = discord
        self._is_starting = True

    async def connected(self) -> None:
        """A bot that cannot reach Discord as it starts may exit. It is started again afterwards."""
        while self._is_starting:
            try:
                await self.bot.connected(_SECONDS_TO_CONNECT)
                self._is_starting = False
            except RuntimeError:
                if self.bot.running or not self._has_met_an_outage():
                    raise
                await self._discord.until(lambda: not self._discord.faults.is_down, inf)
                await self.bot.start(connect=False)

    async def working(self) -> None:
        """Also waits for the end of an outage that keeps it from working."""
        await self.connected()
        shards = set(self.bot.shard_ids)
        await self._discord.until(
            lambda: shards <= working_shards(self._discord), _SECONDS_TO_CONNECT
        )

    async def kill(self, for_seconds: float = 0) -> None:
        """Sends SIGKILL, and starts a new process without waiting for it to connect."""
        if not (self.bot.running or (self._is_starting and self._has_met_an_outage())):
            raise RuntimeError(f"The bot ended by itself:\n{self.bot.log[-4000:]}")
        await self.bot.kill()
        await asyncio.sleep(for_seconds)
        self._discord.gateway.identifies = 0  # Or the bot would save the day's logins by waiting.
        self._is_starting = True
        await self.bot.start(connect=False)

    def _has_met_an_outage(self) -> bool:
        calls, since = self._discord.traffic.calls, self.bot.started_at
        return any(call.fault == "outage" and call.at > since for call in reversed(calls))


@asynccontextmanager
async def started(discord: FakeDiscord, database_url: str, shard: int) -> AsyncIterator[Process]:
    with socket.socket() as reservation:
        # Bound but not listening, it keeps the port from other programs while the bot is dead.
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind(("127.0.0.1", 0))
        host, port = reservation.getsockname()
        env = {"LOG_LEVEL": "debug", "LOG_FORMAT": "text", "ADMIN_ALERTS": "on"}
        env |= {"WEB_URL": f"http://{host}:{port}", "WEB_PORT": str(port)}
        async with BotProcess(
            discord,
            database_url=database_url,
            shard_ids=[shard],
            command=quick.COMMAND,
            env=env,
            connect=False,
        ) as bot:
            yield Process(discord, bot)
