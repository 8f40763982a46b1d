"""Says what a mined puzzle is about, and guesses how hard it is."""

from enum import StrEnum

from engine.games.geister.board import Move, Square
from engine.solver.grid import SQUARES
from engine.solver.lines import main_line
from engine.solver.search import Solver
from engine.solver.side import SideMasks, Step, meet


class Theme(StrEnum):
    SHIELD = "shield"
    """It works only because the enemy must not capture the solver's last bad ghost."""
    SACRIFICE = "sacrifice"
    """The first move puts a ghost where the enemy can capture it, and the game would go on."""
    TWO_THREATS = "two_threats"
    """Which good ghost escapes depends on the reply to the first move."""
    QUIET_MOVE = "quiet_move"
    """The first move does not capture, defend, or bring a good ghost nearer to an exit."""
    CAPTURE = "capture"
    """The first move captures."""
    DEFEND_FIRST = "defend_first"
    """The enemy threatens to win sooner, and the first move stops that instead of running."""


_OFF_THE_BOARD = 1 << len(SQUARES)
_EASIEST = 800
_FOR_A_MOVE = 220
_FOR_AN_ALTERNATIVE = 10
_FOR_A_THEME = {
    Theme.SHIELD: 100,
    Theme.SACRIFICE: 150,
    Theme.TWO_THREATS: 80,
    Theme.QUIET_MOVE: 250,
    Theme.CAPTURE: 0,
    Theme.DEFEND_FIRST: 120,
}


def themes_of(
    solver: Solver, own: SideMasks, enemy: SideMasks, key: Step, moves: int
) -> list[Theme]:
    """`key` is the first move of the solution. A plain run has no theme."""
    left = meet(key, enemy)
    assert isinstance(left, SideMasks)
    captures = left != enemy
    defends = not key.advances and solver.wins(enemy, own, moves - 1)
    with_a_spare = key._replace(moved=key.moved._replace(bad=key.moved.bad | _OFF_THE_BOARD))
    offered, escapers = False, set()
    for reply in solver.steps(left):
        if isinstance(survivors := meet(reply, key.moved), SideMasks):
            offered |= reply.target == key.target
            escapers.add(_escaper(main_line(solver, survivors, reply.moved, moves - 1)))
    found = {
        Theme.SHIELD: own.bad_left == 1 and not solver.wins_by(with_a_spare, enemy, moves),
        Theme.SACRIFICE: offered,
        Theme.TWO_THREATS: len(escapers) > 1,
        Theme.QUIET_MOVE: not (captures or defends or key.advances),
        Theme.CAPTURE: captures,
        Theme.DEFEND_FIRST: defends,
    }
    return [theme for theme, present in found.items() if present]


def difficulty(themes: list[Theme], moves: int, alternatives: int) -> int:
    """A starting rating on the Elo scale. The weights are a guess, fitted to no solver."""
    ideas = sum(_FOR_A_THEME[theme] for theme in themes)
    return _EASIEST + _FOR_A_MOVE * (moves - 2) + _FOR_AN_ALTERNATIVE * alternatives + ideas


def _escaper(line: list[Move]) -> Square:
    """Where the ghost that makes the last move stands at the start of the line."""
    square = line[-1].target
    for move in reversed(line[::2]):
        if move.target == square:
            square = move.origin
    return square
