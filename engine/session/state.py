"""What a session holds. It speaks of numbered players and seats, never of who they are."""

from enum import StrEnum
from functools import cache
from typing import Any, Literal

from pydantic import create_model

from engine.commands import Closure
from engine.computer.level import Level
from engine.games import GAMES
from engine.games.game import AnyGame, Outcome, Pace, Seat, Turn, Value


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Player(Value):
    number: int
    """Given on joining and never changed, unlike the seat."""
    computer: Level | None = None
    guest_of: int | None = None
    """The member whose screen this player shares."""
    discloses: bool = False
    invited: bool = False
    """The seat is held for a rematch that its member has not accepted yet."""
    withdrawn: bool = False
    acted_at: float = 0

    @property
    def is_member(self) -> bool:
        """Whether this is a person with an account of their own."""
        return self.computer is None and self.guest_of is None

    @property
    def played_by(self) -> int:
        return self.number if self.guest_of is None else self.guest_of


class Session(Value):
    format: Literal[1] = 1
    game: str
    options: Any
    pace: Pace
    players: tuple[Player, ...] = ()
    """In the order of joining; from the start on, in the order of seats."""
    next_number: int = 0
    first: int | None = None
    """The number of the player who is to begin, if one was named."""
    rematch_of: int | None = None
    state: Any = None
    """The game's own state, secrets included. Hand out `view` instead."""
    active_at: float
    turn_began: float = 0
    overdue: bool = False
    draw_offers: tuple[int, ...] = ()
    abort_votes: tuple[int, ...] = ()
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
    def turn(self) -> Turn:
        if not self.started:
            return Turn(0, 0, ())
        turn = self.rules.turn(self.state)
        return turn if self.ended_at is None else turn._replace(seats=())

    @property
    def members(self) -> tuple[Player, ...]:
        """The members who are taking part now."""
        return tuple(p for p in self.players if p.is_member and not (p.invited or p.withdrawn))

    @property
    def awaited(self) -> tuple[int, ...]:
        """The numbers of those whose action the game is waiting for."""
        return tuple(self.players[seat].played_by for seat in self.turn.seats)

    @property
    def disclosed(self) -> bool:
        if self.outcome is None:
            return False
        return not self.rules.private_views or all(player.discloses for player in self.players)

    def player(self, number: int | None) -> Player | None:
        return next((player for player in self.players if player.number == number), None)

    def seat(self, number: int | None) -> Seat | None:
        return next((seat for seat, p in enumerate(self.players) if p.number == number), None)

    def seats_of(self, number: int | None) -> tuple[Seat, ...]:
        """The seats that a player acts for now: their own and their guests'."""
        return tuple(
            seat
            for seat, player in enumerate(self.players)
            if player.played_by == number and not (player.invited or player.withdrawn)
        )

    def view(self, seat: Seat | None) -> Any:
        return self.rules.view(self.state, seat, disclosed=self.disclosed)

    def with_player(self, number: int, **changes: Any) -> "Session":
        players = (p.but(**changes) if p.number == number else p for p in self.players)
        return self.but(players=tuple(players))

    def closed(self, why: Closure, now: float) -> "Session":
        return self.but(ended_at=now, closure=why)


@cache
def session_type(game: str) -> type[Session]:
    """The kind of session that can store and load this game's options and state."""
    rules = GAMES[game]
    fields: dict[str, Any] = {
        "options": rules.options_type,
        "state": (rules.state_type | None, None),
    }
    return create_model("Session", __base__=Session, **fields)
