"""Measures the coach in fresh games: `python -m benchmarks.coach hints`, or `chances`."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random
from time import process_time
from typing import NamedTuple

import numpy as np

from engine.computer.geister import opinion
from engine.computer.level import Level
from engine.games.game import Action, Seat
from engine.games.geister import Geister
from engine.games.geister.state import ExitRule, Options
from engine.games.geister.view import View
from engine.learning.advice import advise
from tools.play.match import match, play
from tools.play.opponents import at_random, computer

_BAND = 0.1
_NEWTON_STEPS = 20


class Forecast(NamedTuple):
    seed: int
    chance: float
    won: bool


def hints(rules: Sequence[ExitRule], seeds: range, seconds: float) -> None:
    """Plays against `normal`, from a random set-up and by every hint."""
    times = []

    def following(view: View, history: tuple[Action, ...], seat: Seat, rng: Random) -> Action:
        if view.arranging:
            return at_random(view, history, seat, rng)
        began = process_time()
        move = advise(view, history).move
        times.append(process_time() - began)
        return str(move)

    for rule in rules:
        score = match(following, computer(Level.NORMAL, seconds), Options(exit=rule), seeds)
        print(f"{rule:8} {score}", flush=True)
    print(f"CPU seconds a hint: mean {np.mean(times):.2f}, most {max(times):.2f}")


def forecasts(level: Level, seeds: range, seconds: float) -> Iterator[Forecast]:
    """One for each turn of either side, in games of a level against itself under both rules."""
    player = computer(level, seconds)
    for seed, rule in zip(seeds, cycle(ExitRule)):
        end = play((player, player), Options(exit=rule), Random(seed))
        assert end.outcome
        for seat in (0, 1):
            view, won = Geister().view(end, seat), seat in end.outcome.winners
            for one in opinion.estimates(view, end.moves, 0, len(end.moves) - 1):
                if one.chance is not None:
                    yield Forecast(seed, one.chance, won)


def chances(levels: Sequence[Level], seeds: range, seconds: float) -> None:
    """Prints how often each chance came true. A draw is no win."""
    every = []
    for level in levels:
        found = list(forecasts(level, seeds, seconds))
        every += found
        print(f"{level} against itself\n  given  won  turns  games")
        for tenths in range(11):
            if band := [one for one in found if round(one.chance / _BAND) == tenths]:
                won, games = np.mean([one.won for one in band]), len({one.seed for one in band})
                print(f"{tenths * _BAND:7.0%}{won:5.0%}{len(band):7}{games:7}", flush=True)
    slope, offset = fitted(every)
    print(
        "For opinion.py, these games suggest "
        f"SLOPE, OFFSET = {slope * opinion.SLOPE:.2f}, {slope * opinion.OFFSET + offset:.2f}"
    )


def fitted(found: Sequence[Forecast]) -> tuple[float, float]:
    """The slope and offset of a logistic regression of the results on the forecast log-odds."""
    _, given, won = np.array(found).T
    inputs, weights = np.stack([np.log(given / (1 - given)), np.ones_like(given)]), np.zeros(2)
    for _ in range(_NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-weights @ inputs))
        weights += np.linalg.solve(
            inputs * expected * (1 - expected) @ inputs.T, inputs @ (won - expected)
        )
    return weights[0], weights[1]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coach", description=__doc__)
    parser.add_argument("measure", choices=["hints", "chances"])
    parser.add_argument("--games", type=int, default=100, help="for each rule, or for each level")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--seconds", type=float, default=0.05, help="CPU time for a level's move")
    parser.add_argument(
        "--levels",
        nargs="+",
        type=Level,
        choices=list(Level),
        default=[Level.NORMAL, Level.HARD],
        help="for chances",
    )
    parser.add_argument(
        "--rules",
        nargs="+",
        type=ExitRule,
        choices=list(ExitRule),
        default=list(ExitRule),
        help="for hints",
    )
    arguments = parser.parse_args(argv)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    if arguments.measure == "hints":
        hints(arguments.rules, seeds, arguments.seconds)
    else:
        chances(arguments.levels, seeds, arguments.seconds)


if __name__ == "__main__":
    main()
