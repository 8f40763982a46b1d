"""Whether the moment of `hard`'s reply tells the kind of its leading ghost.

That ghost is three steps from an exit, in each of the 70 set-ups.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from itertools import combinations
from random import Random, SystemRandom
from statistics import median
from time import perf_counter

from bot.timing import Timing
from engine.computer.level import Level
from engine.computer.pace import paced_reply
from engine.computer.pool import Pool, Question
from engine.games.geister import Geister
from engine.games.geister.arranging import setup_action
from engine.games.geister.board import STARTING_SQUARES
from engine.games.geister.state import GHOSTS_OF_A_KIND, Options

_LEADER = "b2"
_MOVES = "b2a2", "e5f5", "a2a3", "b5b4"


def questions() -> Iterator[tuple[Question, bool]]:
    """Yields the position in each set-up, and whether the leading ghost is good."""
    game, chance = Geister(), Random(0)
    for seed, good in enumerate(combinations(STARTING_SQUARES[0], GHOSTS_OF_A_KIND)):
        state = game.start([False, True], Options(), chance)
        for seat, squares in enumerate((good, STARTING_SQUARES[1][:GHOSTS_OF_A_KIND])):
            state = game.apply(state, seat, setup_action(squares), chance)
        for number, move in enumerate(_MOVES):
            state = game.apply(state, number % 2, move, chance)
        view, history = game.view(state, 0), game.history(state)
        yield Question(game.name, view, history, 0, Level.HARD, seed), _LEADER in good


async def _measure(name: str, reply: Callable[[Question], Awaitable[object]]) -> None:
    times: dict[bool, list[float]] = {True: [], False: []}
    for question, is_good in questions():
        began = perf_counter()
        await reply(question)
        times[is_good].append(perf_counter() - began)
    good, bad = times[True], times[False]
    total = len(good) + len(bad)
    scores = (sum(t >= cut for t in good) + sum(t < cut for t in bad) for cut in good + bad)
    best = max(max(score, total - score) for score in scores)
    print(
        f"{name}: {median(good) * 1000:.0f} ms if good, {median(bad) * 1000:.0f} ms if bad; "
        f"the best threshold is right in {best} of {total}"
    )


async def main() -> None:
    pool, chance = Pool(), SystemRandom()
    try:
        await pool.choose(next(questions())[0], 0)  # The first question starts a worker.
        await _measure("thinking", lambda one: pool.choose(one, 0))
        await _measure("reply", lambda one: paced_reply(pool, one, 0, chance, Timing()))
    finally:
        pool.close()


if __name__ == "__main__":
    asyncio.run(main())
