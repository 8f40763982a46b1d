"""What is stored about a subject's messages. Like a session, it names no person."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter

from bot.screens.button_id import Tag

logger = logging.getLogger(__name__)


class DestinationKind(StrEnum):
    CHANNEL = "channel"
    ALERT = "alert"
    DM = "dm"
    EPHEMERAL = "ephemeral"
    ANCHOR = Tag.ANCHOR
    """A challenge, or the message from which a thread is opened, in the parent channel."""
    RESULT = Tag.RESULT
    """The result of a game in a thread, in the parent channel."""
    MENTION = Tag.MENTION
    """Does what an alert does, in the parent channel, while the thread is missing or locked."""
    CALL = Tag.CALL
    """Notifies a role, or those who are to check in."""
    THREAD = "thread"
    """Stands for the table's thread itself or, with a number, for that player's place in it."""


class Destination(NamedTuple):
    """A place for one message. It also decides whose view that message shows."""

    kind: DestinationKind
    number: int | None = None
    """Tells apart several of one kind. For a private message, it is its reader's number."""

    @classmethod
    def dm(cls, number: int) -> "Destination":
        return cls(DestinationKind.DM, number)

    @classmethod
    def ephemeral(cls, number: int) -> "Destination":
        return cls(DestinationKind.EPHEMERAL, number)

    @property
    def is_private(self) -> bool:
        return self.kind in (DestinationKind.DM, DestinationKind.EPHEMERAL)

    def __str__(self) -> str:
        return self.kind if self.number is None else f"{self.kind} {self.number}"


CHANNEL = Destination(DestinationKind.CHANNEL)
ALERT = Destination(DestinationKind.ALERT)
ANCHOR = Destination(DestinationKind.ANCHOR)
RESULT = Destination(DestinationKind.RESULT)
MENTION = Destination(DestinationKind.MENTION)
CALL = Destination(DestinationKind.CALL)
THREAD = Destination(DestinationKind.THREAD)


class ThreadChange(NamedTuple):
    """Something to do to a thread that the bot has opened."""

    name: str | None = None
    member: int | None = None
    """The id of a user to add."""
    archived: bool = False


@dataclass(frozen=True)
class Token:
    """Discord's key for editing a message that was the answer to an interaction."""

    secret: str = field(repr=False)
    message: int
    until: float


@dataclass(frozen=True, kw_only=True)
class MessageState:
    message: int | None = None
    shown: str | None = None
    """The digest of the screen in the message; None when that is not known."""
    doubts: int = 0
    """How often `shown` was reset from outside, which a write under way must not undo."""
    post_key: str | None = None
    """Names the occasion of the post. When another is desired, a new post notifies again."""
    posts: int = 0
    """Counts the confirmed posts. It is part of the nonce, so that a retry doubles no post."""
    posting: bool = False
    """A post has been tried, and may or may not have arrived."""
    threading: bool = False
    """A thread may have been opened from this message."""
    thread_at: float = 0
    """When Discord's rate limit next allows a thread. The message can be written meanwhile."""
    to_delete: tuple[int, ...] = ()
    to_disable: tuple[Token, ...] = ()
    """Earlier ephemeral boards that still have their buttons."""
    token: Token | None = None
    failures: int = 0
    failed_at: float = 0
    retry_at: float = 0
    recheck_at: float = 0
    """When to write once more, in case an abandoned edit has arrived after a newer one."""
    closed: bool = False
    """The player does not take DMs."""
    forbidden: bool = False
    """The last write failed with a 403."""
    unreachable: bool = False
    """The last write failed because of an outage, and so may succeed at any moment."""

    def live_token(self, now: float) -> str | None:
        token = self.token
        if token and token.message == self.message and now < token.until:
            return token.secret
        return None

    def doubted(self) -> "MessageState":
        """Forgets what the message shows, so that it is written again."""
        return replace(self, shown=None, doubts=self.doubts + 1)

    def with_post_begun(self, post_key: str | None) -> "MessageState":
        """Notes that a post is tried. A retry keeps the first try's key, as that may arrive."""
        if self.posting:
            return self
        return replace(self, posting=True, post_key=post_key or self.post_key)

    def discarded(self) -> "MessageState":
        """Gives the message up, and lists it for deletion."""
        if self.message is None:
            return self
        to_delete = (*self.to_delete, self.message)
        return replace(
            self, message=None, shown=None, token=None, threading=False, to_delete=to_delete
        )

    def following(self, token: Token, shown: str | None) -> "MessageState":
        """Switches to a newer ephemeral board. The earlier one is listed to lose its buttons."""
        if token.message == self.message:
            return self
        replaced = (old for old in (*self.to_disable, self.token) if old)
        to_disable = tuple(old for old in replaced if old.message != token.message)
        return MessageState(message=token.message, shown=shown, token=token, to_disable=to_disable)


BLANK = MessageState()


@dataclass(frozen=True, kw_only=True)
class Messages:
    format: Literal[2]
    states: Mapping[str, MessageState] = field(default_factory=dict)
    bumps: int = 0
    """How often someone has asked for the channel's board to move to the bottom."""
    done: bool = False
    """The final messages have been delivered. Only what a correction needs is kept."""

    @staticmethod
    def read(text: str | None) -> "Messages":
        """Parses a stored record. A damaged one counts as empty, so all is posted anew."""
        try:
            stored = json.loads(text) if text else {"format": 2}
            return _CODEC.validate_python(_upgraded(stored) if stored["format"] == 1 else stored)
        except (ValueError, LookupError, TypeError, AttributeError):
            logger.warning("Cannot read the record of some messages")
            return Messages(format=2)

    def text(self) -> str:
        return _CODEC.dump_json(self, exclude_defaults=True).decode()

    def at(self, destination: Destination) -> MessageState:
        return self.states.get(str(destination), BLANK)

    def hurried(self) -> "Messages":
        """Has the writes that found Discord unreachable tried again at once."""
        due = {
            name: replace(one, retry_at=0) for name, one in self.states.items() if one.unreachable
        }
        return replace(self, states={**self.states, **due})

    def putting(self, destination: Destination, state: MessageState) -> "Messages":
        return replace(self, states={**self.states, str(destination): state})


_CODEC = TypeAdapter(Messages)


def _upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Converts format 1, in which each message had a lease of its own, called `claim`."""
    states = {}
    for name, old in stored.pop("spots", {}).items():
        states[name] = old | {"post_key": old.get("edition"), "to_delete": old.get("litter", ())}
        if claim := old.get("claim"):
            states[name]["recheck_at"] = claim["until"]
    return stored | {"format": 2, "states": states}
