"""What the players did in one game, and what the bot's messages have shown them."""

import time
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from typing import Any

from bot.screens.button_id import ButtonId, Tag
from fake_discord import Button, Channel, Message, User, Write
from fake_discord.changes import Changes

NO_RESULT = "Closed with no result"


class Neglect(Enum):
    """What the users are going to leave undone, so that a deadline costs them."""

    TURN = auto()
    """One of the two lets their time run out, in a turn or on their clock."""
    LOBBY = auto()
    CHALLENGE = auto()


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
    in_browser: bool = False
    """It has no `requests`, since the bot does not store the ids that a page chooses."""


@dataclass(eq=False)
class Record:
    game: str
    channel: Channel
    users: list[User]
    computer: bool = False
    """The only user plays against the computer."""
    neglect: Neglect | None = None
    has_clock: bool = False
    browsing: list[User] = field(default_factory=list)
    """Those who make their moves on a page."""
    absent: list[User] = field(default_factory=list)
    """Those who do not get ready."""
    withdrawing: list[User] = field(default_factory=list)
    """Those who leave its tournament, so that the bot may resign the set-up for them."""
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
    ran_out: bool = False
    """The game or its lobby was shown to have ended by a deadline."""
    opened_at: float = inf
    """When any message first showed it. Times are by `time.time`, like those of the log."""
    calls: list[tuple[float, str]] = field(default_factory=list)
    """Each time that a message or a page showed who is waited for, with words that name them."""
    strays: set[int] = field(default_factory=set)
    """The lobbies that the host opened by asking again after this one had lapsed."""
    dropped_sockets: int = 0
    page_leaks: list[str] = field(default_factory=list)
    picks: dict[int, str] = field(default_factory=dict)
    """The square of the ghost that was picked at each step."""
    pictures: dict[User | None, set[str]] = field(default_factory=dict)
    """The digest of every picture that each player was sent; under None, the channel."""
    changes: Changes = field(default_factory=Changes)

    @property
    def is_over(self) -> bool:
        return self.result is not None or self.ran_out

    @property
    def computer_moved(self) -> bool:
        return self.computer and self.step > self.moves

    @property
    def claimed(self) -> bool:
        return any(deed.what == "claim" and deed.acknowledged for deed in self.deeds)

    def keep_pictures(self, message: Message) -> None:
        digests = (file.digest for file in message.attachments)
        self.pictures.setdefault(message.private_to, set()).update(digests)

    def first_call(self, user: User, since: float) -> float:
        theirs = (at for at, who in self.calls if user.name in who or str(user.id) in who)
        return next((at for at in theirs if at >= since), inf)

    def see(self, write: Write) -> None:
        message = write.message
        if write.action == "delete":
            # A board that is posted anew comes before the old one goes.
            is_the_card = None in self.boards and self.boards[None].id == message.id
            self.ran_out |= is_the_card and bool(self.offers(None, "start"))
        else:
            self._note_calls(message)
            if offered(message, "accept"):
                self.id = game_of(message)
            if not any(button.on_board for button in button_ids(message)):
                self.question = message if offered(message, "resign") else self.question
            elif not is_alert(message):
                self._see_board(message)
        self.changes.notify()

    def see_lapse(self, message: Message) -> None:
        """A challenge that has lapsed has no buttons left that would name it."""
        self.ran_out |= self.users[0].name in message.content
        self.changes.notify()

    def see_page(self, user: User, state: dict[str, Any]) -> None:
        self.step = max(self.step, state["step"])
        if state["awaitsMe"]:
            self.calls.append((time.time(), user.name))
        board = state["board"]
        others = (one for one in board["ghosts"] if one["seat"] != board["bottom"])
        if any(one["kind"] and one["square"] not in (None, board["escaped"]) for one in others):
            self.page_leaks.append(f"game {self.id}: a page has the opponent's kinds")
        self.changes.notify()

    def _note_calls(self, message: Message) -> None:
        now, viewer = time.time(), message.private_to
        if viewer is None:
            self.opened_at = min(self.opened_at, now)
            if not offered(message, "rematch"):  # What to do now is in a board's last line.
                self.calls.append((now, message.content.rpartition("\n")[2]))
        elif offered(message, "act") or offered(message, "pick"):
            self.calls.append((now, viewer.name))

    def _see_board(self, message: Message) -> None:
        self.id, viewer = game_of(message), message.private_to
        self.step = max(self.step, *(button.step for button in button_ids(message)))
        if offered(message, "rematch") and not self.result:
            self.result = self._headline(message)
            self.ran_out = self.result == NO_RESULT or "ran out of time" in message.content
            is_unrated = self.computer or self.result == NO_RESULT or "Not rated" in message.content
            self.rated = not is_unrated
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


def is_notice(message: Message) -> bool:
    return any(button.argument.startswith(Tag.NOTICE) for button in button_ids(message))


def _read(button: Button) -> ButtonId | None:
    return ButtonId.read(button.custom_id or "")
