"""Measures the coach on the reference games: `python -m benchmarks.reviews`."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from time import process_time

from engine.games.geister import Geister
from engine.games.geister.arranging import setup_action
from engine.games.geister.state import ExitRule, Options, State
from engine.learning.proofs import Proof
from engine.learning.review import review

GAMES = Path(__file__).resolve().parents[2] / "shared" / "data" / "reference-games.jsonl"
_LIMIT = 200


def replayed(line: str, rule: ExitRule, moves: int = _LIMIT) -> State:
    """A recorded game after so many moves, or at its end, which the arrow rule may bring early."""
    record, game, chance = json.loads(line), Geister(), Random(0)
    state = game.start([True, True], Options(exit=rule, limit=_LIMIT), chance)
    for seat, good in enumerate(record["good"]):
        state = game.apply(state, seat, setup_action(good), chance)
    for number, move in enumerate(record["moves"][:moves]):
        if not state.outcome:
            state = game.apply(state, number % 2, move, chance)
    return state


def measure(lines: list[str], rule: ExitRule) -> Iterator[tuple[str, float]]:
    counts: Counter[str] = Counter()
    seconds = []
    for line in lines:
        state = replayed(line, rule)
        assert state.outcome
        for seat in range(2):
            started = process_time()
            found = review(Geister().view(state, seat), state.moves)
            seconds.append(process_time() - started)
            assert found
            verdicts = (point.verdict for point in found.points)
            counts.update(one.claim if isinstance(one, Proof) else "fall" for one in verdicts)
            counts["with a giveaway"] += bool(found.readability.giveaway)
            counts["incomplete reviews"] += not found.complete
            if state.outcome.winners == (1 - seat,):
                counts["decided games"] += 1
                counts["with a point for the loser"] += bool(found.points)
    yield from sorted(counts.items())
    yield "CPU seconds, mean", mean(seconds)
    yield "CPU seconds, 95th percentile", quantiles(seconds, n=20)[-1]
    yield "CPU seconds, most", max(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description="Reviews the reference games for both seats.")
    parser.add_argument("--games", type=int, help="only the first so many")
    parser.add_argument("--rule", type=ExitRule, choices=list(ExitRule), default=ExitRule.ARROW)
    arguments = parser.parse_args()
    lines = GAMES.read_text(encoding="utf-8").splitlines()[: arguments.games]
    for name, figure in measure(lines, arguments.rule):
        print(f"{name:32}{figure:10.3g}")


if __name__ == "__main__":
    main()
