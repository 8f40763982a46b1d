"""What the players did in one game, and what the bot's messages have shown them."""

from dataclasses import dataclass, field

from bot.screens.button_id import ButtonId
from fake_discord import Button, Channel, Message, User, Write
from fake_discord.changes import Changes


@dataclass
class Deed:
    """One thing that a player wants to happen once, however often they have to ask for it."""

    user: User
    what: str
    """The type of a command, or an action with its step, as in `3 b2b3`."""
    requests: list[int] = field(default_factory=list)
    acknowledged: bool = False
    """Some message has shown its effect."""
    repeatable: bool = False
    """The bot rightly carries out every request for it, as for one more computer."""


@dataclass(eq=False)
class Record:
    game: str
    channel: Channel
    users: list[User]
    computer: bool = False
    """The only user plays against the computer."""
    stalls: bool = False
    """One of the two users is going to let a turn's time run out."""
    brief: bool = False
    """A user resigns as soon as the game is long enough to be rated."""
    in_tournament: bool = False
    """The bot seats the users itself, and each of them plays other games too."""
    id: int | None = None
    deeds: list[Deed] = field(default_factory=list)
    boards: dict[User | None, Message] = field(default_factory=dict)
    """The board that each player looks at; under None, the channel's."""
    question: Message | None = None
    """Whether a player really wants to resign."""
    step: int = 0
    """The furthest that any message has shown."""
    moves: int = 0
    """How many of those steps the users have asked for."""
    result: str | None = None
    """The headline of the first message that showed the end, as a spectator would read it."""
    rated: bool = False
    """That message did not call the game unrated."""
    picks: dict[int, str] = field(default_factory=dict)
    """The square of the ghost that was picked at each step."""
    pictures: dict[User | None, set[str]] = field(default_factory=dict)
    """The digest of every picture that each player was sent; under None, the channel."""
    changes: Changes = field(default_factory=Changes)

    @property
    def computer_moved(self) -> bool:
        return self.computer and self.step > self.moves

    @property
    def claimed(self) -> bool:
        return any(deed.what == "claim" and deed.acknowledged for deed in self.deeds)

    def keep_pictures(self, message: Message) -> None:
        digests = (file.digest for file in message.attachments)
        self.pictures.setdefault(message.private_to, set()).update(digests)

    def see(self, write: Write) -> None:
        message = write.message
        if write.action == "delete" or is_alert(message):
            return
        if not any(button.on_board for button in button_ids(message)):
            self.question = message
        else:
            self._see_board(message)
        self.changes.notify()

    def _see_board(self, message: Message) -> None:
        self.id, viewer = game_of(message), message.private_to
        self.step = max(self.step, *(button.step for button in button_ids(message)))
        if offered(message, "rematch") and not self.result:
            self.result = self._headline(message)
            self.rated = not self.computer and "Not rated" not in message.content
        # Whoever takes DMs relies on them alone, so that no stale one is covered up.
        if not message.ephemeral or (viewer and viewer.dm_refusal):
            known = self.boards.get(viewer)
            if known is None or message.ephemeral or message.id >= known.id:
                self.boards[viewer] = message

    def _headline(self, message: Message) -> str:
        headline, reader = (
            message.content.partition("## ")[2].partition("\n")[0],
            message.private_to,
        )
        if reader and headline in ("You win", "You lost"):
            opponent = next((user.name for user in self.users if user is not reader), "Computer")
            return f"{reader.name if headline == 'You win' else opponent} wins"
        return headline

    def offers(self, viewer: User | None, verb: str) -> list[ButtonId]:
        board = self.boards.get(viewer)
        return offered(board, verb) if board else []


def button_ids(message: Message) -> list[ButtonId]:
    return [button for shown in message.buttons if (button := _read(shown))]


def offered(message: Message, verb: str) -> list[ButtonId]:
    """What the enabled buttons with this verb would send."""
    enabled = (_read(shown) for shown in message.buttons if not shown.disabled)
    return [button for button in enabled if button and button.verb == verb]


def game_of(message: Message) -> int | None:
    return next((button.table_id for button in button_ids(message)), None)


def is_alert(message: Message) -> bool:
    return [button.verb for button in button_ids(message)] == ["board"]


def _read(button: Button) -> ButtonId | None:
    return ButtonId.read(button.custom_id or "")
