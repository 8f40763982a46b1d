"""Which exercise a button belongs to, and how far it has got. No attempt is stored anywhere.

The argument of `TRY` is `<source>,<moves so far>,<request>`. The source is `L` and a lesson, `P`
and a puzzle's number, or `R` and a review's point. The step is a daily puzzle's day.
"""

import re
from datetime import date
from typing import NamedTuple

from bot.screens.button_id import ButtonId, in_reply
from engine.club.puzzles import Assignment
from engine.games.geister.board import Move
from engine.learning import puzzles
from engine.learning.lessons import Lesson
from engine.learning.proofs import Claim

HINT, SOLUTION = "hint", "solve"
"""Other requests are none, a square to pick, and a move to make."""

_ARGUMENT = re.compile(r"([LPR])([\w.]+),((?:[a-f][1-6]){0,24}),(\w*)", re.ASCII)
_POINT = re.compile(r"([0-9]{1,4})\.([a-z])\.([0-9])")
_MOVE_AND_REPLY = len("b2b3e5e4")
_CLAIMS = {claim[0]: claim for claim in Claim}


class Point(NamedTuple):
    """A turning point of a finished game."""

    table_id: int
    moves_played: int
    claim: Claim
    moves: int


class Task(NamedTuple):
    source: Lesson | Assignment | Point
    line: tuple[Move, ...] = ()
    """The moves of both sides."""

    def button(self, request: str = "", verb: str = "try") -> str:
        table_id, day, line = 0, 0, "".join(map(str, self.line))
        match self.source:
            case Lesson():
                source = f"L{self.source}"
            case Assignment():
                source, day = f"P{self.source.puzzle.number}", self.source.key[1]
            case Point(table_id, moves_played, claim, moves):
                source = f"R{moves_played}.{claim[0]}.{moves}"
        return in_reply(table_id, verb, f"{source},{line},{request}", day)

    @classmethod
    def read(cls, button: ButtonId) -> "tuple[Task, str] | None":
        """Reads the task and the request from a button, or gives None if it is malformed."""
        found = _ARGUMENT.fullmatch(button.argument)
        if not found:
            return None
        kind, key, line, request = found.groups()
        if len(line) % _MOVE_AND_REPLY or not (source := _source(kind, key, button)):
            return None
        return cls(source, tuple(map(Move.of, re.findall("....", line)))), request


def _source(kind: str, key: str, button: ButtonId) -> Lesson | Assignment | Point | None:
    if kind == "L":
        return Lesson(key) if key in set(Lesson) else None
    if kind == "R":
        point = _POINT.fullmatch(key)
        if point and point[2] in _CLAIMS:
            return Point(button.table_id, int(point[1]), _CLAIMS[point[2]], int(point[3]))
    elif key.isdigit() and int(key) < len(puzzles.puzzles()):
        puzzle = puzzles.puzzles()[int(key)]
        day = date.fromordinal(button.step) if button.step else None
        return Assignment(puzzle, day) if day is None or puzzles.daily(day) == puzzle else None
    return None
