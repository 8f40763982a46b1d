"""Goes back through a game, from one seat's last view and the public moves."""

from itertools import accumulate
from typing import NamedTuple

from engine.games.game import Action
from engine.games.geister.board import Move, Square
from engine.games.geister.letters import LETTERS, captures, letters_after
from engine.games.geister.past import Past
from engine.games.geister.state import Kind
from engine.games.geister.view import View, view_of
from engine.learning.deeds import Deed, deeds
from engine.refusal import Reason, Refusal
from engine.solver.position import Position, mask, unmasks
from engine.solver.side import SideMasks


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
        self._captures = captures(history)
        self.boards = list(accumulate(history, _after, initial=letters_after(())))
        """For each position, from the start to the end, the letter of the ghost on each square."""
        self.kinds = {letter: kind for letter, kind in self._past.kinds.items() if kind}
        """The kinds that the viewer knows by now, by letter."""
        for played, move in enumerate(map(Move.of, history[:-1])):
            if unmasks(move.target, played % 2, view.exit_rule):
                self.kinds[self.boards[played][move.origin]] = Kind.BAD
        self.own_turns = range(self.seat, len(history), 2)
        """For each of the viewer's moves, how many moves had been played before it."""

    def captured_by(self, played: int) -> Kind | None:
        """Tells what was captured by the move that followed `played` others."""
        letter = self._captures.get(played + 1)
        return self.kinds[letter] if letter else None

    def deeds_in(self, played: int) -> dict[Square, Deed]:
        """Tells what the mover's ghosts did in the move that followed `played` others."""
        board, seat = self.boards[played], played % 2
        own = {square for square, letter in board.items() if letter in LETTERS[seat]}
        return deeds(own, board.keys() - own, Move.of(self.history[played]), seat)

    def view_after(self, played: int, *, disclosed: bool = False) -> View:
        """Gives the viewer's view at that time. `disclosed` needs a game that was disclosed."""
        return view_of(self._past.state_after(played), self.seat, disclosed=disclosed)

    def turn(self, played: int) -> PastTurn:
        """Gives one of the viewer's turns. The cost grows with the length of the game."""
        board, kinds = self.boards[played], self.kinds
        revealed = {square: kinds[letter] for square, letter in board.items() if letter in kinds}
        position = Position.of(self._past.state_after(played), self.seat)
        return PastTurn(position, Move.of(self.history[played]), revealed)


def _after(board: dict[Square, str], move: Action) -> dict[Square, str]:
    return letters_after([move], board)
