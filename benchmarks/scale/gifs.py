"""One member taps GIF 100 times on a game of 299 moves."""

import asyncio
import time
from pathlib import Path

from benchmarks.load import gauges
from benchmarks.load.scale import Figures
from benchmarks.scale.history import LONG_GAME_ID
from benchmarks.scale.scene import scene
from benchmarks.scale.size import Size
from fake_discord import Interaction

_TAPS = 100
_PER_SECOND = 20


async def measure(file: Path, size: Size) -> Figures:
    async with scene(file) as here:
        replay = await here.slash("replay", game=str(LONG_GAME_ID)).answered()
        before = peak = gauges.rss_mb(here.process)
        taps: list[Interaction] = []
        until = time.monotonic() + _TAPS / _PER_SECOND + size.seconds
        async with here.bystander.playing():
            while time.monotonic() < until:
                if len(taps) < _TAPS:
                    taps.append(here.stage.tap(here.regular, replay, "GIF"))
                elif all(tap.answer for tap in taps):
                    break
                await asyncio.sleep(1 / _PER_SECOND)
                peak = max(peak, gauges.rss_mb(here.process))
        files = [one for tap in taps if tap.answer for one in tap.answer.attachments]
        return await here.bystander.figures("gif") | {
            "gif_rss_before_mb": before,
            "gif_rss_peak_mb": peak,
            "gif_files_sent": sum(one.filename.endswith(".gif") for one in files),
            "gif_taps_unanswered": sum(tap.answer is None for tap in taps),
        }
