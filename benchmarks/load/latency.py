"""The time from a tap to its answer, at a steady rate over 1,000 games. Both taps count."""

import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from benchmarks.load import gauges
from benchmarks.load.population import Delivered, GameIds, against_the_computer, in_play
from benchmarks.load.scale import MOVES_PER_SECOND, Figures, Scale
from benchmarks.load.warming import warm_bot
from engine.database.connection import Database
from engine.database.schema import games
from engine.session import clock
from engine.store import sessions

GAMES = 1_000
COMPUTER_GAMES = 50
WARM_UP_MOVES = 25


class _Run(NamedTuple):
    waits_ms: list[float]
    failed_moves: int
    rss_mb: float
    database: Database


async def measure(scale: Scale) -> Figures:
    played = min(GAMES, WARM_UP_MOVES + scale.latency_seconds * MOVES_PER_SECOND)
    async with _run(GAMES, played, [], scale.latency_seconds) as run:
        return {
            "answer_p50_ms": gauges.percentile(run.waits_ms, 0.5),
            "answer_p99_ms": gauges.percentile(run.waits_ms, 0.99),
            "answer_max_ms": max(run.waits_ms),
            "answer_taps": len(run.waits_ms),
            "answer_failed_moves": run.failed_moves,
            "rss_under_load_mb": run.rss_mb,
        }


async def measure_beside_the_computer(scale: Scale) -> Figures:
    """The same while the computer, at its hardest level, is on turn in 50 more games."""
    people = scale.computer_seconds * MOVES_PER_SECOND
    thinking = [against_the_computer(GameIds(people + number)) for number in range(COMPUTER_GAMES)]
    async with (
        _run(people + COMPUTER_GAMES, people, thinking, scale.computer_seconds) as run,
        run.database.read() as db,
    ):
        stored = await sessions.load_where(db, games.c.id.in_([one.game.id for one in thinking]))
    return {
        "computer_answer_p99_ms": gauges.percentile(run.waits_ms, 0.99),
        "computer_failed_moves": run.failed_moves,
        "computer_moves_made": sum(clock.computer_on_turn(one.session) is None for one in stored),
        "computer_rss_mb": run.rss_mb,
    }


@asynccontextmanager
async def _run(
    total: int, played: int, others: Sequence[Delivered], seconds: int
) -> AsyncIterator[_Run]:
    playing = [in_play(GameIds(number)) for number in range(played)]
    async with warm_bot(playing, total, WARM_UP_MOVES, others) as (players, process, database):
        offered = seconds * MOVES_PER_SECOND
        await players.play(offered, MOVES_PER_SECOND)
        gauges.require_clean(players.stage, process)
        # A tap that has no answer counts with all the time that it has waited.
        now = time.monotonic()
        waits = [((tap.answered_at or now) - tap.sent_at) * 1000 for tap in players.taps]
        yield _Run(waits, offered - players.moves, gauges.rss_mb(process), database)
