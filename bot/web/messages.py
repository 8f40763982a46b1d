"""What a page may send. `static/types.js` describes the messages of both directions."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from engine.games.game import Value

LONGEST_MESSAGE = 1024

Json = dict[str, object]
_Word = Annotated[str, Field(max_length=64)]


class Wish(StrEnum):
    """What a player can ask for beside a game's own actions."""

    RESIGN = "resign"
    LEAVE = "leave"
    OFFER_DRAW = "offer_draw"
    ACCEPT_DRAW = "accept_draw"
    RETRACT_DRAW = "retract_draw"
    CLAIM = "claim"
    PAUSE = "pause"
    AGREE_TO_PAUSE = "agree_to_pause"
    RESUME = "resume"
    REMATCH = "rematch"
    REMATCH_AND_DISCLOSE = "rematch_and_disclose"
    NEXT_LEVEL = "next_level"
    LEAVE_LOBBY = "leave_lobby"
    DECLINE_REMATCH = "decline_rematch"


class Hello(Value):
    """Carries the key, as the first message. In the socket's URL, a proxy would log it."""

    type: Literal["hello"]
    key: _Word


class Ping(Value):
    type: Literal["ping"]


class PageRequest(Value):
    id: _Word
    """A request that is sent again with the same id counts once."""
    table: _Word
    """The id of the table that the page showed."""


class Play(PageRequest):
    """Asks for actions, of which either all are carried out or none."""

    type: Literal["act"]
    actions: Annotated[tuple[_Word, ...], Field(min_length=1, max_length=8)]
    step: Annotated[int, Field(ge=0, lt=10**6)]
    showing: _Word | None = None
    """The secret choices that the page showed."""


class Mark(PageRequest):
    type: Literal["mark"]
    piece: _Word
    guess: _Word | None


class Ask(PageRequest):
    type: Literal["ask"]
    wish: Wish


Message = Hello | Ping | Play | Mark | Ask
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
