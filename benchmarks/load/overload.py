"""Twice as many moves as Discord's global limit lets the channels' boards follow."""

from benchmarks.load import gauges
from benchmarks.load.population import GameIds, in_play
from benchmarks.load.scale import Figures, Scale
from benchmarks.load.stage import GLOBAL_LIMIT
from benchmarks.load.warming import warm_bot

OVERLOAD = 2 * GLOBAL_LIMIT
"""Moves a second, since each needs one limited call."""
WARM_UP_MOVES = 10


async def measure(scale: Scale) -> Figures:
    playing = [in_play(GameIds(number)) for number in range(scale.overload_games)]
    async with warm_bot(playing, len(playing), WARM_UP_MOVES) as (players, process, database):
        stage = players.stage
        offered = scale.overload_seconds * OVERLOAD
        await players.play(offered, OVERLOAD)
        taps, deadline = players.taps, stage.deadlines.acknowledge
        stale = await gauges.stale_once_drained(stage, database, playing)
        # Discord refuses a late acknowledgement, so such a tap has none.
        waits = [tap.acknowledged_at - tap.sent_at for tap in taps if tap.acknowledged_at]
        return {
            "overload_moves_offered": offered,
            "overload_moves_made": players.moves,
            "overload_slowest_ack_ms": max(waits) * 1000,
            "overload_unanswered_taps": len(taps) - sum(wait <= deadline for wait in waits),
            "overload_refused_taps": players.refusals,
            "overload_stale_boards": stale,
            "overload_drain_s": stage.written_at - taps[-1].sent_at,
            "overload_limited_calls": stage.traffic.limited.total(),
            "overload_429s": stage.faults.injected.total(),
            "overload_rss_mb": gauges.rss_mb(process),
        }
