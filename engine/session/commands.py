"""Everything that can be asked of a session. The log stores these, so they name no person."""

from enum import StrEnum
from typing import Literal

from engine.computer.level import Level
from engine.games.game import Action, Pace, Value


class Closure(StrEnum):
    """Says why a session was ended from outside its rules."""

    ABORTED = "aborted"
    LEFT = "left"
    IDLE = "idle"
    TAKEN_OVER = "taken_over"
    CHANNEL_GONE = "channel_gone"
    DECLINED = "declined"
    NO_SHOW = "no_show"


class Join(Value):
    type: Literal["join"] = "join"


class AcceptRematch(Value):
    """Takes a seat in a rematch, or corrects the consent that came with taking it."""

    type: Literal["accept_rematch"] = "accept_rematch"
    discloses: bool


class DeclineRematch(Value):
    type: Literal["decline_rematch"] = "decline_rematch"


class Challenge(Value):
    """Holds the next seat for one member, and closes the lobby to all others."""

    type: Literal["challenge"] = "challenge"


class AcceptChallenge(Value):
    type: Literal["accept_challenge"] = "accept_challenge"
    discloses: bool
    terms: int
    """`Session.terms` as the player saw it. If an option has changed since, it is refused."""


class Kick(Value):
    type: Literal["kick"] = "kick"
    number: int


class Remove(Value):
    """Kicks a player on a moderator's authority."""

    type: Literal["remove"] = "remove"
    number: int


class CallRole(Value):
    """Notifies the server's chosen role of the open seat."""

    type: Literal["call_role"] = "call_role"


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
    """Sets one of the table's options or of the game's own, from its text."""

    type: Literal["set_option"] = "set_option"
    name: str
    value: str


class SetPace(Value):
    type: Literal["set_pace"] = "set_pace"
    pace: Pace


class SetClock(Value):
    """Sets a clock for each player, or removes it if `minutes` is 0."""

    type: Literal["set_clock"] = "set_clock"
    minutes: int
    increment: int = 0


class SetFirst(Value):
    type: Literal["set_first"] = "set_first"
    number: int | None
    """None leaves it to the lot."""


class ChooseColour(Value):
    """Chooses the colour of one's own seat, or of a guest's."""

    type: Literal["choose_colour"] = "choose_colour"
    number: int
    colour: str | None
    """None takes whichever is free at the start."""


class Start(Value):
    type: Literal["start"] = "start"


class Act(Value):
    type: Literal["act"] = "act"
    action: Action
    step: int
    """The step that the player was looking at. At any other, the action is refused as stale."""
    secret_choices: str | None = None
    """The layout that the player was looking at in a set-up. Any other is stale too."""


class Resign(Value):
    type: Literal["resign"] = "resign"


class OfferDraw(Value):
    """Offers a draw, or accepts the one on offer."""

    type: Literal["offer_draw"] = "offer_draw"


class AcceptDraw(Value):
    """Accepts the draw on offer. It is refused as stale if the offer has lapsed."""

    type: Literal["accept_draw"] = "accept_draw"


class RetractDraw(Value):
    """Takes back one's own offer of a draw. It is refused as stale if the offer has lapsed."""

    type: Literal["retract_draw"] = "retract_draw"


class VoteAbort(Value):
    type: Literal["vote_abort"] = "vote_abort"


class Pause(Value):
    """Votes for a pause, which begins once all members have."""

    type: Literal["pause"] = "pause"
    agrees: bool = False
    """It answers another's request, and is refused as stale if that has lapsed."""


class Resume(Value):
    type: Literal["resume"] = "resume"


class ClaimTimeout(Value):
    """Drops the player whose time is up."""

    type: Literal["claim"] = "claim"


class Tick(Value):
    """Lets the clock have its effect. A credit is time in which the players could not act."""

    type: Literal["clock"] = "clock"
    turn_credit: float = 0
    """The seconds that are credited since the turn began."""
    idle_credit: float = 0
    """The seconds that are credited since anyone last acted."""


class TakeOver(Value):
    """Ends the session if it has been abandoned, because someone else wants the channel."""

    type: Literal["take_over"] = "take_over"


class Close(Value):
    """Ends the session with no result."""

    type: Literal["close"] = "close"
    why: Closure


SeatCommand = Join | AcceptRematch | AcceptChallenge | DeclineRematch | Leave
OptionCommand = SetOption | SetPace | SetClock | SetFirst
LobbyCommand = (
    SeatGuest
    | SeatComputer
    | Unseat
    | Challenge
    | Kick
    | CallRole
    | Consent
    | ChooseColour
    | OptionCommand
    | Start
)
TermsCommand = SeatComputer | SetOption | SetFirst
"""What a member who plays the computer may still change during the set-up."""
PauseCommand = Pause | Resume
PlayCommand = Act | Resign | OfferDraw | AcceptDraw | RetractDraw | ClaimTimeout | PauseCommand
PlayerCommand = SeatCommand | LobbyCommand | PlayCommand | VoteAbort
"""What a front end may send. The rest is the engine's own."""
Command = PlayerCommand | Tick | TakeOver | Close | Remove
