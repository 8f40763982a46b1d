"""One command, autocomplete or tap, and what the bot has made of it so far."""

import time
from dataclasses import dataclass, field
from enum import IntEnum

from fake_discord.changes import Changes
from fake_discord.model import Channel, Json, Message, User


class InteractionKind(IntEnum):
    COMMAND = 2
    TAP = 3
    AUTOCOMPLETE = 4
    FORM = 5


class Callback(IntEnum):
    REPLY = 4
    DEFER_REPLY = 5
    DEFER_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    FORM = 9


@dataclass(slots=True, eq=False)
class Interaction:
    """Times are by `time.monotonic`. The waits raise TimeoutError after `within` seconds."""

    id: int
    kind: InteractionKind
    user: User
    channel: Channel
    data: Json
    message: Message | None = field(repr=False)  # The tapped one, as the user saw it.
    token: str = field(repr=False)
    sent_at: float = field(default_factory=time.monotonic)
    delivered: bool = False  # Whether its shard was online when it was sent.
    disturbed: bool = False  # A fault or a redelivery excuses a late or second acknowledgement.
    callback: Callback | None = None
    acknowledged_at: float | None = None
    answered_at: float | None = None
    answer: Message | None = None
    choices: list[Json] = field(default_factory=list)
    original_id: int | None = None  # The message that `@original` means.
    followups: list[Message] = field(default_factory=list)
    _changes: Changes = field(default_factory=Changes, repr=False)

    async def acknowledged(self, within: float = 5.0) -> Callback:
        return await self._changes.until(lambda: self.callback, within)

    async def answered(self, within: float = 10.0) -> Message:
        """The reply or updated message; after a defer, the first edit, deletion or followup."""
        return await self._changes.until(lambda: self.answer, within)

    async def suggested(self, within: float = 5.0) -> list[Json]:
        """The choices with which an autocomplete was answered."""
        await self.acknowledged(within)
        return self.choices

    def record_callback(self, callback: Callback) -> None:
        self.callback = callback
        self.acknowledged_at = time.monotonic()
        if callback in (Callback.CHOICES, Callback.FORM):
            self.answered_at = self.acknowledged_at
        self._changes.notify()

    def record_answer(self, message: Message) -> None:
        if self.answer is None:
            self.answer = message
            self.answered_at = time.monotonic()
            self._changes.notify()
