"""What a game has to provide, and the words that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from engine.games.chance import Chance
from engine.refusal import Reason, Refusal

Seat = int
"""A place in the order of play. Seat 0 begins."""

Action = str
"""One choice of a player in the game's own notation, such as `b2b3` or `roll`."""


class Value(BaseModel):
    """Immutable data that comes from outside, and so is checked whenever it is made.

    What the engine derives itself is a frozen dataclass, whose `replace` the type checker sees.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: object) -> Self:
        """Returns a changed copy. Raises `ValidationError` for an unknown name or a bad value."""
        return self.model_validate(dict(self) | changes)


@dataclass(frozen=True)
class GameState:
    """All that there is to know about a position, secrets included."""


@dataclass(frozen=True)
class GameView:
    """What one viewer may know of a position."""


AGREEMENT = "agreement"
TIME = "time"


class Outcome(Value):
    """Who won and why. Each game names its own endings, beside `AGREEMENT` and `TIME`."""

    winners: tuple[Seat, ...]
    ending: str
    drawn: bool = False


class Turn(NamedTuple):
    number: int
    """Counts from 1. Turn 0 is a set-up, if the game has one."""
    step: int
    """Counts the public actions of play, so it tells nothing about secret ones."""
    seats: tuple[Seat, ...]
    """Whom the game is waiting for."""


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"


OptionsT = TypeVar("OptionsT", bound=Value)
StateT = TypeVar("StateT", bound=GameState)
ViewT = TypeVar("ViewT", bound=GameView)


class Game(ABC, Generic[OptionsT, StateT, ViewT]):
    """The rules of one game, as pure functions of an immutable state."""

    name: str
    options_type: type[OptionsT]
    state_type: type[StateT]
    seats: range
    """The numbers of players that the game allows."""
    colours: tuple[str, ...]
    """The colours that players can choose from. There are none where a colour goes with a seat."""
    pace: Pace
    """The pace of a new lobby."""
    private_views: bool
    """Whether a seat knows more than a spectator."""
    private_boards: bool
    """Whether each player acts on a board of their own, rather than all on a shared one."""
    allows_guests: bool
    """Whether several seats may be played from one screen."""
    allows_clock: bool
    """Whether each player can be given a total time."""
    needs_consent: bool
    """Whether its secrets outlast the game, unless every player agrees to disclose them."""
    open_history: bool
    """Whether earlier steps may be looked at during play. In a game of memory they may not."""
    draws: bool
    """Whether the players may agree on a draw."""

    @abstractmethod
    def start(
        self, people: Sequence[bool], options: OptionsT, chance: Chance, colours: Sequence[str] = ()
    ) -> StateT:
        """Returns the opening state. `people` tells for each seat whether a person sits there.

        `colours` gives each seat one of the game's own. Without it, they go in their usual order.
        """

    @abstractmethod
    def turn(self, state: StateT) -> Turn: ...

    @abstractmethod
    def actions(self, view: ViewT, seat: Seat) -> tuple[Action, ...]:
        """Lists every action that `apply` would accept from this seat, judged from its view."""

    def apply(self, state: StateT, seat: Seat, action: Action, chance: Chance) -> StateT:
        """Returns the state after an action. Raises `Refusal` if it is illegal or out of turn."""
        if seat not in self.turn(state).seats:
            raise Refusal(Reason.GAME_OVER if self.outcome(state) else Reason.NOT_YOUR_TURN)
        return self._apply(state, seat, action, chance)

    @abstractmethod
    def _apply(self, state: StateT, seat: Seat, action: Action, chance: Chance) -> StateT:
        """Does the work of `apply`, for a seat that is on turn."""

    def secret_choices(self, view: ViewT, seat: Seat) -> str:
        """Tells what a seat has chosen so far by actions that `Turn.step` does not count."""
        return ""

    def may_guess(self, view: ViewT, seat: Seat, piece: str, guess: str | None) -> bool:
        """Tells whether a seat may privately mark this piece so, or with None clear its mark."""
        return False

    @abstractmethod
    def withdraw(self, state: StateT, seat: Seat) -> StateT:
        """Returns the state after a seat has resigned or been dropped."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None, *, disclosed: bool = False) -> ViewT:
        """Returns what a seat, or a spectator (None), may see. `disclosed` lifts all secrecy."""

    @abstractmethod
    def history(self, state: StateT) -> tuple[object, ...]:
        """Lists what a spectator with a perfect memory could add to the view."""

    def past(
        self, view: ViewT, history: tuple[object, ...], *, disclosed: bool
    ) -> Sequence[ViewT] | None:
        """Gives the viewer's view at each step so far, or None if only the log can tell."""
        return None


AnyGame = Game[Value, GameState, GameView]
"""The type of a game, for code that only hands its options, states and views back to it."""
