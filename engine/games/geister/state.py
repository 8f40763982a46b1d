"""Everything there is to know about a game of Geister, secrets included."""

from dataclasses import dataclass, replace
from enum import StrEnum

from pydantic import Field

from engine.games.game import Action, GameState, Outcome, Seat, Value
from engine.games.geister.board import Square

GHOSTS_OF_A_KIND = 4
SHORTEST_LIMIT = 20
LONGEST_LIMIT = 2000


class Kind(StrEnum):
    GOOD = "good"
    BAD = "bad"


class ExitRule(StrEnum):
    ARROW = "arrow"
    """A good ghost wins by entering an exit."""
    CLASSIC = "classic"
    """It has to step off the board from there, with a move of its own."""


class Ending(StrEnum):
    ESCAPE = "escape"
    GOOD_CAPTURED = "good_captured"
    BAD_CAPTURED = "bad_captured"
    MOVE_LIMIT = "move_limit"
    WITHDRAWAL = "withdrawal"


class Reason(StrEnum):
    STILL_ARRANGING = "still_arranging"
    SETUP_OVER = "setup_over"
    NOT_A_STARTING_SQUARE = "not_a_starting_square"
    NOT_FOUR_GOOD = "not_four_good"
    UNREADABLE_SQUARES = "unreadable_squares"
    UNREADABLE_MOVE = "unreadable_move"
    NO_SUCH_SQUARE = "no_such_square"
    NO_SUCH_GHOST = "no_such_ghost"
    NO_GHOST_THERE = "no_ghost_there"
    NOT_ONE_STEP = "not_one_step"
    OFF_THE_BOARD = "off_the_board"
    OWN_GHOST_IN_THE_WAY = "own_ghost_in_the_way"
    NO_STEPPING_OFF = "no_stepping_off"
    NOT_ON_AN_EXIT = "not_on_an_exit"
    BAD_GHOST_STAYS = "bad_ghost_stays"


class Options(Value):
    exit: ExitRule = ExitRule.ARROW
    limit: int = Field(default=300, ge=SHORTEST_LIMIT, le=LONGEST_LIMIT)


@dataclass(frozen=True, kw_only=True)
class Side:
    ghosts: dict[Square, Kind]
    graveyard: tuple[Kind, ...] = ()
    """The ghosts that this side has lost, in the order of their capture."""
    ready: bool = False


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    options: Options
    sides: tuple[Side, Side]
    moves: tuple[Action, ...] = ()
    last_capture: Kind | None = None
    """What the latest move captured."""
    outcome: Outcome | None = None

    @property
    def arranging(self) -> bool:
        return not all(side.ready for side in self.sides)

    @property
    def on_turn(self) -> tuple[Seat, ...]:
        if self.outcome:
            return ()
        if self.arranging:
            return tuple(seat for seat, side in enumerate(self.sides) if not side.ready)
        return (len(self.moves) % 2,)

    def with_side(self, seat: Seat, side: Side) -> "State":
        return replace(self, sides=(side, self.sides[1]) if seat == 0 else (self.sides[0], side))
