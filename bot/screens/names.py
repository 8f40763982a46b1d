"""What players are called. A name is a user's text, and never becomes markup."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from discord.utils import escape_mentions

from bot.locales import Translator, phrase
from bot.screens.screen import mention
from engine.computer.level import Level
from engine.tables.view import Seated, TableView

LEVELS = {Level.EASY: phrase("easy"), Level.NORMAL: phrase("normal"), Level.HARD: phrase("hard")}

_MARKUP = re.compile(r"[][\\*_~`|<>@#/]|:(?=[\w+-]+:)|^[-+]|(?<=\d)[.)](?= |$)")
"""Matches markup characters, the start of an emoji's name, and what would begin a list."""
_SPELLING = re.compile(
    "([\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}\N{MONGOLIAN VOWEL SEPARATOR}]"
    "|\N{WAVING BLACK FLAG}[\N{TAG DIGIT ZERO}-\N{TAG LATIN SMALL LETTER Z}]{3,6}\N{CANCEL TAG})"
)
"""The invisible characters that some scripts and emojis need, and a flag such as Scotland's."""
_LONGEST_ESCAPED = 48
"""Escapes can double a name, and a leaderboard full of such names would not fit a message."""


def plain(text: str) -> str:
    """Makes a name fit for buttons, menus and files: one line that cannot reorder nearby text."""
    if not _visible(text).strip():
        return "?"
    parts = _SPELLING.split(text)
    parts[::2] = map(_visible, parts[::2])
    text = " ".join("".join(parts).split())
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def escaped(text: str) -> str:
    """Makes a name fit for a message.

    Unlike `escape_markdown`, it stops links, times and emojis.
    """
    # Python 3.11 calls a function much faster than it expands a template.
    return escape_mentions(_MARKUP.sub(lambda markup: "\\" + markup[0], plain(text)))


@lru_cache(maxsize=256)  # A screen asks for the same few names many times.
def member(user_id: int, name: str | None) -> str:
    """Names a member, or mentions one whose name is unknown, which a client may not resolve."""
    if not name:
        return mention(user_id)
    cuts = chain([name], (f"{name[:end]}…" for end in reversed(range(len(name)))))
    return next(text for text in map(escaped, cuts) if len(text) <= _LONGEST_ESCAPED)


def computer(level: Level, t: Translator) -> str:
    return t("Computer ({level})", level=t(LEVELS[level]))


def of(player: Seated, t: Translator) -> str:
    if player.guest_name:
        return escaped(player.guest_name)
    return _called(player, member(player.user_id, player.name) if player.user_id else None, t)


def plain_of(player: Seated, t: Translator) -> str:
    if player.guest_name:
        return plain(player.guest_name)
    unknown = t("Player {number}", number=player.number + 1) if player.user_id else None
    return _called(player, plain(player.name) if player.name else unknown, t)


def by_seat(table: TableView, t: Translator) -> list[str]:
    return [of(player, t) for player in table.players]


def plain_by_seat(table: TableView, t: Translator) -> list[str]:
    return [plain_of(player, t) for player in table.players]


def opponents(table: TableView, by_seat: Sequence[str], t: Translator) -> str:
    """Lists all the names but the viewer's."""
    return t(", ").join(name for seat, name in enumerate(by_seat) if seat != table.seat)


def _visible(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf"))


def _called(player: Seated, own_name: str | None, t: Translator) -> str:
    if player.computer:
        name = computer(player.computer, t)
        return f"{name} {player.namesake}" if player.namesake else name
    own_name = own_name or t("A former player")
    if player.guest:
        return t("Guest {number} of {member}", number=player.guest, member=own_name)
    return own_name
