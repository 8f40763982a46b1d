"""What the players did in one game, and what the bot's messages have shown them."""

from dataclasses import dataclass, field

from bot.screens.button_id import ButtonId, Verb
from tests.fake_discord import Button, Channel, Message, User, Write
from tests.fake_discord.changes import Changes


@dataclass
class Deed:
    """One thing that a player wants to happen once, however often they have to ask for it."""

    user: User
    what: str
    """The type of a command, or an action with its step, as in `3 b2b3`."""
    requests: list[int] = field(default_factory=list)
    acknowledged: bool = False
    """Some message has shown its effect."""


@dataclass(eq=False)
class Record:
    game: str
    channel: Channel
    users: list[User]
    id: int | None = None
    deeds: list[Deed] = field(default_factory=list)
    boards: dict[User | None, Message] = field(default_factory=dict)
    """The board that each player looks at; under None, the channel's."""
    question: Message | None = None
    """Whether a player really wants to resign."""
    step: int = 0
    """The furthest that any message has shown."""
    result: str | None = None
    """The first line of the first message that showed the end."""
    changes: Changes = field(default_factory=Changes)

    def see(self, write: Write) -> None:
        message = write.message
        if write.action == "delete" or is_alert(message):
            return
        if not any(order.on_board for order in orders(message)):
            self.question = message
        else:
            self._see_board(message)
        self.changes.notify()

    def _see_board(self, message: Message) -> None:
        self.id, viewer = game_of(message), message.private_to
        self.step = max(self.step, *(order.step for order in orders(message)))
        if offered(message, Verb.REMATCH):
            self.result = self.result or message.content.partition("## ")[2].partition("\n")[0]
        # Whoever takes DMs relies on them alone, so that no stale one is covered up.
        if not message.ephemeral or (viewer and viewer.dm_refusal):
            known = self.boards.get(viewer)
            if known is None or message.ephemeral or message.id >= known.id:
                self.boards[viewer] = message

    def offers(self, viewer: User | None, verb: Verb) -> list[ButtonId]:
        board = self.boards.get(viewer)
        return offered(board, verb) if board else []


def orders(message: Message) -> list[ButtonId]:
    return [order for button in message.buttons if (order := _order(button))]


def offered(message: Message, verb: Verb) -> list[ButtonId]:
    """What the enabled buttons with this verb would send."""
    enabled = (_order(button) for button in message.buttons if not button.disabled)
    return [order for order in enabled if order and order.verb is verb]


def game_of(message: Message) -> int | None:
    return next((order.table_id for order in orders(message)), None)


def is_alert(message: Message) -> bool:
    return [order.verb for order in orders(message)] == [Verb.BOARD]


def _order(button: Button) -> ButtonId | None:
    return ButtonId.read(button.custom_id or "")
