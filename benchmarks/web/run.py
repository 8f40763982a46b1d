"""One run: sign in, warm up, play, and wait until Discord's boards have caught up."""

import asyncio
import socket
import time
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.load import gauges
from benchmarks.load.population import Delivered, GameIds, in_a_browser, in_play
from benchmarks.load.prefilling import prefilled
from benchmarks.load.scale import Figures
from benchmarks.load.stage import Stage, staged
from benchmarks.scale.bystander import Bystander
from benchmarks.web.players import Pair, play, signed_in
from engine.database.connection import Database
from fake_discord import BotProcess

MOVES_PER_SECOND = 100
WARM_UP_MOVES = 50
BYSTANDER_GAMES = 10
MOST_SECONDS_TO_CATCH_UP = 90
_SECONDS_BETWEEN_LOOKS = 0.25
_LOOKS_PER_READ = 40


class Size(NamedTuple):
    games: int
    seconds: int


FULL = Size(games=500, seconds=60)
QUICK = Size(games=50, seconds=5)


async def measure(size: Size) -> Figures:
    browsing = [in_a_browser(GameIds(number)) for number in range(size.games)]
    typing = [in_play(GameIds(size.games + number)) for number in range(BYSTANDER_GAMES)]
    everyone, moves = [*browsing, *typing], size.seconds * MOVES_PER_SECOND
    async with (
        prefilled(everyone, len(everyone)) as database,
        staged(everyone, len(everyone)) as stage,
        BotProcess(stage, database_url=str(database.url), env=web_settings()) as process,
        signed_in(stage, [one.game for one in browsing]) as pairs,
    ):
        bystander = Bystander(stage, database, typing, per_second=1)
        await bystander.warm_up()
        await play(pairs, WARM_UP_MOVES, MOVES_PER_SECOND / 10)
        readings: list[float] = []
        memory = asyncio.create_task(_watch_memory(process, readings))
        async with bystander.playing():
            cpu_before, began = gauges.cpu_seconds(process), time.monotonic()
            waits = await play(pairs, moves, MOVES_PER_SECOND)
            cpu, ended = gauges.cpu_seconds(process) - cpu_before, time.monotonic()
        await boards_current(stage, database, everyone)
        caught_up = time.monotonic()
        memory.cancel()
        commands = await bystander.figures("web")
        await _require_saved(database, browsing, pairs)
        gauges.require_clean(stage, process)
        if stage.faults.injected or commands["web_bystander_missed"]:
            raise RuntimeError(f"429s: {stage.faults.injected}; commands: {commands}")
        return {
            "sockets": 2 * len(pairs),
            "moves_per_second": moves / (ended - began),
            "move_p50_ms": gauges.percentile(waits, 0.5) * 1000,
            "move_p99_ms": gauges.percentile(waits, 0.99) * 1000,
            "move_cpu_ms": cpu / moves * 1000,
            "memory_mb": max(readings),
            "command_p99_ms": commands["web_bystander_p99_ms"],
            "boards_current_after_s": caught_up - ended,
        }


def web_settings() -> dict[str, str]:
    """For a free port on the loopback."""
    port = free_port()
    return {"WEB_URL": f"http://127.0.0.1:{port}", "WEB_PORT": str(port)}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


async def _watch_memory(process: BotProcess, readings: list[float]) -> None:
    while True:
        readings.append(await asyncio.to_thread(gauges.rss_mb, process))
        await asyncio.sleep(1)


async def boards_current(stage: Stage, database: Database, playing: Sequence[Delivered]) -> None:
    """Silence would not tell, since alerts for the players on turn may follow without a pause."""
    until = time.monotonic() + MOST_SECONDS_TO_CATCH_UP
    while True:
        # The games are read again, since a sweep may move a deadline that the boards show.
        wanted = await gauges.wanted_texts(database, playing)
        for _ in range(_LOOKS_PER_READ):
            if not (stale := gauges.stale_boards(stage, wanted)):
                return
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        if time.monotonic() > until:
            raise RuntimeError(f"{stale} boards were not delivered")


async def _require_saved(
    database: Database, playing: Sequence[Delivered], pairs: Sequence[Pair]
) -> None:
    for one, pair in zip(playing, pairs, strict=True):
        table = await gauges.stored(database, one.game)
        if any(page.step != table.session.turn.step for page in pair):
            raise RuntimeError(f"The pages of game {table.id} show other moves than are stored")
