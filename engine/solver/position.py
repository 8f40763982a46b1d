"""A position as one seat knows it, which can be played on without knowing any more."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from engine.games.game import Action, Outcome, Seat
from engine.games.geister import moving, state
from engine.games.geister.board import EXITS, FILES, RANKS, Move, Square
from engine.games.geister.state import GHOSTS_OF_A_KIND, ExitRule, Kind, Options, State
from engine.games.geister.view import View, view_of
from engine.refusal import Reason, Refusal
from engine.solver.grid import CELLS, mask_of
from engine.solver.side import SideMasks, cells

READING_ORDER = [file + rank for rank in reversed(RANKS) for file in FILES]


@dataclass(frozen=True)
class Position:
    view: View
    history: tuple[Action, ...]
    outcome: Outcome | None = None

    @classmethod
    def of(cls, game: State, seat: Seat) -> "Position":
        return cls(view_of(game, seat, disclosed=False), game.moves, game.outcome)

    @classmethod
    def drawn(cls, board: str, good: int, bad: int) -> "Position":
        """Makes a position from a diagram, with seat 0 on turn under the arrow rule.

        `good` and `bad` count the enemy's ghosts. `board` runs from a6 to f1, and may hold spaces.
        `B` and `R` are the own good and bad ghosts, and `u` the enemy's.
        """
        letters = dict(zip(READING_ORDER, "".join(board.split()), strict=True))
        kinds = {"B": Kind.GOOD, "R": Kind.BAD}
        own = {square: kinds[letter] for square, letter in letters.items() if letter in kinds}
        hidden = [square for square, letter in letters.items() if letter == "u"]
        enemy = dict(zip(hidden, [Kind.GOOD] * good + [Kind.BAD] * bad, strict=True))
        return cls.of(State(options=Options(), sides=(_remaining(own), _remaining(enemy))), 0)

    @property
    def seat(self) -> Seat:
        assert self.view.seat is not None, "a spectator has no side"
        return self.view.seat

    @property
    def own_moves_left(self) -> int:
        """Counts the moves that the seat, which is on turn, can still make before the limit."""
        return (self.view.limit - self.view.moves_played + 1) // 2

    @property
    def own(self) -> SideMasks:
        return self._side(self.seat, self.view.kinds_of(self.seat))

    @property
    def enemy(self) -> SideMasks:
        return self._side(1 - self.seat, self.view.kinds_of(1 - self.seat))

    def public(self, seat: Seat) -> SideMasks:
        """Gives a seat's ghosts as its opponent knows them."""
        return self._side(seat, dict.fromkeys(self.view.kinds_of(seat)))

    def arrangements(self) -> list[SideMasks]:
        """Lists every way that the enemy's kinds could be."""
        enemy = self.enemy
        choices = combinations(cells(enemy.runners), self._left(enemy.seat, Kind.GOOD))
        return [SideMasks(enemy.seat, good, enemy.ghosts & ~good) for good in map(mask_of, choices)]

    def after(self, move: Move) -> "Position":
        """Plays either seat's move by the game's own rules. Raises `Refusal` if it is illegal.

        A hidden ghost turns out bad when it is captured and good when it escapes, if it can.
        """
        if not self.view.on_turn:
            raise Refusal(Reason.GAME_OVER)
        (mover,) = self.view.on_turn
        return Position.of(moving.play(self._worst_case(move), mover, move), self.seat)

    def _side(self, seat: Seat, kinds: dict[Square, Kind | None]) -> SideMasks:
        good, bad, hidden = (
            mask(square for square in kinds if kinds[square] is kind)
            for kind in (Kind.GOOD, Kind.BAD, None)
        )
        unmasked = hidden & mask(self._unmasked())
        bad, hidden = bad | unmasked, hidden & ~unmasked
        disguised = self._left(seat, Kind.BAD) - bad.bit_count()
        if disguised == hidden.bit_count():
            return SideMasks(seat, good, bad | hidden)
        return SideMasks(seat, good | hidden, bad, disguised, good)

    def _worst_case(self, move: Move) -> State:
        enemy, unmasked = 1 - self.seat, self._unmasked()
        likeliest_good = sorted(
            self.view.kinds_of(enemy),
            key=lambda square: (square in unmasked, square != move.origin, square == move.target),
        )
        good = set(likeliest_good[: self._left(enemy, Kind.GOOD)])
        first, second = (
            state.Side(
                ghosts={
                    square: kind or (Kind.GOOD if square in good else Kind.BAD)
                    for square, kind in self.view.kinds_of(seat).items()
                },
                graveyard=graveyard,
                ready=True,
            )
            for seat, graveyard in enumerate(self.view.graveyards)
        )
        options = Options(exit=self.view.exit_rule, limit=self.view.limit)
        return State(options=options, sides=(first, second), moves=self.history)

    def _left(self, seat: Seat, kind: Kind) -> int:
        return GHOSTS_OF_A_KIND - self.view.graveyards[seat].count(kind)

    def _unmasked(self) -> set[Square]:
        """Finds the squares of the ghosts that everyone knows to be bad."""
        squares: set[Square] = set()
        rule = self.view.exit_rule
        for number, move in enumerate(map(Move.of, self.history)):
            squares.discard(move.target)
            if move.origin in squares or unmasks(move.target, number % 2, rule):
                squares.add(move.target)
            squares.discard(move.origin)
        # A composed position has no history, but may show a ghost on its exit.
        return squares | {
            square for square, seat, _ in self.view.ghosts if unmasks(square, seat, rule)
        }


def unmasks(square: Square, seat: Seat, rule: ExitRule) -> bool:
    """Tells whether a ghost that has entered this square must be bad, as the game went on."""
    return rule is ExitRule.ARROW and square in EXITS[seat]


def mask(squares: Iterable[Square]) -> int:
    return mask_of(CELLS[square] for square in squares)


def _remaining(ghosts: dict[Square, Kind]) -> state.Side:
    kinds = list(ghosts.values())
    lost = (kind for kind in Kind for _ in range(GHOSTS_OF_A_KIND - kinds.count(kind)))
    return state.Side(ghosts=ghosts, graveyard=tuple(lost), ready=True)
