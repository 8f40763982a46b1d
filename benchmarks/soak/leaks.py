"""Looks for secrets in every message and in the log. It reads them as a person would."""

import re
from collections.abc import Collection, Iterator

from benchmarks.soak.record import game_of, offered
from bot.art.geister.icons import ICONS
from fake_discord import Message, User

_SIDE = re.compile(r"(Blue|Orange)( \(you\))?: ([^.]*)\. Lost")
_KINDS = re.compile(r"(good|bad) on((?: [a-f][1-6])+)")
_NAMED_CATCH = re.compile(r"Ghost \d holds (?!a child)")
_SECRET_IN_LOG = re.compile(
    r"""(good|bad)( on)? [a-f][1-6]|[a-f][1-6]['"]?: ?['"<](good|bad|Kind)|Kind\.(GOOD|BAD)"""
    r"""|caught['"]?[:=]|""" + _NAMED_CATCH.pattern
)
_KIND_EMOJIS = {"😇", "😈", *ICONS}
_LONG_WORD = re.compile(r"[\w-]{100,}")


class Eavesdropper:
    """Nobody in a soak agrees to disclose, so Geister's secrets outlast their game."""

    def __init__(self) -> None:
        self.leaks: list[str] = []
        self.own_secrets = 0
        """Secrets sent to their owners. With none, the patterns no longer fit the wording."""
        self._audiences: dict[tuple[int | None, str], User | None] = {}
        self._sides: dict[tuple[User, int | None], str] = {}
        self._games: dict[int, int] = {}
        """Each message's game. It is kept, as a replaced board loses the buttons that name it."""

    def hear(self, message: Message) -> None:
        if named := game_of(message):
            self._games[message.id] = named
        game = self._games.get(message.id)
        found = [
            *self._in_words(message, game),
            *self._in_pictures(message, game),
            *_in_buttons(message),
        ]
        self.leaks += (f"game {game}: message {message.id} {one}" for one in found)

    def _in_words(self, message: Message, game: int | None) -> Iterator[str]:
        text = " ".join([message.content, *(file.alt_text or "" for file in message.attachments)])
        over, viewer = offered(message, "rematch"), message.private_to
        if _NAMED_CATCH.search(text) and not over:
            yield "names a child under a ghost"
        for side, you, ghosts in _SIDE.findall(text):
            told = [(kind, len(squares.split())) for kind, squares in _KINDS.findall(ghosts)]
            if (
                viewer
                and you
                and self._sides.setdefault((viewer, game), side) == side
                and self._is_only_for(viewer, game, side)
            ):
                self.own_secrets += len(told)
            elif told and not (told == [("good", 1)] and "escaped" in message.content):
                yield f"tells {side}'s ghosts to someone else"

    def _in_pictures(self, message: Message, game: int | None) -> Iterator[str]:
        """A picture of Geister that is right for one viewer is wrong for any other."""
        boards = (file for file in message.attachments if _SIDE.search(file.alt_text or ""))
        for file in boards:
            if not self._is_only_for(message.private_to, game, file.digest):
                yield "has a picture that someone else got too"

    def _is_only_for(self, reader: User | None, game: int | None, secret: str) -> bool:
        """Whether the reader is the one who first got this side or picture in this game."""
        return game is not None and self._audiences.setdefault((game, secret), reader) is reader


def _in_buttons(message: Message) -> Iterator[str]:
    if message.private_to is None and any(one.emoji in _KIND_EMOJIS for one in message.buttons):
        yield "has a player's buttons in public"


def in_text(
    name: str, text: str, passwords: Collection[str], tokens: Collection[str]
) -> Iterator[str]:
    """Searches what the admin reads, such as the log. `tokens` are those of interactions."""
    for number, line in enumerate(text.splitlines(), 1):
        if any(password in line for password in passwords):
            yield f"line {number} of {name} holds the bot's token or the database's password"
        if any(word in tokens for word in _LONG_WORD.findall(line)):
            yield f"line {number} of {name} holds an interaction's token"
        if _SECRET_IN_LOG.search(line):
            yield f"line {number} of {name} holds hidden ghosts"
