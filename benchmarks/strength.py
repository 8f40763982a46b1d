"""Measures how well the computer plays Geister: `python -m benchmarks.strength --json`."""

import argparse
import json
import sys
from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from benchmarks.geister import puzzles, reader
from benchmarks.geister.release import COMMITS, Unavailable, released
from engine.budget import SECONDS
from engine.computer.geister.model.weights import load
from engine.computer.level import Level
from engine.games.geister.state import ExitRule, Options
from tools.exploiter.breeding import habit_of
from tools.exploiter.search import FEINTS, Effort, best_habit
from tools.exploiter.trials import against_model, against_player, scripted
from tools.play.match import match
from tools.play.opponents import Player, at_random, computer, rushing

MEASURES = (
    "hard_v_random", "hard_v_rush", "hard_v_normal", "normal_v_easy", "easy_v_rush",
    "hard_v_waiting", "hard_v_release", "hard_v_release110",
    "hard_v_habit_classic", "hard_v_habit_arrow", "hard_read", "puzzles",
)  # fmt: skip
CONTROLS = ("release_v_habit_classic", "release_v_habit_arrow", "release_read")
"""Only on request. They show that the exploiter and the reader find a weakness that is known."""
FULL = {"games": 100, "seconds": 0.2, "puzzles": 400, "move": 20}
QUICK = {"games": 10, "seconds": 0.015, "puzzles": 20, "move": 20}

_FINAL_SECONDS = 0.02
_EFFORTS = {
    "hard": Effort(habits=256, generations=30, games=8, finalists=8, final_games=48),
    # It has no cheap stand-in: at a shorter clock, other habits beat it.
    "release": Effort(len(FEINTS), generations=0, games=0, finalists=len(FEINTS), final_games=18),
    "quick": Effort(habits=20, generations=2, games=1, finalists=2, final_games=2),
}


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _arguments(argv)
    scores = {name: _measure(name, arguments) for name in arguments.only}
    if arguments.json:
        print(json.dumps(scores))


def _measure(name: str, arguments: argparse.Namespace) -> float | None:
    if name == "puzzles":
        return _solve(arguments)
    players = {level.value: computer(level, arguments.seconds) for level in Level}
    players |= {"random": at_random, "rush": rushing}
    players["waiting"] = scripted(habit_of("waiting", "waiting", 1)[0])
    version = next((part for part in name.split("_") if part in COMMITS), None)
    if not version:
        return _judge(name, players, arguments)
    try:
        with released(version, arguments.seconds) as release:
            return _judge(name, players | {version: release}, arguments)
    except Unavailable as error:
        print(f"{name:20} skipped: {error}", flush=True)
        return None


def _judge(name: str, players: dict[str, Player], arguments: argparse.Namespace) -> float | None:
    side, *rest = name.split("_")
    player = players[side]
    if rest == ["read"]:
        return _read(name, player, players["normal"], arguments)
    if rest[1] != "habit":
        return _play(name, player, players[rest[1]], arguments.exit, arguments)
    rule = ExitRule(rest[2])
    # At a short clock there is time for enough games to tell the finalists apart.
    judge = (
        computer(Level.HARD, min(arguments.seconds, _FINAL_SECONDS)) if side == "hard" else player
    )
    habit = _tuned(judge, rule, _EFFORTS["quick" if arguments.quick else side], arguments.seed)
    return _play(name, player, habit, rule, arguments)


def _tuned(player: Player, rule: ExitRule, effort: Effort, seed: int) -> Player:
    cheap, report = against_model(load(), rule), partial(print, file=sys.stderr)
    real, rng = against_player(player, rule), np.random.default_rng(seed)
    return scripted(best_habit(cheap, real, effort, rng, report))


def _play(
    name: str, player: Player, opponent: Player, rule: ExitRule, arguments: argparse.Namespace
) -> float:
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    tally = match(player, opponent, Options(exit=rule), seeds)
    print(f"{name:20} {tally}", flush=True)
    return tally.score


def _read(name: str, player: Player, normal: Player, arguments: argparse.Namespace) -> float | None:
    habits = [scripted(habit_of(style, style, 1)[0]) for style in ("careful", "pressing")]
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    options = Options(exit=arguments.exit)
    sightings = reader.watch(player, [normal, *habits], options, seeds, arguments.move)
    if len(sightings) < reader.FOLDS:
        print(f"{name:20} skipped: too few games reached move {arguments.move}", flush=True)
        return None
    accuracy = reader.accuracy(sightings)
    print(f"{name:20} {len(sightings)} games  {accuracy}", flush=True)
    return accuracy.read


def _solve(arguments: argparse.Namespace) -> float | None:
    if not puzzles.PUZZLES.exists():
        print(f"puzzles              skipped: {puzzles.PUZZLES} is absent", flush=True)
        return None
    rng, every = Random(arguments.seed), puzzles.load()
    sample = rng.sample(every, min(arguments.puzzles, len(every)))
    player = computer(Level.HARD, SECONDS)
    solved = [puzzle for puzzle in sample if puzzles.solves(player, puzzle, rng)]
    for length in sorted({puzzle.length for puzzle in sample}):
        won, tried = (sum(one.length == length for one in some) for some in (solved, sample))
        print(f"puzzles              {won} of {tried} with {length} moves", flush=True)
    return len(solved) / len(sample)


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the scores, from 0 to 1")
    parser.add_argument("--quick", action="store_true", help="a small sample at a short clock")
    parser.add_argument("--games", type=_count, help="games in each match")
    parser.add_argument("--seconds", type=float, help="CPU time for a move in a match")
    parser.add_argument("--puzzles", type=_count, help="how many puzzles to try")
    parser.add_argument(
        "--move", type=_count, help="after how many single moves the reader guesses"
    )
    parser.add_argument("--exit", type=ExitRule, choices=list(ExitRule), default=ExitRule.CLASSIC)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--only", nargs="+", choices=MEASURES + CONTROLS, default=MEASURES)
    parser.set_defaults(**(QUICK if parser.parse_args(argv).quick else FULL))
    return parser.parse_args(argv)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number from 1 up")
    return int(text)


if __name__ == "__main__":
    main()
