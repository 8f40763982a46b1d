"""What the database knows of a game's messages. Like a session, it names no person."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal, NamedTuple

from engine.games.game import Value


class Kind(StrEnum):
    CHANNEL = "channel"
    ALERT = "alert"
    DM = "dm"
    EPHEMERAL = "ephemeral"


class Spot(NamedTuple):
    """A place where a game is shown."""

    kind: Kind
    number: int | None = None
    """The player whose private board it is."""

    def __str__(self) -> str:
        return self.kind if self.number is None else f"{self.kind} {self.number}"


CHANNEL = Spot(Kind.CHANNEL)
ALERT = Spot(Kind.ALERT)


class Token(Value):
    """Of an interaction whose answer was this very message."""

    secret: str
    message: int
    until: float


class Claim(Value):
    """One writer's turn at a message. It runs out, in case the writer has died."""

    worker: str
    run: str
    serial: int
    until: float
    overlapped: bool = False
    """Something else was written meanwhile, and nobody knows which of the two came last."""


class Board(Value):
    message: int | None = None
    shown: str | None = None
    """The digest of the screen in the message; None when that is not known."""
    edition: str | None = None
    """What the message was posted for. When another edition is wanted, it is posted anew."""
    posts: int = 0
    """Makes the nonce, so that trying a post again cannot double it."""
    posting: bool = False
    """A post has been tried, and may or may not have arrived."""
    litter: tuple[int, ...] = ()
    """Earlier messages that are still to be deleted."""
    token: Token | None = None
    claim: Claim | None = None
    failures: int = 0
    retry_at: float = 0
    recheck_at: float = 0
    """When to write once more, in case an abandoned edit has arrived after a newer one."""
    closed: bool = False
    """The player does not take DMs."""

    def live_token(self, now: float) -> str | None:
        token = self.token
        if token and token.message == self.message and now < token.until:
            return token.secret
        return None

    def behind(self) -> "Board":
        return self.but(shown=None, claim=self.claim and self.claim.but(overlapped=True))

    def trying(self, edition: str | None) -> "Board":
        """With a post under way. A second try may only find the first, and so keeps its edition."""
        return self if self.posting else self.but(posting=True, edition=edition or self.edition)

    def discarded(self) -> "Board":
        """With its message given up, to be deleted."""
        litter = (*self.litter, self.message) if self.message else self.litter
        return self.but(message=None, shown=None, token=None, litter=litter)


_BLANK = Board()


class Boards(Value):
    format: Literal[1]
    spots: Mapping[str, Board] = {}
    bumps: int = 0
    """How often someone has asked for the channel's board to move to the bottom."""
    done: bool = False
    """The result has been delivered, and nothing about the messages is kept."""

    @classmethod
    def read(cls, text: str | None) -> "Boards":
        return cls.model_validate_json(text) if text else cls(format=1)

    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def at(self, spot: Spot) -> Board:
        return self.spots.get(str(spot), _BLANK)

    def putting(self, spot: Spot, board: Board) -> "Boards":
        return self.but(spots={**self.spots, str(spot): board})
