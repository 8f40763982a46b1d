"""What the bot's messages have shown of one tournament. It has a channel and people of its own."""

import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf

from benchmarks.soak.record import Record, button_ids, game_of, offered
from bot.screens.button_id import Tag
from engine.games.game import Pace
from engine.tournament.state import System
from fake_discord import Channel, Message, User, Write
from fake_discord.changes import Changes

Board = tuple[int, int]
"""A round, and a board in it."""

_TOURNAMENT_VERBS = {"enter", "withdraw", "begin", "page"}
_ROUND_ON_CARD = re.compile(r"\*\*Round (\d+) of")
_BOARD_ON_CARD = re.compile(r"^`(\d+)` (.*)", re.MULTILINE)
_BOARD_ON_ANCHOR = re.compile(r"Round (\d+), board (\d+)")


class Absence(Enum):
    WITHDRAWS = auto()
    """They do so once the first round is paired."""
    NO_SHOW = auto()
    MISSES_CHECK_IN = auto()


@dataclass(eq=False)
class TournamentRecord:
    channel: Channel
    organiser: User
    users: list[User]
    system: System
    pace: Pace
    absences: dict[User, Absence] = field(default_factory=dict)
    id: int | None = None
    check_in_shown: float = inf
    """When a message first had the button to check in, by `time.time`."""
    check_in_ended: float = inf
    """When the card first showed what came after."""
    card: Message | None = None
    entered: list[User] = field(default_factory=list)
    """Those whom the card has listed."""
    checked_in: set[User] = field(default_factory=set)
    """Those whom it has shown as that."""
    pairings: defaultdict[Board, set[tuple[User, ...]]] = field(
        default_factory=lambda: defaultdict(set)
    )
    """Every pair that was ever shown at each board."""
    games: dict[int, Record] = field(default_factory=dict)
    """By id. One has its users once its anchor is there, and its channel once its thread is."""
    boards: dict[int, Board] = field(default_factory=dict)
    """By the id of the game."""
    changes: Changes = field(default_factory=Changes)

    @property
    def is_over(self) -> bool:
        return bool(self.card and not offered(self.card, "withdraw"))

    def see(self, write: Write) -> None:
        message = write.message
        if any(button.verb in _TOURNAMENT_VERBS for button in button_ids(message)):
            if write.action != "delete" and _asks_to_check_in(message):
                self.check_in_shown = min(self.check_in_shown, time.time())
            if write.action != "delete" and is_card(message):
                self._see_card(message)
        # The placeholder that settles a call in doubt has the tournament's id on a board's button.
        elif (game_id := game_of(message)) and game_id != self.id:
            self._see_game(game_id, write)
        self.changes.notify()

    def who(self, absence: Absence) -> list[User]:
        return [user for user, one in self.absences.items() if one is absence]

    def game(self, game_id: int) -> Record:
        if game_id not in self.games:
            self.games[game_id] = Record(
                "geister",
                self.channel,
                [],
                has_clock=self.pace is Pace.LIVE,
                absent=self.who(Absence.NO_SHOW),
                withdrawing=self.who(Absence.WITHDRAWS),
                in_tournament=True,
                id=game_id,
            )
        return self.games[game_id]

    def named_in(self, text: str) -> tuple[User, ...]:
        named = (user for user in self.users if user.name in text)
        return tuple(sorted(named, key=lambda user: text.index(user.name)))

    def _see_card(self, card: Message) -> None:
        if self.card is None or card.id >= self.card.id:
            self.id, self.card = game_of(card), card
        if not (offered(card, "begin") or _asks_to_check_in(card)):
            self.check_in_ended = min(self.check_in_ended, time.time())
        self.entered += (user for user in self.named_in(card.content) if user not in self.entered)
        self.checked_in.update(user for user in self.users if f"✅ {user.name}" in card.content)
        if playing := _ROUND_ON_CARD.search(card.content):
            for board, line in _BOARD_ON_CARD.findall(card.content):
                self.pairings[int(playing[1]), int(board)].add(self.named_in(line))

    def _see_game(self, game_id: int, write: Write) -> None:
        message = write.message
        record = self.game(game_id)
        if not is_anchor(message):
            if message.channel.parent:
                record.channel = message.channel
            record.see(write)
            if write.action != "delete":
                record.keep_pictures(message)
        elif found := _BOARD_ON_ANCHOR.search(message.content):  # A placeholder names no board.
            self.boards[game_id] = board = int(found[1]), int(found[2])
            record.users = list(self.named_in(message.content))
            self.pairings[board].add(tuple(record.users))


def is_card(message: Message) -> bool:
    return not message.ephemeral and message.content.startswith("## 🏆")


def _asks_to_check_in(message: Message) -> bool:
    return any(button.label == "Check in" for button in message.buttons)


def is_anchor(message: Message) -> bool:
    return [button.argument for button in button_ids(message)] == [Tag.ANCHOR]
