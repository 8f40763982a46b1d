"""What delivery needs to know of the things that it delivers.

A subject is one thing that has messages, such as a table. A source holds all subjects of a kind.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

from bot.delivery.limiter import Priority
from bot.delivery.messages import Destination, Messages, ThreadChange
from bot.screens.screen import Screen
from engine.tables.outbox import Outbox


class DesiredMessage(NamedTuple):
    screen: Screen | None
    """None if there should be no message."""
    post_key: str | None = None
    """A message that was posted under another key is posted anew. With None, any key will do."""
    thread: str | None = None
    """The name of a thread that is to be opened from the message."""
    change: ThreadChange | None = None
    """A change to a thread, in place of a message. It is made once for each `post_key`."""
    can_wait: bool = False
    """Nobody plays by this message, so its edits are put off while the bot is overloaded."""


class Desired(NamedTuple):
    messages: Mapping[Destination, DesiredMessage]
    """A destination that is left out is forgotten: its message stays, and its state is lost."""
    changes_at: float | None
    """When the passing of time alone will change the messages."""
    final: bool
    """They will not change again, so their record is dropped once they are written."""
    kept: Collection[Destination] = ()
    """The final messages whose ids are kept all the same, in case they have to be corrected."""
    is_corrected: bool = False
    """The kept messages are to be written again, even if they were final."""
    is_edited: bool = True
    """Whether the messages are kept up to date. If not, each stays as it was posted."""

    def is_met(self, destination: Destination, messages: Messages) -> bool:
        """Tells whether a message is desired at a destination, and is there as desired."""
        screen, post_key, *_ = self.messages.get(destination, DesiredMessage(None))
        state = messages.at(destination)
        is_posted = post_key in (None, state.post_key) or destination.is_private
        return screen is not None and state.shown == screen.digest and is_posted


class Address(NamedTuple):
    channel_id: int | None
    """None for a DM whose channel has to be asked of Discord first."""
    user_id: int | None = None
    """Whose DM it is."""
    is_crowded: bool = False
    """Many subjects may write in this channel at once, so they take turns."""


@dataclass(frozen=True)
class Projection(ABC):
    """A snapshot of one subject, which says what each of its messages should show, and where."""

    id: int
    outbox: Outbox
    revision: int
    """Grows with every change to the subject or its outbox."""
    posts_once: ClassVar[bool] = False
    """An unconfirmed post that turns up is kept, since a new one would notify a second time."""

    @cached_property
    def stored_messages(self) -> Messages:
        return Messages.read(self.outbox.messages)

    @abstractmethod
    def desired(self, messages: Messages, now: float) -> Desired:
        """Says what should be shown. That may depend on `messages`, as when DMs are closed."""

    @abstractmethod
    def address(self, destination: Destination) -> Address: ...

    @abstractmethod
    def recognises(self, destination: Destination, custom_ids: Sequence[str]) -> bool:
        """Tells from a message's buttons whether it was posted for this destination."""

    @abstractmethod
    def mark(self, destination: Destination) -> str:
        """Gives a `custom_id` that makes a message with only that button recognisable."""


P = TypeVar("P", bound=Projection)


class Source(ABC, Generic[P]):
    """Loads and saves its subjects' outboxes, and hears what delivery learns from Discord."""

    priority = Priority.PLAY
    """The place of its subjects' writes in the limiter's queues."""

    @abstractmethod
    async def load(self, subject_id: int, now: float) -> P | None:
        """Gives None if the subject is gone or cannot be read."""

    @abstractmethod
    async def save(self, projection: P, outbox: Outbox) -> P | None:
        """Stores the outbox and gives the new snapshot, or None if the subject has changed."""

    def shown_at(self, projection: P, desired: Desired, messages: Messages) -> float | None:
        """Gives the time from which the subject's deadline runs, once its messages show enough."""
        return projection.outbox.shown_at

    @abstractmethod
    async def channel_gone(self, channel_id: int) -> None: ...

    async def dm_opened(self, user_id: int, channel_id: int) -> None:
        """Records the id of a DM's channel. A source needs this if its addresses can lack one."""
        raise NotImplementedError

    async def thread_opened(self, subject_id: int, thread_id: int) -> bool:
        """Records a thread that was opened for the subject. False has that tried again later."""
        raise NotImplementedError
