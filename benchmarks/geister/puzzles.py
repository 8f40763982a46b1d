"""Solved endgames, played out against the best defence.

The defence is worked out here, apart from the computer's own search. It moves as if it could
choose its hidden kinds late: a hidden ghost is bad when it is captured, and good when it escapes.
"""

import csv
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.games.geister.board import EXITS, FILES, NEIGHBOURS, OUT, RANKS, Move, Square
from engine.games.geister.moving import legal_moves
from engine.games.geister.state import GHOSTS_OF_A_KIND, ExitRule, Kind, Options
from engine.games.geister.view import Ghost, View
from tools.play.opponents import Player

PUZZLES = Path(__file__).resolve().parents[3] / "shared" / "data" / "endgame-puzzles.csv"

_SQUARES = [file + rank for rank in reversed(RANKS) for file in FILES]
_INDEX = {square: index for index, square in enumerate(_SQUARES)}
_TO_EXIT = [index // 6 + min(index % 6, 5 - index % 6) for index in range(36)]
_SOLVER, _DEFENDER = "BR", "ubr"
_KINDS = {"B": Kind.GOOD, "R": Kind.BAD, "b": Kind.GOOD, "r": Kind.BAD, "u": None}


class Diagram(NamedTuple):
    board: str
    """From a6 to f1. `B`, `R`: the solver's good and bad; `b`, `r`, `u`: the defender's."""
    hidden_bad: int
    """How many of the `u` are bad."""

    def ghosts(self, letters: str) -> list[Square]:
        return [_SQUARES[index] for index, ghost in enumerate(self.board) if ghost in letters]

    def moves(self, letters: str) -> Iterator[Move]:
        own = self.ghosts(letters)
        return (Move(one, near) for one in own for near in NEIGHBOURS[one] if near not in own)

    def after(self, move: Move) -> "Diagram":
        board, origin, target = list(self.board), _INDEX[move.origin], _INDEX[move.target]
        hidden_bad = self.hidden_bad - (board[target] == "u" and self.hidden_bad > 0)
        board[target], board[origin] = board[origin], "."
        return Diagram("".join(board), hidden_bad)

    @property
    def enemy_good(self) -> int:
        return self.board.count("b") + self.board.count("u") - self.hidden_bad

    @property
    def enemy_bad(self) -> int:
        return self.board.count("r") + self.hidden_bad

    @property
    def won(self) -> bool:
        return "R" not in self.board or not self.enemy_good

    @property
    def lost(self) -> bool:
        return "B" not in self.board or not self.enemy_bad

    @property
    def defender_escapes(self) -> bool:
        runners = "bu" if self.board.count("u") > self.hidden_bad else "b"
        return any(self.board[_INDEX[square]] in runners for square in EXITS[1])


class PublishedPuzzle(NamedTuple):
    position: Diagram
    length: int
    """The length of the shortest forced win, in single moves."""


def load(path: Path = PUZZLES) -> list[PublishedPuzzle]:
    with path.open(newline="", encoding="ascii") as lines:
        return [
            PublishedPuzzle(Diagram(board, int(counts[3]) - board.count("r")), int(length))
            for _, counts, _, _, length, board in csv.reader(lines)
        ]


def solves(player: Player, puzzle: PublishedPuzzle, rng: Random) -> bool:
    """Whether `player` wins within the puzzle's length, which allows no wasted move."""
    position = puzzle.position
    _wins.cache_clear()
    for left in reversed(range((puzzle.length + 1) // 2)):
        view = _view(position)
        move = Move.of(player(view, (), 0, rng))
        if move not in legal_moves(view, 0):
            return False
        if move.target == OUT:
            return True
        position = position.after(move)
        if position.won or position.lost or position.defender_escapes:
            return position.won
        replies = [position.after(reply) for reply in position.moves(_DEFENDER)]
        position = max(replies, key=lambda reply: (_resistance(reply, left), rng.random()))
        if position.won or position.lost:
            return position.won
    return False


def _resistance(position: Diagram, most: int) -> int:
    """How many moves the solver needs; one above `most` if that is not enough."""
    return next((moves for moves in range(most + 1) if _wins(position, moves)), most + 1)


@cache
def _wins(position: Diagram, moves: int) -> bool:
    """Whether the solver, on turn, can force a win with that many moves of its own."""
    if position.won or position.lost:
        return position.won
    if _out_of_reach(position, moves):
        return False
    if any(position.board[_INDEX[square]] == "B" for square in EXITS[0]):
        return True
    return any(_holds(position.after(move), moves - 1) for move in position.moves(_SOLVER))


def _holds(position: Diagram, moves: int) -> bool:
    if position.won or position.lost:
        return position.won
    if position.defender_escapes or _out_of_reach(position, moves):
        return False
    return all(_wins(position.after(reply), moves) for reply in position.moves(_DEFENDER))


def _out_of_reach(position: Diagram, moves: int) -> bool:
    nearest = min(_TO_EXIT[index] for index, ghost in enumerate(position.board) if ghost == "B")
    return nearest >= moves and position.enemy_good + position.hidden_bad > moves


def _view(position: Diagram) -> View:
    ghosts = (
        Ghost(square, int(letter in _DEFENDER), _KINDS[letter])
        for square, letter in zip(_SQUARES, position.board, strict=True)
        if letter != "."
    )
    return View(
        seat=0,
        exit_rule=ExitRule.CLASSIC,
        limit=Options().limit,
        ghosts=tuple(sorted(ghosts)),
        graveyards=(
            _graveyard(position.board.count("B"), position.board.count("R")),
            _graveyard(position.enemy_good, position.enemy_bad),
        ),
        arranging=False,
        on_turn=(0,),
        moves_played=0,
        last_move=None,
        last_capture=None,
        escaped=None,
    )


def _graveyard(good: int, bad: int) -> tuple[Kind, ...]:
    return (Kind.GOOD,) * (GHOSTS_OF_A_KIND - good) + (Kind.BAD,) * (GHOSTS_OF_A_KIND - bad)
