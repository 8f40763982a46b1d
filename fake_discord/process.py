"""The bot as a subprocess that talks to a fake Discord."""

import asyncio
import os
import signal
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import psutil

from fake_discord.server import FakeDiscord

PROJECT = Path(__file__).resolve().parents[1]
RUN_THE_BOT = (sys.executable, "-m", "bot", "run")


class BotProcess:
    """Started on entering `async with` and killed on leaving; in between it can be restarted.

    It runs in a folder of its own, so a developer's `.env` and data are out of its reach.
    With `connect=False` entering does not wait for the shards, for a bot that is meant to fail.
    """

    def __init__(
        self,
        discord: FakeDiscord,
        *,
        database_url: str | None = None,
        shard_ids: Sequence[int] | None = None,
        command: Sequence[str] = RUN_THE_BOT,
        env: Mapping[str, str] | None = None,
        connect: bool = True,
    ) -> None:
        self.shard_ids = tuple(shard_ids or range(discord.world.shard_count))
        self.started_at = 0.0  # By `time.monotonic`.
        self._discord = discord
        self._command = command
        self._connect = connect
        self._folder = TemporaryDirectory(prefix="geisterbot-")
        self._log_file = Path(self._folder.name, "bot.log")
        self._final_log = ""
        self._env = self._environment(database_url) | dict(env or {})
        self._process: asyncio.subprocess.Process | None = None

    async def __aenter__(self) -> Self:
        try:
            await self.start(connect=self._connect)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        if self.running:
            await self.kill()
        self._final_log = self.log
        self._folder.cleanup()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def pid(self) -> int:
        return self._started.pid

    @property
    def log(self) -> str:
        """Standard output and error of every run so far. Still readable after the end."""
        if not self._log_file.exists():
            return self._final_log
        return self._log_file.read_text(encoding="utf-8", errors="replace")

    async def start(self, *, connect: bool = True) -> None:
        if self.running:
            raise RuntimeError("The bot is already running")
        self.started_at = time.monotonic()
        with self._log_file.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self._command,
                env=self._env,
                cwd=self._folder.name,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        if connect:
            await self.connected()

    async def connected(self, within: float = 60.0) -> None:
        """Waits for all its shards to identify. If it exits or is late, raises with its log."""
        exit_watch = asyncio.create_task(self._started.wait())
        exit_watch.add_done_callback(lambda _: self._discord.world.changes.notify())
        with suppress(TimeoutError):
            try:
                await self._discord.until(lambda: self._online() or not self.running, within)
            finally:
                exit_watch.cancel()
        if not (self.running and self._online()):
            code = self._started.returncode
            raise RuntimeError(f"The bot did not connect (exit code {code}):\n{self.log}")

    async def exited(self, within: float = 30.0) -> int:
        """Waits for it to end, and returns its exit code."""
        return await asyncio.wait_for(self._started.wait(), within)

    async def terminate(self, within: float = 10.0) -> int:
        """Sends SIGTERM and returns the exit code, or raises TimeoutError if it lingers."""
        return await self._stop(signal.SIGTERM, within)

    async def kill(self) -> None:
        await self._stop(signal.SIGKILL, within=10.0)

    async def restart(self) -> None:
        """SIGKILL, a new process, and the wait for its shards."""
        await self.kill()
        await self.start()

    async def _stop(self, signal_number: int, within: float) -> int:
        workers: list[psutil.Process] = []
        if self.running:
            with suppress(psutil.NoSuchProcess, ProcessLookupError):
                workers = psutil.Process(self.pid).children(recursive=True)
                os.kill(self.pid, signal_number)
        try:
            return await self.exited(within)
        finally:
            # A killed bot cannot end its own workers.
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()

    @property
    def _started(self) -> asyncio.subprocess.Process:
        if self._process is None:
            raise RuntimeError("The bot has not been started")
        return self._process

    def _online(self) -> bool:
        return self._discord.gateway.connected_shards(self.started_at) >= set(self.shard_ids)

    def _environment(self, database_url: str | None) -> dict[str, str]:
        return {
            **os.environ,
            "PYTHONPATH": str(PROJECT),
            "PYTHONUNBUFFERED": "1",
            "XDG_DATA_HOME": self._folder.name,
            "DISCORD_TOKEN": self._discord.token,
            "DISCORD_API_URL": self._discord.api_url,
            "DISCORD_GATEWAY_URL": self._discord.gateway.url,
            "DATABASE_URL": database_url or f"sqlite:///{self._folder.name}/geisterbot.db",
            "ADMIN_ALERTS": "off",  # Or each kill would add calls to those that a test counts.
            "SHARD_COUNT": str(self._discord.world.shard_count),
            "SHARD_IDS": ",".join(map(str, self.shard_ids)),
        }
