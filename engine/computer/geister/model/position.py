"""Turns a view and the public history into arrays, and a move back into the rules' terms."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.computer.geister.model import geometry
from engine.computer.geister.model.games import MOVER, WAITER, Games, Tell
from engine.games.game import Action, Seat
from engine.games.geister.board import EXITS, OUT, Move, Square
from engine.games.geister.state import ExitRule, Kind
from engine.games.geister.view import View
from engine.solver.grid import CELLS, SQUARES


class _Replay(NamedTuple):
    cells: list[list[int]]
    """This and `captured` are by seat."""
    captured: list[list[int]]
    boards: geometry.Integers
    """These are the cells before each move, with the mover's first."""
    ghosts: geometry.Integers
    targets: geometry.Integers


def position(view: View, history: Sequence[Action], seat: Seat) -> Games:
    """One game with `seat` as the mover. Ghosts whose kind the view hides count as bad."""
    if replay := _replayed(view, history):
        game = _game(view, replay.cells, replay.captured)
        tells = _earlier(game, replay).conduct(replay.ghosts, replay.targets)
        game.tells[0] = [tells[side::2].sum(0) for side in (0, 1)]
    else:
        game = _composed(view)
    game = game.turned() if seat else game
    for side, owner in ((MOVER, seat), (WAITER, 1 - seat)):
        for square, kind in view.kinds_of(owner).items():
            ghost = game.cells[0, side] == _cell(square, owner)
            game.good[0, side, ghost] = kind is Kind.GOOD
            stranded = view.exit_rule is ExitRule.ARROW and square in EXITS[owner]
            if stranded or (side == WAITER and kind is Kind.BAD):
                game.tells[0, side, ghost, Tell.UNMASKED] = 1
    return game


def past(view: View, history: Sequence[Action], seat: Seat) -> tuple[Games, geometry.Integers]:
    """Returns the position before each move as a game of its own, and the move that was made.

    The kinds are those that `seat` knows now. A composed position has no past.
    """
    game = position(view, history, seat)
    if not (replay := _replayed(view, history)):
        return game[:0], np.zeros(0, int)
    games = _earlier(game.turned() if seat else game, replay)
    tells = games.conduct(replay.ghosts, replay.targets)
    for side in (0, 1):
        totals = tells[side::2].cumsum(0)
        games.tells[side::2, MOVER] = totals - tells[side::2]
        games.tells[side + 1 :: 2, WAITER] = totals[: len(games[side + 1 :: 2])]
    origins = games.cells[np.arange(len(games)), MOVER, replay.ghosts]
    ways = (geometry.TARGETS[origins] == replay.targets[:, None]).argmax(1)
    return games, len(geometry.WAYS) * replay.ghosts + ways


def move_of(game: Games, move: int, seat: Seat) -> Move:
    ghost, way = divmod(move, len(geometry.WAYS))
    origin = game.cells[0, MOVER, ghost]
    target = geometry.TARGETS[origin, way]
    return Move(
        square_of(origin, seat), OUT if target == geometry.GONE else square_of(target, seat)
    )


def square_of(cell: int, seat: Seat) -> Square:
    return SQUARES[geometry.TURNED[cell] if seat else cell]


def _cell(square: Square, seat: Seat) -> int:
    return geometry.GONE - 1 - CELLS[square] if seat else CELLS[square]


def _replayed(view: View, history: Sequence[Action]) -> _Replay | None:
    """Follows each ghost from the start. Returns None if the history does not lead to the view."""
    cells: list[list[int]] = [geometry.START.tolist(), geometry.START.tolist()]
    captured: list[list[int]] = [[], []]
    boards, steps = [], []
    for number, move in enumerate(map(Move.of, history)):
        seat = number % 2
        own, enemy = cells[seat], cells[1 - seat]
        if _cell(move.origin, seat) not in own:
            return None
        ghost = own.index(_cell(move.origin, seat))
        boards.append(own + enemy)
        own[ghost] = _cell(move.target, seat)
        steps.append((ghost, own[ghost]))
        if (target := _cell(move.target, 1 - seat)) in enemy:
            captured[1 - seat].append(enemy.index(target))
            enemy[enemy.index(target)] = geometry.GONE
    if any(set(cells[seat]) - {geometry.GONE} != set(_cells(view, seat)) for seat in (0, 1)):
        return None
    ghosts, targets = np.array(steps, int).reshape(-1, 2).T
    earlier = np.array(boards, int).reshape(-1, 2, geometry.GHOSTS)
    return _Replay(cells, captured, earlier, ghosts, targets)


def _earlier(game: Games, replay: _Replay) -> Games:
    """Makes each earlier position a game of its own, without tells. Seat 0 is `game`'s mover."""
    games = game[np.zeros(len(replay.boards), int)]
    games.cells, games.played = replay.boards, np.arange(len(games))
    games.good[1::2], games.tells[:] = game.good[:, ::-1], 0
    return games


def _composed(view: View) -> Games:
    """A puzzle has no past, so nothing is known of its ghosts' conduct."""
    present = [_cells(view, seat) for seat in (0, 1)]
    cells = [side + [geometry.GONE] * (geometry.GHOSTS - len(side)) for side in present]
    return _game(view, cells, [list(range(len(side), geometry.GHOSTS)) for side in present])


def _cells(view: View, seat: Seat) -> list[int]:
    return [_cell(square, seat) for square in view.kinds_of(seat)]


def _game(view: View, cells: list[list[int]], captured: list[list[int]]) -> Games:
    arrow = np.array([view.exit_rule is ExitRule.ARROW], int)
    game = Games.start(np.zeros((1, 2, geometry.GHOSTS), bool), arrow, np.array([view.limit]))
    game.cells[0], game.played[0] = cells, view.moves_played
    for seat, graveyard in enumerate(view.graveyards):
        game.good[0, seat, captured[seat]] = [kind is Kind.GOOD for kind in graveyard]
    return game
