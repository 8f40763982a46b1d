"""What a game has to provide, and the words that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from engine.games.chance import Chance

Seat = int
"""A place in the order of play. Seat 0 begins."""

Action = str
"""One choice of a player in the game's own notation, such as `b2b3` or `roll`."""


class Value(BaseModel):
    """Immutable data that can be stored as JSON."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Refusal(Exception):
    """A command was not carried out, and nothing has changed.

    The details hold only what the refused person may know.
    """

    def __init__(self, reason: StrEnum, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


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
StateT = TypeVar("StateT", bound=Value)
ViewT = TypeVar("ViewT")


class Game(ABC, Generic[OptionsT, StateT, ViewT]):
    """The rules of one game, as pure functions of an immutable state."""

    name: str
    options_type: type[OptionsT]
    state_type: type[StateT]
    seats: range
    """How many may play."""
    pace: Pace
    """The pace of a new lobby."""
    private_views: bool
    """Whether a seat knows more than a spectator. If not, seats can share a screen."""
    draws: bool
    """Whether the players may agree on a draw."""

    @abstractmethod
    def start(self, people: Sequence[bool], options: OptionsT, chance: Chance) -> StateT:
        """The opening state. `people` tells for each seat whether a person sits there."""

    @abstractmethod
    def turn(self, state: StateT) -> Turn: ...

    @abstractmethod
    def actions(self, view: ViewT, seat: Seat) -> tuple[Action, ...]:
        """Every action that `apply` would accept from this seat, judged from its view."""

    @abstractmethod
    def apply(self, state: StateT, seat: Seat, action: Action, chance: Chance) -> StateT:
        """The state after an action of a seat that is on turn. Raises `Refusal` if illegal."""

    @abstractmethod
    def withdraw(self, state: StateT, seat: Seat) -> StateT:
        """The state after a seat has resigned or been dropped."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None, *, disclosed: bool = False) -> ViewT:
        """What a seat, or a spectator (None), may see. `disclosed` lifts all secrecy."""

    @abstractmethod
    def history(self, state: StateT) -> tuple[Any, ...]:
        """What a spectator with a perfect memory could add to the view."""


AnyGame = Game[Any, Any, Any]
