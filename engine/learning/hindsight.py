"""Goes back through a game, from one seat's last view and the public moves."""

from typing import NamedTuple

from engine.games.game import Action
from engine.games.geister.board import OUT, STARTING_SQUARES, Move, Square
from engine.games.geister.past import Past
from engine.games.geister.state import Kind
from engine.games.geister.view import View, view_of
from engine.learning.deeds import Deed, deeds
from engine.refusal import Reason, Refusal
from engine.solver.position import Position, mask, unmasks
from engine.solver.side import SideMasks

Origins = dict[Square, Square]
"""For each ghost on the board, the square where it started."""


class PastTurn(NamedTuple):
    position: Position
    """The position as the seat knew it before its move."""
    played: Move
    revealed: dict[Square, Kind]
    """What the seat has learnt since: by a capture, at an exit, or by disclosure."""

    def arrangements(self) -> list[SideMasks]:
        """Lists the ways that the enemy's kinds could have been, given all that was revealed."""
        good, bad = (
            mask(square for square, shown in self.revealed.items() if shown is kind)
            for kind in (Kind.GOOD, Kind.BAD)
        )
        possible = self.position.arrangements()
        return [side for side in possible if not (side.bad & good or side.runners & bad)]


class Hindsight:
    """A finished game as one of its players knows it. Raises `Refusal` for a spectator."""

    def __init__(self, view: View, history: tuple[Action, ...]) -> None:
        if view.seat is None:
            raise Refusal(Reason.NOT_A_PLAYER)
        self.view, self.history, self.seat = view, history, view.seat
        self._past = Past(view, history, disclosed=False)
        self.boards, self._captured = _follow(history)
        self.kinds = _kinds(view, history, self.boards, self._captured)
        self.own_turns = range(self.seat, len(history), 2)
        """For each of the viewer's moves, how many moves had been played before it."""

    def captured_by(self, played: int) -> Kind | None:
        """What the move after so many others captured."""
        return self.kinds[self._captured[played]] if played in self._captured else None

    def deeds_in(self, played: int) -> dict[Square, Deed]:
        """What the mover's ghosts did in the move after so many others."""
        board, seat = self.boards[played], played % 2
        own = {square for square, origin in board.items() if origin in STARTING_SQUARES[seat]}
        return deeds(own, board.keys() - own, Move.of(self.history[played]), seat)

    def view_after(self, played: int, *, disclosed: bool = False) -> View:
        """The viewer's view at that time. With `disclosed`, the last view must show every kind."""
        return view_of(self._past.state_after(played), self.seat, disclosed=disclosed)

    def turn(self, played: int) -> PastTurn:
        """Its cost grows with the length of the game."""
        board, kinds = self.boards[played], self.kinds
        revealed = {square: kinds[origin] for square, origin in board.items() if origin in kinds}
        position = Position.of(self._past.state_after(played), self.seat)
        return PastTurn(position, Move.of(self.history[played]), revealed)


def _follow(history: tuple[Action, ...]) -> tuple[list[Origins], dict[int, Square]]:
    """The board before each move and after the last, and whom the capturing moves took."""
    boards = [{square: square for squares in STARTING_SQUARES for square in squares}]
    captured = {}
    for number, move in enumerate(map(Move.of, history)):
        board = dict(boards[-1])
        if move.target in board:
            captured[number] = board[move.target]
        if move.target != OUT:
            board[move.target] = board.pop(move.origin)
        boards.append(board)
    return boards, captured


def _kinds(
    view: View, history: tuple[Action, ...], boards: list[Origins], captured: dict[int, Square]
) -> dict[Square, Kind]:
    """The kinds that the viewer knows by now, by starting square."""
    kinds = {boards[-1][ghost.square]: ghost.kind for ghost in view.ghosts if ghost.kind}
    graveyards = [iter(graveyard) for graveyard in view.graveyards]
    for number, origin in captured.items():
        kinds[origin] = next(graveyards[1 - number % 2])
    for number, move in enumerate(map(Move.of, history[:-1])):
        if unmasks(move.target, number % 2, view.exit_rule):
            kinds[boards[number][move.origin]] = Kind.BAD
    return kinds
