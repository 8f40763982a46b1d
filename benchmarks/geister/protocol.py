"""Translates between the Geister AI competition's lines and our views and actions."""

from typing import NamedTuple

from engine.games.game import Action, Seat
from engine.games.geister.board import OUT, STARTING_SQUARES, Move, Square, as_seen, square_at
from engine.games.geister.letters import letters_after
from engine.games.geister.state import ExitRule, Kind
from engine.games.geister.view import Ghost, View

LIMIT = 300
LETTERS = "ABCDEFGH"
"""The names of a side's ghosts, in the order of `STARTING_SQUARES`."""

_KINDS = {"b": Kind.GOOD, "r": Kind.BAD}
_COMPASS = {(0, -1): "N", (1, 0): "E", (0, 1): "S", (-1, 0): "W"}
_FIELD_LENGTH = 48


class ProtocolError(Exception):
    """The referee did something that the protocol does not allow."""


class Piece(NamedTuple):
    square: Square | None
    """None once it has been captured."""
    kind: Kind | None


class Follower:
    """Follows one game from the referee's board fields, which never name a move or a seat.

    Each player is shown the board from its own side, so the first player's squares serve for
    the set-up. The seat is known from the first field: the second player finds a move made.
    """

    def __init__(self) -> None:
        self.seat: Seat = 0
        self.history: list[Action] = []
        self._pieces = self._opening()
        self._graveyards: tuple[list[Kind], list[Kind]] = ([], [])
        self._lost: dict[Seat, Kind] = {}
        """What each seat has lost since the field before."""

    def view(self) -> View:
        """The view at the latest field; before the first one, that of the set-up."""
        ghosts = (
            Ghost(piece.square, self._owner(index), piece.kind)
            for index, piece in enumerate(self._pieces)
            if piece.square
        )
        return View(
            seat=self.seat,
            exit_rule=ExitRule.CLASSIC,
            limit=LIMIT,
            ghosts=tuple(sorted(ghosts)),
            graveyards=tuple(map(tuple, self._graveyards)),
            arranging=self._pieces == self._opening(),
            on_turn=(self.seat,),
            moves_played=len(self.history),
            last_move=Move.of(self.history[-1]) if self.history else None,
            last_capture=self._lost.get(self.seat),
            previous_capture=self._lost.get(1 - self.seat),
            escaped=None,
            letters=letters_after(self.history),
        )

    def see(self, field: str) -> None:
        """Takes in the field of a `MOV?` line, and works out the opponent's move."""
        if not self.history and _squares(self._read(field)) != _squares(self._pieces):
            self.seat = 1
            self._pieces = self._opening()
        pieces, self._lost = self._read(field), {}
        for index, (before, now) in enumerate(zip(self._pieces, pieces, strict=True)):
            owner = self._owner(index)
            if before.square and now.square and before.square != now.square and owner != self.seat:
                self.history.append(before.square + now.square)
            elif before.square and not now.square and now.kind:
                self._graveyards[owner].append(now.kind)
                self._lost[owner] = now.kind
        self._pieces = pieces

    def setup_line(self, action: Action) -> str:
        good = action.split()[1:]
        starts = zip(LETTERS, STARTING_SQUARES[self.seat], strict=True)
        return "SET:" + "".join(letter for letter, square in starts if square not in good)

    def move_line(self, action: Action) -> str:
        """The line that plays one's own move, which joins the history."""
        self.history.append(action)
        move = Move.of(action)
        letter = LETTERS[_squares(self._pieces).index(move.origin)]
        if move.target == OUT:
            return f"MOV:{letter},N"
        (x, y), (new_x, new_y) = as_seen(move.origin, self.seat), as_seen(move.target, self.seat)
        return f"MOV:{letter},{_COMPASS[new_x - x, new_y - y]}"

    def _owner(self, index: int) -> Seat:
        return self.seat if index < len(LETTERS) else 1 - self.seat

    def _opening(self) -> list[Piece]:
        squares = STARTING_SQUARES[self.seat] + STARTING_SQUARES[1 - self.seat]
        return [Piece(square, None) for square in squares]

    def _read(self, field: str) -> list[Piece]:
        if len(field) != _FIELD_LENGTH or not (field[0::3] + field[1::3]).isdecimal():
            raise ProtocolError(f"unreadable board {field!r}")
        return [
            Piece(square_at(int(x), int(y), self.seat), _KINDS.get(colour.lower()))
            for x, y, colour in zip(field[0::3], field[1::3], field[2::3], strict=True)
        ]


def _squares(pieces: list[Piece]) -> list[Square | None]:
    return [piece.square for piece in pieces]
