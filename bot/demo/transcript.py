"""Tells in the terminal what the simulated members get to see."""

import re
import sys
import textwrap
import unicodedata
from collections.abc import Mapping
from pathlib import Path

import discord
from simcord import ChannelHandle

from bot.art.geister.icons import icon_name
from bot.demo import internals
from bot.demo.server import DemoServer
from bot.screens.geister.position import KIND_MARKS

_WIDTH = 100
_MARGIN = 14
_MARKUP = re.compile(r"^(-#|#+) |\*\*|```\w*|`", re.MULTILINE)
_ICONS = {icon_name(seat, kind): mark for seat in (0, 1) for kind, mark in KIND_MARKS.items()}
"""A terminal cannot show the bot's own emojis."""
_PLAIN = {
    "😇": "(good)",
    "😈": "(bad)",
    "🔷": "[B]",
    "🔶": "[O]",
    "·": "|",
    "–": "-",
    "→": "->",
    "’": "'",
    "…": "...",
}


class Transcript:
    """Prints of each place only the lines that are new, and saves every new picture."""

    def __init__(
        self, server: DemoServer, places: Mapping[str, ChannelHandle], folder: Path
    ) -> None:
        self._server, self._places, self._folder = server, places, folder
        self._lines: dict[str, list[str]] = {}
        self._pictures: dict[str, bytes] = {}
        self._step = 0

    def step(self, action: str, reply: discord.Message | None = None) -> None:
        self._step += 1
        say(f"\n> {action}")
        if reply:
            _print_at("private reply", self._read(reply))
        for place, channel in self._places.items():
            if message := latest(channel):
                self._show(place, message)

    def _show(self, place: str, message: discord.Message) -> None:
        before, lines = self._lines.get(place, []), self._read(message)
        self._lines[place] = lines
        _print_at(place, [line for line in lines if line not in before])
        for attachment in message.attachments:
            self._save(place, internals.download(self._server.env, attachment))

    def _save(self, place: str, picture: bytes) -> None:
        if picture != self._pictures.get(place):
            self._pictures[place] = picture
            name = re.sub(r"\W+", "-", place.lower().replace("'s", "")).strip("-")
            (self._folder / f"{name}-{self._step:02}.png").write_bytes(picture)

    def _read(self, message: discord.Message) -> list[str]:
        text = self._server.with_names(_MARKUP.sub("", message.content))
        text = re.sub(r"<t:(\d+):R>", lambda found: self._from_now(int(found[1])), text)
        labels = (f"[{_emoji(one)}{one.label}]" for one in buttons(message) if not one.disabled)
        return list(filter(None, [*text.splitlines(), " ".join(labels)]))

    def _from_now(self, time: int) -> str:
        return f"in {(time - self._server.env.now().timestamp()) / 3600:.0f} hours"


def latest(channel: ChannelHandle) -> discord.Message | None:
    """Gives the last message that everyone in the channel can see."""
    return next((one for one in reversed(channel.history()) if not one.flags.ephemeral), None)


def buttons(message: discord.Message) -> list[discord.Button]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [one for row in rows for one in row.children if isinstance(one, discord.Button)]


def say(text: str) -> None:
    print("".join(map(_printable, text)))


def _emoji(button: discord.Button) -> str:
    return _ICONS.get(button.emoji.name, button.emoji.name) if button.emoji else ""


def _print_at(place: str, lines: list[str]) -> None:
    for line in lines:
        for part in textwrap.wrap(line, _WIDTH - _MARGIN - 3):
            say(f"  {place:<{_MARGIN}} {part}")
            place = ""


def _printable(character: str) -> str:
    """Replaces a character that the console cannot show, or drops it if it is only decoration."""
    try:
        character.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        return _PLAIN.get(character, bare)
    return character
