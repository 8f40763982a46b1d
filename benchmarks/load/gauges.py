"""Readings of a process, and the checks without which a run's figures mean nothing."""

import math
import time
from collections.abc import Sequence
from contextlib import suppress

import psutil
from bot.delivery.boards import Boards
from bot.delivery.wants import Wants
from sqlalchemy.ext.asyncio import AsyncEngine

from benchmarks.load.population import Delivered
from benchmarks.load.stage import Stage
from engine.store import sessions
from engine.store.schema import games
from tests.fake_discord import BotProcess

MOST_SECONDS_TO_DRAIN = 45


def cpu_seconds(process: BotProcess) -> float:
    """User and system time of all threads."""
    return sum(one.cpu_times().user + one.cpu_times().system for one in _family(process))


def rss_mb(process: BotProcess) -> float:
    return sum(one.memory_info().rss for one in _family(process)) / 1e6


def _family(process: BotProcess) -> list[psutil.Process]:
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


async def stale_once_drained(
    stage: Stage, database: AsyncEngine, playing: Sequence[Delivered]
) -> int:
    """Silence alone does not tell, as a board may be waiting for the next sweep."""
    until = time.monotonic() + MOST_SECONDS_TO_DRAIN
    while True:
        with suppress(TimeoutError):
            await stage.quiet(0.5, within=until - time.monotonic())
        stale = await _stale_boards(stage, database, playing)
        if not stale or time.monotonic() >= until:
            return stale


async def _stale_boards(stage: Stage, database: AsyncEngine, playing: Sequence[Delivered]) -> int:
    """The messages whose text is not that of the stored game. The text holds the move's number."""
    by_id = {one.game.id: one.game for one in playing}
    async with database.read() as db:
        stored = await sessions.load_where(db, games.c.id.in_(by_id))
    return sum(
        stage.board(by_id[table.id], spot.number).content != want.screen.text
        for table in stored
        for spot, want in Wants(table).given(Boards.read(table.boards), time.time()).items()
        if want.screen
    )


def require_clean(stage: Stage, process: BotProcess) -> None:
    if stage.traffic.violations or "Traceback" in process.log:
        raise RuntimeError(f"The run had errors: {stage.traffic.violations[:3]}\n{process.log}")
