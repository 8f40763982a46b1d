"""One side's ghosts as masks of cells, and what a move does to them.

A hidden ghost always turns out as its owner would wish: bad when it is captured, and good when it
escapes. So whatever holds against such a side holds for every arrangement of its ghosts.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.games.game import Seat
from engine.games.geister.board import OUT, Move
from engine.games.geister.state import ExitRule
from engine.solver.grid import NEIGHBOURS, SQUARES, TO_EXIT, Cell

_BOARD = (1 << len(SQUARES)) - 1
_MOVES = [
    [(target, Move(square, SQUARES[target])) for target in NEIGHBOURS[origin]]
    for origin, square in enumerate(SQUARES)
]


class SideMasks(NamedTuple):
    seat: Seat
    runners: int
    """The ghosts that may be good."""
    bad: int
    """The ghosts that are known to be bad."""
    disguised: int = 0
    """How many of the runners are in fact bad."""
    good: int = 0
    """The runners that are known to be good. It matters only while others are disguised."""

    @property
    def ghosts(self) -> int:
        return self.runners | self.bad

    @property
    def bad_left(self) -> int:
        return self.bad.bit_count() + self.disguised


class Step(NamedTuple):
    move: Move
    target: int
    """The mask of the square that the ghost moves to, or 0 if it leaves the board."""
    moved: SideMasks
    escapes: bool
    advances: bool
    """Whether it brings a runner nearer to an exit."""


def cells(mask: int) -> Iterator[Cell]:
    mask &= _BOARD
    while mask:
        cell = mask.bit_length() - 1
        mask ^= 1 << cell
        yield cell


def steps_of(side: SideMasks, rule: ExitRule) -> list[Step]:
    """Lists every legal move. The advances come first, and of these the nearest to an exit."""
    seat, runners, bad, disguised, good = side
    ghosts, to_exit = runners | bad, TO_EXIT[seat]
    advances, others = [], []
    for origin in sorted(cells(ghosts), key=to_exit.__getitem__):
        runs = bool(runners >> origin & 1)
        if runs and rule is ExitRule.CLASSIC and to_exit[origin] == 0:
            advances.append(Step(Move(SQUARES[origin], OUT), 0, side, True, True))
        for target, move in _MOVES[origin]:
            if ghosts >> target & 1:
                continue
            both = 1 << origin | 1 << target
            if runs:
                known = good ^ both if good & both else good
                moved = SideMasks(seat, runners ^ both, bad, disguised, known)
            else:
                moved = SideMasks(seat, runners, bad ^ both, disguised, good)
            if runs and to_exit[target] < to_exit[origin]:
                escapes = rule is ExitRule.ARROW and to_exit[target] == 0
                advances.append(Step(move, 1 << target, moved, escapes, True))
            else:
                others.append(Step(move, 1 << target, moved, False, False))
    return advances + others


def meet(step: Step, other: SideMasks) -> SideMasks | bool:
    """Gives the other side after a step or, if that ends the game, whether the mover has won."""
    seat, runners, bad, disguised, good = other
    if step.target & (runners | bad):
        if step.target & runners & ~good and disguised:
            disguised -= 1
        runners, bad = runners & ~step.target, bad & ~step.target
        if not (bad or disguised):
            return False
        if not runners:
            return True
        other = SideMasks(seat, runners, bad, disguised, good & runners)
    return step.escapes or other
