"""Everything there is to know about a game of Geisterwäldchen, the caught children included."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypedDict, Unpack

from engine.games.game import GameState, Outcome, Seat, Value
from engine.games.geisterwaeldchen.track import Face, Track

FEWEST_CHILDREN = 4
GHOSTS = (1, 2)


class Child(StrEnum):
    """The children, in the order in which they go to players who have not chosen one."""

    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    ORANGE = "orange"


CHILDREN = tuple(Child)


class TurnTask(StrEnum):
    """What the player on turn has to do next."""

    ROLL = "roll"
    MOVE = "move"
    LIFT = "lift"
    CATCH = "catch"


class Ending(StrEnum):
    GOAL = "goal"
    GHOSTS = "ghosts"
    LAST_PLAYER = "last_player"


class Reason(StrEnum):
    NOT_A_CHOICE = "not_a_choice"


class Happening(StrEnum):
    ROLLED = "rolled"
    JOKER = "joker"
    WALKED = "walked"
    WALKED_WITH_DWARF = "walked_with_dwarf"
    FELL = "fell"
    SUN = "sun"
    ARRIVED = "arrived"
    FREED = "freed"
    CAUGHT = "caught"
    WITHDREW = "withdrew"


@dataclass(frozen=True, kw_only=True)
class NewsItem:
    """Something that everyone at the table saw."""

    what: Happening
    turn: int
    seat: Seat
    children: tuple[Child, ...] = ()
    face: Face | None = None
    space: int | None = None
    ghost: int | None = None


class Details(TypedDict, total=False):
    children: tuple[Child, ...]
    face: Face
    space: int
    ghost: int


class Options(Value):
    jokers: bool = True


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    track: Track
    people: tuple[bool, ...]
    """For each seat, whether a person sits there: a catch is announced until one has seen it."""
    children: tuple[Child, ...] = CHILDREN
    """Each seat's child, and then the others."""
    playing: tuple[Seat, ...]
    jokers: tuple[Seat, ...]
    """The seats that still have their joker."""
    spaces: dict[Child, int]
    dwarf: int
    caught: dict[int, NewsItem] = field(default_factory=dict)
    """The latest catch of each ghost that is out."""
    arrived: tuple[Child, ...] = ()
    turn: int = 1
    step: int = 0
    seat: Seat = 0
    task: TurnTask = TurnTask.ROLL
    face: Face | None = None
    """What the die shows."""
    in_hand: int | None = None
    """The ghost that is about to catch a child."""
    freed: Child | None = None
    """The child whom that ghost has just let go."""
    news: tuple[NewsItem, ...] = ()
    """The latest finished turn of a person, and all that has happened since."""
    older_news: tuple[NewsItem, ...] = field(default=(), compare=False)
    """What happened before `news`, but after the last turn of the player who is on turn now.

    No rule reads it, and version 1.1 did not store it, so it does not tell two states apart.
    """
    outcome: Outcome | None = None

    @property
    def free(self) -> tuple[Child, ...]:
        """Lists the children who can be moved or caught."""
        held = {catch.children[0] for catch in self.caught.values()}.union(self.arrived)
        return tuple(child for child in self.children if child in self.spaces and child not in held)

    def owner(self, child: Child) -> Seat | None:
        seat = self.children.index(child)
        return seat if seat in self.playing else None

    def telling(self, what: Happening, **details: Unpack[Details]) -> "State":
        """Returns the state with one more piece of news about the player on turn."""
        event = NewsItem(what=what, turn=self.turn, seat=self.seat, **details)
        return replace(self, news=(*self.news, event))
