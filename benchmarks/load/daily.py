"""What a move costs of Discord's rate limit once the opponent has left, and needs a new DM."""

from benchmarks.load import gauges
from benchmarks.load.population import GameIds, at_rest
from benchmarks.load.scale import Figures, Scale
from benchmarks.load.warming import warm_bot

MOVES_PER_SECOND = 10
"""Slow enough for no write to wait for the rate limit."""
WARM_UP_MOVES = 2


async def measure(scale: Scale) -> Figures:
    # One move in each game: after it, its player would count as watching.
    resting = [at_rest(GameIds(number)) for number in range(WARM_UP_MOVES + scale.daily_moves)]
    async with warm_bot(resting, len(resting), WARM_UP_MOVES) as (players, process, database):
        stage = players.stage
        await gauges.require_delivered(stage, process, database, resting)
        players.count_afresh()
        await players.play_all(scale.daily_moves, MOVES_PER_SECOND)
        await gauges.require_delivered(stage, process, database, resting)
        return {"limited_calls_per_daily_move": stage.traffic.limited.total() / players.moves}
