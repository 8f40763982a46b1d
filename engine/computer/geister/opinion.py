"""All that the coach asks of the computer. It is given one player's view and the public moves.

Equal arguments give equal answers. It needs numpy, so only the workers import it.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from engine.budget import SECONDS, Budget
from engine.computer.geister.hard import hard_move
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import GONE, MOVES, Floats
from engine.computer.geister.model.policy import judge
from engine.computer.geister.model.position import move_of, past, position, square_of
from engine.computer.geister.model.reading import both_suspecting
from engine.computer.geister.model.weights import load
from engine.games.game import Action, Seat
from engine.games.geister.board import OUT, Move, Square
from engine.games.geister.view import View

_NODES = 20_000
"""The budget for choosing one move. Unlike a time, it gives the same choice on every tap."""
SLOPE, OFFSET = 1.3, -0.32
"""They turn the model's value into log-odds of winning. `benchmarks.coach chances` fits them."""
_SUREST = 0.99
_OPENING, _CAPTURE = 14, 6
"""In the opening the value swings with the opponent's style, so the chances start out even, and
follow it more with every so many moves. A capture counts as this many more."""


class Estimate(NamedTuple):
    """What the computer makes of one position, knowing only what the viewer knew then."""

    chance: float | None
    """The viewer's chance to win against an equal. None while the opponent is on turn."""
    good: dict[Square, float]
    """For each ghost of either side, the chance that it is good, judged by public conduct alone."""


def preferred(view: View, history: Sequence[Action], moves: Collection[Move]) -> Move:
    """The one of these legal moves that `hard` would choose for the viewer, who is on turn."""
    assert view.seat is not None
    if len(moves) == 1:
        return next(iter(moves))
    game = position(view, history, view.seat)
    allowed = np.zeros((1, MOVES), bool)
    allowed[0, [index for move, index in _legal(game, view.seat).items() if move in moves]] = True
    rng, budget = np.random.default_rng(view.moves_played), Budget(SECONDS, _NODES)
    chosen = hard_move(game, *past(view, history, view.seat), allowed, rng, budget)
    return move_of(game, chosen, view.seat)


def estimates(view: View, history: Sequence[Action], first: int, last: int) -> list[Estimate]:
    """One for each position from that after `first` moves to that after `last`.

    `view` is the one after all of `history`. The game must not have ended in those positions.
    The cost grows only in proportion to the number of moves.
    """
    assert view.seat is not None
    model, games = load(), _positions(view, history, last)[first:]
    games = both_suspecting(model.reading, games)
    chances = _chances(games, judge(model.policy, games).value)
    return [
        Estimate(
            float(chances[row]) if played % 2 == view.seat else None,
            {
                square_of(cell, (played + side) % 2): float(good)
                for side in (MOVER, WAITER)
                for cell, good in zip(
                    games.cells[row, side], games.suspicion[row, side], strict=True
                )
                if cell != GONE
            },
        )
        for row, played in enumerate(range(first, last + 1))
    ]


def _positions(view: View, history: Sequence[Action], last: int) -> Games:
    """The start, and the position after each of the first `last` moves."""
    # A ghost that has stepped off is still listed on its exit.
    end = position(view, [move for move in history if Move.of(move).target != OUT], 0)
    games = [Games.start(end.good, end.arrow, end.limit)]
    for played, move in enumerate(map(Move.of, history[:last])):
        index = _legal(games[-1], played % 2)[move]
        games.append(games[-1].play(np.array([index]))[0])
    return Games.joined(games)


def _legal(game: Games, seat: Seat) -> dict[Move, int]:
    """The mover's legal moves, each with the model's number for it."""
    return {move_of(game, one, seat): one for one in np.flatnonzero(game.moves()[0]).tolist()}


def _chances(games: Games, values: Floats) -> Floats:
    progress = games.played + _CAPTURE * (games.cells == GONE).sum((1, 2))
    trust = 1 - np.exp(-progress / _OPENING)
    odds = trust * (SLOPE * np.arctanh(values.clip(-_SUREST, _SUREST)) + OFFSET)
    chances: Floats = 1 / (1 + np.exp(-odds))
    return chances
