"""The time from a tap to its answer, at a steady rate over 1,000 games. Both taps count."""

import time

from benchmarks.load import gauges
from benchmarks.load.players import Players
from benchmarks.load.population import Game, in_play
from benchmarks.load.prefilling import prefilled
from benchmarks.load.scale import MOVES_PER_SECOND, Figures, Scale
from benchmarks.load.stage import staged
from benchmarks.loopback import BotProcess

GAMES = 1_000
WARM_UP_MOVES = 25


async def measure(scale: Scale) -> Figures:
    playing = [in_play(Game(number)) for number in range(GAMES)]
    async with (
        prefilled(playing, GAMES) as database,
        staged(playing, GAMES) as stage,
        BotProcess(stage, database_url=str(database.url)) as process,
    ):
        players = Players(stage, playing)
        await players.play_all(WARM_UP_MOVES)
        players.count_afresh()
        offered = scale.latency_seconds * MOVES_PER_SECOND
        await players.play(offered, MOVES_PER_SECOND)
        gauges.require_clean(stage, process)
        # A tap that has no answer counts with all the time that it has waited.
        waits = [
            ((tap.answered_at or time.monotonic()) - tap.sent_at) * 1000 for tap in players.taps
        ]
        return {
            "answer_p50_ms": gauges.percentile(waits, 0.5),
            "answer_p99_ms": gauges.percentile(waits, 0.99),
            "answer_max_ms": max(waits),
            "answer_taps": len(waits),
            "answer_failed_moves": offered - players.moves,
            "rss_under_load_mb": gauges.rss_mb(process),
        }
