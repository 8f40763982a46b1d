"""CPU time and size of the boards: `python -m benchmarks.drawing [--json]`."""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from bot.art.geister import board as geister
from bot.art.geisterwaeldchen import board as geisterwaeldchen
from engine.games import GAMES
from engine.games.game import AnyGame

DRAWERS: dict[str, Callable[[Any], bytes]] = {
    "geister": geister.draw,
    "geisterwaeldchen": geisterwaeldchen.draw,
}


def random_views(game: AnyGame, seed: int) -> Iterator[Any]:
    """Seat 0's view at each step of a random game at a full table."""
    chance = Random(seed)
    state = game.start([True] * game.seats[-1], game.options_type(), chance)
    while not game.outcome(state):
        yield game.view(state, 0)
        seat = game.turn(state).seats[0]
        action = chance.choice(game.actions(game.view(state, seat), seat))
        state = game.apply(state, seat, action, chance)
    yield game.view(state, 0, disclosed=True)


def measure(name: str, games: int) -> dict[str, float]:
    draw = DRAWERS[name]
    views = [view for seed in range(games) for view in random_views(GAMES[name], seed)]
    first_ms = _cpu_ms(draw, views[0])
    # This pass also builds the remaining sprites, which a running bot has long had.
    sizes = [len(draw(view)) / 1000 for view in views]
    times = [_cpu_ms(draw, view) for view in views]
    return {
        "pictures": len(views),
        "first_ms": round(first_ms, 1),
        "median_ms": round(statistics.median(times), 2),
        "p99_ms": round(statistics.quantiles(times, n=100)[-1], 2),
        "median_kb": round(statistics.median(sizes), 1),
        "largest_kb": round(max(sizes), 1),
    }


def _cpu_ms(draw: Callable[[Any], bytes], view: object) -> float:
    start = time.process_time()
    draw(view)
    return (time.process_time() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="random games of each kind")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    arguments = parser.parse_args()
    results = {name: measure(name, arguments.games) for name in DRAWERS}
    if arguments.json:
        print(json.dumps(results, indent=2))
        return
    for name, figures in results.items():
        print(f"{name}: " + ", ".join(f"{key} {value}" for key, value in figures.items()))


if __name__ == "__main__":
    main()
