"""Goes back through a game, from one seat's last view and the public moves."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.games.game import Action
from engine.games.geister import state
from engine.games.geister.board import OUT, STARTING_SQUARES, Move, Square
from engine.games.geister.state import Kind, Options, State
from engine.games.geister.view import View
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
        """The ways that the enemy's kinds could have been, given all that was revealed."""
        good, bad = (
            mask(square for square, shown in self.revealed.items() if shown is kind)
            for kind in (Kind.GOOD, Kind.BAD)
        )
        possible = self.position.arrangements()
        return [side for side in possible if not (side.bad & good or side.runners & bad)]


def turns(view: View, history: tuple[Action, ...]) -> Iterator[PastTurn]:
    """The viewer's turns, the latest first. Raises `Refusal` for a spectator."""
    if view.seat is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    boards, captured = _follow(history)
    kinds = _kinds(view, history, boards, captured)
    for number in reversed(range(view.seat, len(history), 2)):
        board = boards[number]
        first, second = (
            state.Side(
                # The stand-in for a kind that was never revealed is hidden again by the view.
                ghosts={
                    square: kinds.get(origin, Kind.BAD)
                    for square, origin in board.items()
                    if origin in origins
                },
                graveyard=graveyard[: len(set(origins) - set(board.values()))],
                ready=True,
            )
            for origins, graveyard in zip(STARTING_SQUARES, view.graveyards, strict=True)
        )
        just_lost = captured.get(number - 1)
        then = State(
            options=Options(exit=view.exit_rule, limit=view.limit),
            sides=(first, second),
            moves=history[:number],
            last_capture=kinds[just_lost] if just_lost else None,
        )
        revealed = {square: kinds[origin] for square, origin in board.items() if origin in kinds}
        yield PastTurn(Position.of(then, view.seat), Move.of(history[number]), revealed)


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
