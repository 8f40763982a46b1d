"""The time from launch to the first answered tap, and the memory once some moves are played.

The three runs take turns, and see the same Discord: 1,000 servers of ten channels.
"""

import statistics
import time
from contextlib import AsyncExitStack
from typing import NamedTuple

from benchmarks.load import gauges
from benchmarks.load.floor import FloorPlayers, bare_command
from benchmarks.load.players import Crowd, Players
from benchmarks.load.population import GameIds, in_play
from benchmarks.load.prefilling import prefilled
from benchmarks.load.scale import Figures, Scale
from benchmarks.load.scripts import SCRIPTS
from benchmarks.load.stage import staged
from fake_discord import BotProcess

GAMES = 10_000
MANY_GAMES = 100_000


class Start(NamedTuple):
    seconds: float
    rss_mb: float


async def measure(scale: Scale) -> Figures:
    playing = [in_play(GameIds(number)) for number in range(SCRIPTS)]
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        urls = [str((await enter(prefilled(playing, games))).url) for games in (GAMES, MANY_GAMES)]
        *stages, bare_stage = [await enter(staged(playing, GAMES)) for _ in range(3)]
        command = stack.enter_context(bare_command())
        rounds = []
        for _ in range(scale.starts):
            starts = [
                await _start(Players(stage, playing), BotProcess(stage, database_url=url))
                for stage, url in zip(stages, urls, strict=True)
            ]
            handler = BotProcess(bare_stage, command=command)
            rounds.append([*starts, await _start(FloorPlayers(bare_stage, playing), handler)])
    usual, many, bare = (_median(starts) for starts in zip(*rounds, strict=True))
    return {
        "rss_mb": usual.rss_mb,
        "start_s": usual.seconds,
        "rss_100k_mb": many.rss_mb,
        "start_100k_s": many.seconds,
        "floor_rss_mb": bare.rss_mb,
        "floor_start_s": bare.seconds,
    }


async def _start(crowd: Crowd, process: BotProcess) -> Start:
    async with process:
        await crowd.first_tap(GameIds(0))
        seconds = time.monotonic() - process.started_at
        await crowd.warm_up(SCRIPTS)
        gauges.require_clean(crowd.stage, process)
        return Start(seconds, gauges.rss_mb(process))


def _median(starts: tuple[Start, ...]) -> Start:
    return Start(*map(statistics.median, zip(*starts, strict=True)))
