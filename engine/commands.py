"""Everything that can be asked of a game session. The log stores these, so they name no person."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engine.computer.level import Level
from engine.games.game import Action, Pace, Value


class Closure(StrEnum):
    """Why a game ended without a result."""

    ABORTED = "aborted"
    LEFT = "left"
    IDLE = "idle"
    TAKEN_OVER = "taken_over"
    CHANNEL_GONE = "channel_gone"


class Join(Value):
    type: Literal["join"] = "join"


class SeatGuest(Value):
    """Adds a seat for someone at the same screen."""

    type: Literal["seat_guest"] = "seat_guest"


class SeatComputer(Value):
    type: Literal["seat_computer"] = "seat_computer"
    level: Level


class Unseat(Value):
    """Takes back the seat that was added last for a computer, or for a guest of one's own."""

    type: Literal["unseat"] = "unseat"


class Leave(Value):
    type: Literal["leave"] = "leave"


class Consent(Value):
    """Gives or withdraws a player's consent to disclose the survivors."""

    type: Literal["consent"] = "consent"
    given: bool


class SetOption(Value):
    """Sets one of the game's own options, from its text."""

    type: Literal["set_option"] = "set_option"
    name: str
    value: str


class SetPace(Value):
    type: Literal["set_pace"] = "set_pace"
    pace: Pace


class SetFirst(Value):
    type: Literal["set_first"] = "set_first"
    number: int


class Start(Value):
    type: Literal["start"] = "start"


class Act(Value):
    type: Literal["act"] = "act"
    action: Action
    step: int
    """The step that the player was looking at. At any other, the action is refused as stale."""


class Resign(Value):
    type: Literal["resign"] = "resign"


class OfferDraw(Value):
    """Offers a draw, or accepts the one on offer."""

    type: Literal["offer_draw"] = "offer_draw"


class VoteAbort(Value):
    type: Literal["vote_abort"] = "vote_abort"


class Claim(Value):
    """Drops the player whose time is up."""

    type: Literal["claim"] = "claim"


class Tick(Value):
    """Lets the clock have its effect, if it has any."""

    type: Literal["tick"] = "tick"
    awake_since: float
    """Since when players have been able to move without a break."""


class Vacate(Value):
    """Closes the game if it has been abandoned, because someone else wants the channel."""

    type: Literal["vacate"] = "vacate"


class Close(Value):
    """Ends the game with no result. Whoever sends this has checked the right to."""

    type: Literal["close"] = "close"
    why: Closure


LobbyCommand = SeatGuest | SeatComputer | Unseat | Consent | SetOption | SetPace | SetFirst | Start
PlayCommand = Act | Resign | OfferDraw | Claim
Command = Annotated[
    Join | Leave | LobbyCommand | PlayCommand | VoteAbort | Tick | Vacate | Close,
    Field(discriminator="type"),
]
