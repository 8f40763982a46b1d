"""CPU time for a whole move and for a commit, each beside its floor.

Everything is measured in short slices in turn, so that a noisy machine hits both sides alike.
The floor of a move is a sum: the bare handler, the two bare statements and four PNG encodes.
Each part uses the bot's own library and options.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from io import BytesIO
from itertools import islice

from benchmarks.load import commits, gauges
from benchmarks.load.floor import FloorPlayers, bare_command, board_images
from benchmarks.load.players import Crowd, Players
from benchmarks.load.population import GameIds, in_play
from benchmarks.load.prefilling import prefilled
from benchmarks.load.scale import Figures, Scale
from benchmarks.load.stage import staged
from bot.art import png
from fake_discord import BotProcess

GAMES = 1_000
PLAYING = 50
"""Few enough for each to move again before its alert is due."""
COMMITS_PER_SLICE = 150
PICTURES_PER_MOVE = 4
"""The board with the picked ghost, and then all three."""
PILLOW_COMPRESSION = 3
"""The lowest level at which Pillow's files are no larger than the bot's."""


class Stopwatch:
    """CPU time of this process, with the database's thread."""

    def __init__(self) -> None:
        self._seconds: defaultdict[str, float] = defaultdict(float)
        self._counts: defaultdict[str, int] = defaultdict(int)

    @contextmanager
    def timing(self, name: str, count: int) -> Iterator[None]:
        began = time.process_time()
        yield
        self._seconds[name] += time.process_time() - began
        self._counts[name] += count

    def ms_each(self, name: str) -> float:
        return self._seconds[name] / self._counts[name] * 1000


class Contender:
    """A process and its players. Whatever it does between its slices is counted too."""

    def __init__(self, crowd: Crowd, process: BotProcess) -> None:
        self.crowd, self._process = crowd, process
        self._cpu_before = 0.0

    def count_afresh(self) -> None:
        self.crowd.count_afresh()
        self._cpu_before = gauges.cpu_seconds(self._process)

    def per_move(self) -> Figures:
        stage = self.crowd.stage
        gauges.require_clean(stage, self._process)
        totals = {
            "cpu_ms": (gauges.cpu_seconds(self._process) - self._cpu_before) * 1000,
            "calls": len(stage.traffic.calls),
            "limited": stage.traffic.limited.total(),
            "kb": stage.written_bytes / 1000,
        }
        return {name: total / self.crowd.moves for name, total in totals.items()}


async def measure(scale: Scale) -> Figures:
    playing = [in_play(GameIds(number)) for number in range(PLAYING)]
    images, moves = board_images(), commits.moves(playing)
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        for_bot, for_engine, for_bare = [await enter(prefilled(playing, GAMES)) for _ in range(3)]
        stage, bare_stage = [await enter(staged(playing, GAMES)) for _ in range(2)]
        process = await enter(BotProcess(stage, database_url=str(for_bot.url)))
        handler = await enter(BotProcess(bare_stage, command=stack.enter_context(bare_command())))
        bot = Contender(Players(stage, playing), process)
        bare = Contender(FloorPlayers(bare_stage, playing), handler)

        async def commit_and_encode(stopwatch: Stopwatch) -> None:
            batch = list(islice(moves, COMMITS_PER_SLICE))
            with stopwatch.timing("commit", len(batch)):
                await commits.through_the_engine(for_engine, batch)
            with stopwatch.timing("statements", len(batch)):
                await commits.as_bare_statements(for_bare, batch)
            with stopwatch.timing("encode", len(images)):
                for image in images:
                    png.encode(image)
            with stopwatch.timing("pillow", len(images)):
                for image in images:
                    image.save(BytesIO(), "PNG", compress_level=PILLOW_COMPRESSION)

        await asyncio.gather(*(side.crowd.warm_up(PLAYING) for side in (bot, bare)))
        await commit_and_encode(Stopwatch())
        stopwatch = Stopwatch()
        for side in bot, bare:
            side.count_afresh()
        for _ in range(scale.slices):
            for side in bot, bare:
                await side.crowd.play_all(scale.moves_per_slice)
            await commit_and_encode(stopwatch)
        await gauges.require_delivered(stage, process, for_bot, playing)
        return _figures(bot.per_move(), bare.per_move(), stopwatch)


def _figures(bot: Figures, bare: Figures, stopwatch: Stopwatch) -> Figures:
    commit, statements = stopwatch.ms_each("commit"), stopwatch.ms_each("statements")
    encodes = PICTURES_PER_MOVE * stopwatch.ms_each("encode")
    floor = bare["cpu_ms"] + statements + encodes
    return {
        "move_cpu_ms": bot["cpu_ms"],
        "floor_ratio": bot["cpu_ms"] / floor,
        "commit_cpu_ms": commit,
        "commit_ratio": commit / statements,
        "limited_calls_per_move": bot["limited"],
        "calls_per_move": bot["calls"],
        "kb_per_move": bot["kb"],
        "floor_cpu_ms": floor,
        "floor_handler_cpu_ms": bare["cpu_ms"],
        "floor_statements_cpu_ms": statements,
        "floor_encodes_cpu_ms": encodes,
        "pillow_encodes_cpu_ms": PICTURES_PER_MOVE * stopwatch.ms_each("pillow"),
        "floor_calls_per_move": bare["calls"],
        "floor_kb_per_move": bare["kb"],
    }
