"""Measures how well the computer plays Geister: `python -m benchmarks.strength --json`."""

import argparse
import json
from collections.abc import Sequence
from random import Random

from benchmarks.geister import puzzles
from benchmarks.geister.match import match
from benchmarks.geister.opponents import at_random, computer, rushing
from engine.computer.budget import SECONDS
from engine.computer.level import Level
from engine.games.geister.state import ExitRule, Options

MEASURES = ("hard_v_random", "hard_v_rush", "hard_v_normal", "normal_v_easy", "puzzles")
FULL = {"games": 100, "seconds": 0.2, "puzzles": 400}
QUICK = {"games": 10, "seconds": 0.015, "puzzles": 20}


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _arguments(argv)
    scores = {
        name: _solve(arguments) if name == "puzzles" else _play(name, arguments)
        for name in arguments.only
    }
    if arguments.json:
        print(json.dumps(scores))


def _play(name: str, arguments: argparse.Namespace) -> float:
    players = {level.value: computer(level, arguments.seconds) for level in Level}
    players |= {"random": at_random, "rush": rushing}
    player, opponent = (players[side] for side in name.split("_v_"))
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    tally = match(player, opponent, Options(exit=arguments.exit), seeds)
    print(f"{name:14} {tally}", flush=True)
    return tally.score


def _solve(arguments: argparse.Namespace) -> float | None:
    if not puzzles.PUZZLES.exists():
        print(f"puzzles        skipped: {puzzles.PUZZLES} is absent", flush=True)
        return None
    rng, every = Random(arguments.seed), puzzles.load()
    sample = rng.sample(every, min(arguments.puzzles, len(every)))
    player = computer(Level.HARD, SECONDS)
    solved = [puzzle for puzzle in sample if puzzles.solves(player, puzzle, rng)]
    for length in sorted({puzzle.length for puzzle in sample}):
        won, tried = (sum(one.length == length for one in some) for some in (solved, sample))
        print(f"puzzles        {won} of {tried} with {length} moves", flush=True)
    return len(solved) / len(sample)


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the scores, from 0 to 1")
    parser.add_argument("--quick", action="store_true", help="a small sample at a short clock")
    parser.add_argument("--games", type=_count, help="games in each match")
    parser.add_argument("--seconds", type=float, help="CPU time for a move in a match")
    parser.add_argument("--puzzles", type=_count, help="how many puzzles to try")
    parser.add_argument("--exit", type=ExitRule, choices=list(ExitRule), default=ExitRule.CLASSIC)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=MEASURES)
    parser.set_defaults(**(QUICK if parser.parse_args(argv).quick else FULL))
    return parser.parse_args(argv)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number from 1 up")
    return int(text)


if __name__ == "__main__":
    main()
