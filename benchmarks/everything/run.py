"""One run: a bot for each size, on which the scenes are played side by side, round after round."""

import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aiohttp import ClientSession

from benchmarks.everything import clubs, command_line
from benchmarks.everything.clubs import LARGE, USUAL, Club, Size, Start
from benchmarks.everything.meter import Meter, Samples
from benchmarks.everything.scenes import SCENES
from benchmarks.everything.scenes.playing import WHOLE_MOVE
from benchmarks.everything.visit import Scene, Visit
from benchmarks.load import gauges
from benchmarks.load.stage import Stage, staged
from benchmarks.web.run import free_port, web_settings
from bot.timing import Timing
from engine.database.connection import Database
from engine.database.migrating import migrate
from engine.database.url import normalise_url
from fake_discord import BotProcess, quick_bot

MEASURES = [*(name for scene in SCENES for name in scene.measures), *command_line.MEASURES]

_TIMING = Timing(computer_pause=0)
"""The computer's reply then counts for the action that it answers."""
_SECONDS_TO_POST_CARDS = 2


class _Side(NamedTuple):
    """The bot of one size."""

    meter: Meter
    clubs: list[Club]
    folder: Path
    settings: dict[str, str]
    samples: Samples


async def measure(wanted: Collection[str], rounds: int, seed: int) -> tuple[Samples, Samples]:
    """Gives the samples at the usual size and at the large one. A whole move is always there."""
    wanted = {WHOLE_MOVE, *wanted}
    scenes = [scene for scene in SCENES if not wanted.isdisjoint(scene.measures)]
    plays = [scene for scene in scenes if not scene.once] * rounds
    plays += [scene for scene in scenes if scene.once]
    starts = [*(scene.start for scene in plays), Start.RATED]  # The last is the command line's.
    async with AsyncExitStack() as stack:
        # Both are prepared before either starts, since that stalls the fake Discord.
        enter = stack.enter_async_context
        prepared = [await enter(_prepared(starts, size, seed)) for size in (USUAL, LARGE)]
        usual, large = sides = [await enter(_started(*one)) for one in prepared]
        for number, scene in enumerate(plays):
            began = time.monotonic()
            await asyncio.gather(*(_play(scene, one, one.clubs[number], wanted) for one in sides))
            name, seconds = scene.play.__name__, time.monotonic() - began
            print(f"{number + 1} of {len(plays)}: {name}, {seconds:.0f} s", file=sys.stderr)
        for meter, (*_, club), folder, settings, samples in sides:
            samples |= await command_line.measure(meter, club, folder, settings, wanted)
    return usual.samples, large.samples


async def _play(scene: Scene, side: _Side, club: Club, wanted: Collection[str]) -> None:
    visit = Visit(side.meter, club)
    await scene.play(visit)
    gauges.require_clean(side.meter.stage, side.meter.bot)
    for name in scene.measures:
        if not visit.samples[name]:
            raise RuntimeError(f"The scene {scene.play.__name__} has not measured {name}")
        if name in wanted:
            side.samples[name] += visit.samples[name]


@asynccontextmanager
async def _prepared(
    starts: Sequence[Start], size: Size, seed: int
) -> AsyncIterator[tuple[Stage, list[Club], Path]]:
    """Gives a club for each start, on a fake Discord and in a folder's database."""
    everyone = [Club(number, start, size, seed) for number, start in enumerate(starts)]
    with TemporaryDirectory(prefix="geisterbot-everything-") as name:
        database = Database(normalise_url(_database_url(folder := Path(name))))
        await migrate(database)
        await clubs.write(database, everyone)
        async with staged([], 0) as stage:
            for club in everyone:
                club.add_to(stage)
            yield stage, everyone, folder


@asynccontextmanager
async def _started(stage: Stage, everyone: list[Club], folder: Path) -> AsyncIterator[_Side]:
    port, command = free_port(), quick_bot.command(_TIMING)
    settings = web_settings() | {
        "DATABASE_URL": _database_url(folder),
        "XDG_DATA_HOME": str(folder),
        "METRICS_PORT": str(port),
        "BACKUP_DAYS": "0",
    }
    async with BotProcess(stage, command=command, env=settings) as bot, ClientSession() as client:
        meter = Meter(stage, bot, client, f"http://127.0.0.1:{port}/metrics")
        await meter.idle(_SECONDS_TO_POST_CARDS)
        yield _Side(meter, everyone, folder, settings, defaultdict(list))


def _database_url(folder: Path) -> str:
    return f"sqlite:///{folder / 'games.db'}"
