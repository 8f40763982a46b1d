"""Mines `engine/learning/puzzles.csv` from seeded positions.

    python -m tools.puzzles engine/learning/puzzles.csv

Few positions make a good puzzle, but they lie close together. So many tries play on from a puzzle
of a theme that is still wanted, and what resembles a puzzle that has been kept is dropped.

The result depends on the arguments alone: searches are limited by nodes, never by time.
"""

import argparse
import csv
import sys
from collections import Counter
from contextlib import suppress
from itertools import chain, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.budget import Exhausted
from engine.games.geister.board import FILES, Move
from engine.games.geister.state import ExitRule
from engine.solver.grid import AROUND, CELLS, TO_EXIT
from engine.solver.lines import main_line
from engine.solver.position import READING_ORDER
from engine.solver.search import Solver
from engine.solver.side import SideMasks
from tools.puzzles.positions import Sides, played_on, promising, scattered
from tools.puzzles.themes import Theme, difficulty, themes_of

LONGEST = 5
NODES = {LONGEST - 1: 600, LONGEST: 3_000}
"""The nodes that may be spent on finding a win of up to so many moves."""
CHECKING_NODES = 20_000
NEW_POSITIONS = 0.6
"""The share of tries that do not play on from a puzzle."""
LONG_SEARCHES = 0.2
"""The share that look for wins in five moves, which cost the most."""
SHARE_OF_A_LENGTH = 0.5
"""The most that one length may have of a theme's puzzles."""
MOST_ALIKE = 8
"""How many puzzles of a theme may be won by the same moves."""

_MIRROR = str.maketrans(FILES, FILES[::-1])


class PuzzleRow(NamedTuple):
    board: str
    good: int
    bad: int
    moves: int
    solution: str
    themes: str
    """The puzzle's themes, beginning with the one that it was kept for."""
    rating: int
    line: str


class Collection:
    """Keeps a puzzle if it is new, and one of its themes has room for its length."""

    def __init__(self, each: int) -> None:
        self.rows: list[PuzzleRow] = []
        self.counts: Counter[Theme] = Counter()
        self.examples: dict[Theme, list[Sides]] = {theme: [] for theme in Theme}
        self._each = each
        self._lengths: Counter[tuple[Theme, int]] = Counter()
        self._solutions: Counter[tuple[Theme, str]] = Counter()
        self._patterns: set[str] = set()

    @property
    def wanted(self) -> list[Theme]:
        return [theme for theme in Theme if self.counts[theme] < self._each]

    def examine(self, own: SideMasks, enemy: SideMasks, longest: int) -> None:
        """Keeps the position if it makes a good puzzle. Raises `Exhausted` if it is too costly."""
        solver = Solver(ExitRule.ARROW, NODES[longest])
        moves = solver.shortest(own, enemy, longest)
        if not moves or moves == 1 or not (room := self._with_room(moves)):
            return
        solver.nodes_left = CHECKING_NODES
        steps = solver.steps(own)
        keys = (step for step in steps if solver.wins_by(step, enemy, moves))
        key = next(keys)
        if next(keys, None):
            return
        line = main_line(solver, own, enemy, moves)
        solution, pattern = _solution(line), _pattern(own, enemy, line)
        if _is_a_run(line) or pattern in self._patterns:
            return
        room = [theme for theme in room if self._solutions[theme, solution] < MOST_ALIKE]
        themes = themes_of(solver, own, enemy, key, moves)
        if not (fitting := [theme for theme in themes if theme in room]):
            return
        theme = min(fitting, key=self.counts.__getitem__)
        row = PuzzleRow(
            board=_board(own, enemy),
            good=enemy.runners.bit_count() - enemy.disguised,
            bad=enemy.disguised,
            moves=moves,
            solution=str(key.move),
            themes=" ".join(sorted(themes, key=lambda other: other != theme)),
            rating=difficulty(themes, moves, len(steps) - 1),
            line=" ".join(map(str, line)),
        )
        self.rows.append(row)
        self.counts[theme] += 1
        self._lengths[theme, moves] += 1
        self._solutions[theme, solution] += 1
        self._patterns.add(pattern)
        for shown in themes:
            self.examples[shown].append((own, enemy))

    def _with_room(self, moves: int) -> list[Theme]:
        most = self._each * SHARE_OF_A_LENGTH
        return [theme for theme in self.wanted if self._lengths[theme, moves] < most]


def mine(seed: int, each: int, tries: int) -> list[PuzzleRow]:
    """`each` puzzles of every theme, or as many as the tries give."""
    rng, collection = Random(seed), Collection(each)
    for number in range(1, tries + 1):
        examples = collection.examples[rng.choice(collection.wanted)]
        if examples and rng.random() > NEW_POSITIONS:
            sides = played_on(rng.choice(examples), rng)
        else:
            sides = scattered(rng)
        if promising(sides[0]):
            with suppress(Exhausted):
                collection.examine(*sides, LONGEST - (rng.random() > LONG_SEARCHES))
        if number % 5_000 == 0 or not collection.wanted:
            counts = ", ".join(f"{theme} {collection.counts[theme]}" for theme in Theme)
            print(f"{number} tries, {len(collection.rows)} puzzles: {counts}", file=sys.stderr)
        if not collection.wanted:
            break
    # Rare themes are found last, and the daily puzzles follow the order of the file.
    rng.shuffle(collection.rows)
    return collection.rows


def _is_a_run(line: list[Move]) -> bool:
    """Whether one ghost goes straight to an exit, whatever it may capture on the way."""
    own = line[::2]
    nearer = all(TO_EXIT[0][CELLS[move.target]] < TO_EXIT[0][CELLS[move.origin]] for move in own)
    return nearer and all(one.target == then.origin for one, then in pairwise(own))


def _solution(line: list[Move]) -> str:
    """The solver's moves, the same for a mirror image."""
    text = " ".join(map(str, line[::2]))
    return min(text, text.translate(_MIRROR))


def _pattern(own: SideMasks, enemy: SideMasks, line: list[Move]) -> str:
    """The ghosts on and beside the solver's way, the same for a mirror image."""
    near = 0
    for square in chain(*line[::2]):
        near |= AROUND[CELLS[square]]
    board = _board(
        own._replace(runners=own.runners & near, bad=own.bad & near),
        enemy._replace(runners=enemy.runners & near),
    )
    return min(board, "".join(board[start : start + 6][::-1] for start in range(0, 36, 6)))


def _board(own: SideMasks, enemy: SideMasks) -> str:
    masks = {"B": own.runners, "R": own.bad, "u": enemy.ghosts}
    return "".join(
        next((letter for letter, mask in masks.items() if mask >> CELLS[square] & 1), ".")
        for square in READING_ORDER
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.puzzles", description="Mines Geister puzzles from seeded positions."
    )
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=170, help="puzzles of each theme")
    parser.add_argument("--tries", type=int, default=150_000, help="the most positions")
    arguments = parser.parse_args()
    rows = mine(arguments.seed, arguments.each, arguments.tries)
    with arguments.output.open("w", newline="", encoding="ascii") as file:
        csv.writer(file, lineterminator="\n").writerows([PuzzleRow._fields, *rows])


if __name__ == "__main__":
    main()
