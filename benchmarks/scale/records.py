"""The CPU of the commands that look back, for the member with the most games."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from benchmarks.load import gauges
from benchmarks.load.scale import Figures
from benchmarks.scale.scene import Scene, scene
from benchmarks.scale.size import Size
from fake_discord import Interaction

_PER_SECOND = 4
_FOR_CPU = 20
"""Of each command. With those beside the bystander, few enough that none is refused."""


async def measure(file: Path, size: Size) -> Figures:
    async with scene(file) as here:
        await here.stage.quiet()
        figures = {
            "stats_cpu_ms": await _cpu_ms(here, lambda: here.slash("stats"), "place"),
            "leaderboard_cpu_ms": await _cpu_ms(here, lambda: here.slash("leaderboard"), "Rating"),
            "replay_list_cpu_ms": await _cpu_ms(
                here, lambda: here.stage.autocomplete(here.regular, here.channel, "replay", "game")
            ),
        }
        async with here.bystander.playing():
            for number in range(size.seconds * _PER_SECOND):
                here.slash(("stats", "leaderboard")[number % 2])
                await asyncio.sleep(1 / _PER_SECOND)
        return await here.bystander.figures("records") | figures


async def _cpu_ms(here: Scene, ask: Callable[[], Interaction], expected: str = "") -> float:
    """Nothing else is going on, so all of the process's CPU is the command's."""

    async def answered() -> None:
        asked = ask()
        found = (
            expected in (await asked.answered()).content if expected else await asked.suggested()
        )
        if not found:
            raise RuntimeError(f"Not the answer that was to be measured: {asked.answer}")

    await answered()
    before = gauges.cpu_seconds(here.process)
    for _ in range(_FOR_CPU):
        await asyncio.sleep(1 / _PER_SECOND / 2)
        await answered()
    return (gauges.cpu_seconds(here.process) - before) * 1000 / _FOR_CPU
