"""The puzzles of `puzzles.csv`, which `tools.puzzles` writes, and how one is chosen."""

import csv
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import cache
from heapq import nsmallest
from importlib.resources import files

from engine.games.chance import Chance, pick
from engine.games.geister.board import Move
from engine.learning.exercise import Exercise, Goal
from engine.solver.position import Position

_CHOICE = 20
"""How many of the puzzles nearest to a rating are drawn from."""


@dataclass(frozen=True)
class Puzzle:
    number: int
    """Its place in `puzzles()`."""
    board: str
    good: int
    bad: int
    moves: int
    rating: int
    line: tuple[Move, ...]
    """The solution against the best defence."""

    @property
    def exercise(self) -> Exercise:
        return Exercise(Position.drawn(self.board, self.good, self.bad), Goal.WIN, self.moves)


@cache
def puzzles() -> tuple[Puzzle, ...]:
    lines = (files("engine.learning") / "puzzles.csv").read_text(encoding="ascii").splitlines()
    return tuple(
        Puzzle(
            number=number,
            board=row["board"],
            good=int(row["good"]),
            bad=int(row["bad"]),
            moves=int(row["moves"]),
            rating=int(row["rating"]),
            line=tuple(map(Move.of, row["line"].split())),
        )
        for number, row in enumerate(csv.DictReader(lines))
    )


def daily(day: date) -> Puzzle:
    """Gives the day's puzzle, which is the same for everyone.

    No puzzle comes again until all have had their day.
    """
    return puzzles()[day.toordinal() % len(puzzles())]


def near(rating: float, chance: Chance, seen: Collection[int] = ()) -> Puzzle:
    """Draws a puzzle of about this rating. Those in `seen` are avoided while any other is left."""
    unseen = [puzzle for puzzle in puzzles() if puzzle.number not in seen] or puzzles()
    return pick(chance, nsmallest(_CHOICE, unseen, key=lambda puzzle: abs(puzzle.rating - rating)))
