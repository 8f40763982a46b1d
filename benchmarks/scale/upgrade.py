"""`geisterbot migrate` on the large database, and on a small one for comparison."""

import asyncio
import os
import sys
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.load.scale import Figures
from benchmarks.scale.history import write_history
from benchmarks.scale.size import SMALL
from fake_discord.process import PROJECT


class Upgrade(NamedTuple):
    seconds: float
    lines: int
    longest_silence: float
    peak_mb: float


async def compare(large: Upgrade, folder: Path) -> Figures:
    write_history(folder / "small.db", SMALL)
    small = await run(folder / "small.db")
    return {
        "upgrade_s": large.seconds,
        "upgrade_progress_lines": large.lines,
        "upgrade_longest_silence_s": large.longest_silence,
        "upgrade_peak_mb": large.peak_mb,
        "upgrade_small_peak_mb": small.peak_mb,
    }


async def run(file: Path) -> Upgrade:
    times, lines = [time.monotonic()], []
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-u", "-m", "bot", "migrate"),
        env=os.environ | {"PYTHONPATH": str(PROJECT), "DATABASE_URL": f"sqlite:///{file}"},
        cwd=file.parent,  # Away from a developer's `.env`.
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    assert process.stdout
    peak = asyncio.create_task(_peak_mb(psutil.Process(process.pid)))
    async for line in process.stdout:
        times.append(time.monotonic())
        lines.append(line.decode())
    if await process.wait():
        raise RuntimeError(f"The upgrade failed:\n{''.join(lines)}")
    silence = max(after - before for before, after in pairwise(times))
    return Upgrade(time.monotonic() - times[0], len(lines), silence, await peak)


async def _peak_mb(process: psutil.Process) -> float:
    peak = 0
    with suppress(psutil.NoSuchProcess):
        while True:
            await asyncio.sleep(0.01)
            peak = max(peak, process.memory_info().rss)
    return peak / 1e6
