"""What a session holds. It speaks of numbered players and seats, never of who they are."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Generic, Literal

from typing_extensions import TypeVar

from engine.computer.level import Level
from engine.games import GAMES
from engine.games.game import AnyGame, GameState, GameView, Outcome, Pace, Seat, Turn, Value
from engine.session.commands import Closure

OptionsT = TypeVar("OptionsT", bound=Value, default=Value)
StateT = TypeVar("StateT", bound=GameState, default=GameState)

TURNS_TO_BE_RATED = 2


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class TableOptions(Value):
    """Holds the options that every game has. Like a game's own, they are set by name."""

    rated: bool = True


@dataclass(frozen=True, kw_only=True)
class TimeControl:
    """Holds a session's own time limits in seconds, so that new defaults change no stored game."""

    turn: float
    warning: float
    """How long before the end of a turn its player is reminded."""
    idle_lobby: float
    idle_game: float
    idle_alone: float
    """How long a member who plays with no other member can keep a channel without acting."""
    total: float | None = None
    """Each player's time for the whole game. At live pace, `turn` then limits only a set-up."""
    increment: float = 0
    strict: bool = False
    """Whoever is late loses without a claim, and nobody can walk away from a set-up."""


@dataclass(frozen=True, kw_only=True)
class Player:
    number: int
    """It is given on joining and never changed, unlike the seat."""
    computer: Level | None = None
    guest_of: int | None = None
    """The member whose screen this player shares."""
    colour: str | None = None
    """The one that they have chosen, or kept from the game before."""
    discloses: bool = False
    invited: bool = False
    """The seat is held for a rematch or a challenge that its member has not accepted yet."""
    withdrawn: bool = False
    acted_at: float = 0
    spent: float = 0
    """The seconds that they used before the present turn, less the increments."""
    turns_taken: int = 0
    """They are counted only as far as `TURNS_TO_BE_RATED`."""

    @property
    def is_member(self) -> bool:
        """Tells whether this is a person with an account of their own."""
        return self.computer is None and self.guest_of is None

    @property
    def played_by(self) -> int:
        return self.number if self.guest_of is None else self.guest_of


@dataclass(frozen=True, kw_only=True, repr=False)  # A repr could put hidden ghosts into a log.
class Session(Generic[OptionsT, StateT]):
    format: Literal[3] = 3
    game: str
    options: OptionsT
    table_options: TableOptions = field(default_factory=TableOptions)
    pace: Pace
    time_control: TimeControl
    players: tuple[Player, ...] = ()
    """They are in the order of joining and, from the start on, in the order of seats."""
    next_number: int = 0
    first: int | None = None
    """The number of the player who is to begin, if one was named."""
    rematch_of: int | None = None
    held_until: float = 0
    """Until then, no stranger gets the seat of someone who is invited."""
    challenge: bool = False
    opener: int | None = None
    changed_by: dict[str, int] = field(default_factory=dict)
    """For each option that was set, the number of who last did."""
    terms: int = 0
    """Counts those changes, so that nobody accepts what they have not seen."""
    joined_at: float = 0
    """When someone last joined the host."""
    role_called: bool = False
    state: StateT | None = None
    """The game's own state, secrets included. Hand out `view` instead."""
    active_at: float
    """When someone last acted."""
    idle_credit: float = 0
    """Downtime since `active_at`, as `turn_credit` is since `turn_began`."""
    turn_began: float = 0
    turn_credit: float = 0
    warned: bool = False
    overdue: bool = False
    draw_offers: tuple[int, ...] = ()
    abort_votes: tuple[int, ...] = ()
    pause_votes: tuple[int, ...] = ()
    paused_until: float | None = None
    """When the game goes on by itself. Until then, nobody is on turn."""
    resumptions: int = 0
    """Counts the pauses that are over. After each, the turn has to be shown anew."""
    ended_at: float | None = None
    outcome: Outcome | None = None
    closure: Closure | None = None

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def started(self) -> bool:
        return self.state is not None

    @property
    def phase(self) -> Phase:
        if self.ended_at is not None:
            return Phase.OVER
        return Phase.PLAYING if self.started else Phase.LOBBY

    @property
    def paused(self) -> bool:
        return self.paused_until is not None and self.ended_at is None

    @cached_property
    def turn(self) -> Turn:
        if self.state is None:
            return Turn(0, 0, ())
        turn = self.rules.turn(self.state)
        return turn if self.ended_at is None and not self.paused else turn._replace(seats=())

    @cached_property
    def members(self) -> tuple[Player, ...]:
        """Lists the members who are taking part now."""
        return tuple(p for p in self.players if p.is_member and not (p.invited or p.withdrawn))

    @property
    def host(self) -> Player | None:
        """Returns whoever opened the lobby or, if they have left, the member who came next."""
        return min(self.members, key=lambda player: player.number != self.opener, default=None)

    @property
    def colours(self) -> tuple[str, ...]:
        """Lists each seat's colour, in a game that offers any. Who chose none gets a free one."""
        chosen = [player.colour for player in self.players]
        free = (colour for colour in self.rules.colours if colour not in chosen)
        return tuple(colour or next(free) for colour in chosen) if self.rules.colours else ()

    @property
    def awaited(self) -> tuple[int, ...]:
        """Lists the numbers of those whose action the game is waiting for."""
        return tuple(self.players[seat].played_by for seat in self.turn.seats)

    @property
    def disclosed(self) -> bool:
        if self.outcome is None:
            return False
        return not self.rules.needs_consent or all(player.discloses for player in self.players)

    def player(self, number: int | None) -> Player | None:
        return next((player for player in self.players if player.number == number), None)

    def seat(self, number: int | None) -> Seat | None:
        return next((seat for seat, p in enumerate(self.players) if p.number == number), None)

    def seats_of(self, number: int | None) -> tuple[Seat, ...]:
        """Lists the seats that a player acts for now: their own and their guests'."""
        return tuple(
            seat
            for seat, player in enumerate(self.players)
            if player.played_by == number and not (player.invited or player.withdrawn)
        )

    def view(self, seat: Seat | None) -> GameView:
        assert self.state
        return self.rules.view(self.state, seat, disclosed=self.disclosed)

    def with_player(self, changed: Player) -> "Session[OptionsT, StateT]":
        players = (changed if p.number == changed.number else p for p in self.players)
        return replace(self, players=tuple(players))

    def closed(self, why: Closure, now: float) -> "Session[OptionsT, StateT]":
        return replace(self, ended_at=now, closure=why)
