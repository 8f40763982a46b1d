"""The large server removed the bot long ago, so its data goes. The bot is killed on the way."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.load.scale import Figures
from benchmarks.load.stage import Stage
from benchmarks.scale.history import SERVER_ID
from benchmarks.scale.scene import Scene, scene
from benchmarks.scale.size import Size
from bot.timing import Timing
from engine.database.schema import games, servers
from fake_discord import quick_bot

_SECONDS_TO_BEGIN = 30
_POLL_SECONDS = 0.25


async def measure(file: Path, size: Size) -> Figures:
    def remove_bot(stage: Stage) -> None:
        stage.world.remove_bot(stage.world.guilds[SERVER_ID])
        with closing(sqlite3.connect(file)) as db, db:
            db.execute("UPDATE servers SET removed_at = 1 WHERE id = ?", [SERVER_ID])

    command = quick_bot.command(Timing(sweep=1))  # Only so that the deletion begins sooner.
    async with scene(file, command=command, before_start=remove_bot) as here:
        watch = _Watch(here, file)
        await watch.until_fewer_than(size.games * 19 // 20, _SECONDS_TO_BEGIN)
        await here.process.kill()
        cut_off_at = await _games_left(here)
        await here.process.start()
        await here.bystander.warm_up()
        await watch.until_fewer_than(0, size.longest_deletion)
        left = await _games_left(here)
        return await here.bystander.figures("deletion") | {
            "deletion_resumed": left < cut_off_at < size.games,
            "deletion_finished": not await _is_stored(here),
            "deletion_games_left": left,
            "deletion_watched_s": watch.seconds,
            "deletion_wal_peak_mb": watch.wal_peak_mb,
            "deletion_wal_after_mb": watch.wal_mb(),
        }


class _Watch:
    def __init__(self, here: Scene, file: Path) -> None:
        self._here, self._wal = here, Path(f"{file}-wal")
        self.seconds = self.wal_peak_mb = 0.0

    def wal_mb(self) -> float:
        return self._wal.stat().st_size / 1e6

    async def until_fewer_than(self, count: int, within: float) -> None:
        """Or until the server is gone. The bystander plays only while games are being deleted."""
        here, until = self._here, time.monotonic() + within
        at_first = await _games_left(here)
        while 0 < await _games_left(here) == at_first and time.monotonic() < until:  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)
        began = time.monotonic()
        async with here.bystander.playing():
            while time.monotonic() < until and await _is_stored(here):
                await asyncio.sleep(_POLL_SECONDS)
                self.wal_peak_mb = max(self.wal_peak_mb, self.wal_mb())
                if count and await _games_left(here) < count:
                    break
            self.seconds += time.monotonic() - began


async def _games_left(here: Scene) -> int:
    async with here.database.read() as db:
        return await db.scalar(select(func.count()).where(games.c.server_id == SERVER_ID)) or 0


async def _is_stored(here: Scene) -> bool:
    async with here.database.read() as db:
        return await db.scalar(select(servers.c.id).filter_by(id=SERVER_ID)) is not None
