"""The bare handler's side of a run: the real boards that it sends, and the taps that it gets."""

import gc
import json
import sys
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from benchmarks.load.bare_handler import PICK
from benchmarks.load.players import Crowd
from benchmarks.load.population import GameIds, in_play
from benchmarks.load.scripts import SCRIPTS
from bot.delivery.messages import CHANNEL, Destination, DestinationKind
from bot.screens.board import own
from bot.screens.screen import Rows, Screen
from engine.tables.view import view_of
from fake_discord import Message


class FloorPlayers(Crowd):
    """The second tap names the other two boards, so the handler has nothing to look up."""

    async def first_tap(self, game: GameIds) -> Message:
        return await self.tap(self.stage.board(game, 0), PICK)

    async def second_tap(self, game: GameIds, board: Message) -> None:
        other = Destination(DestinationKind.DM, 1)
        ids = game.channel_id, game.message_id(CHANNEL), game.message_id(other), game.token(other)
        await self.tap(board, " ".join(map(str, ids)))


@contextmanager
def bare_command() -> Iterator[list[str]]:
    with TemporaryDirectory(prefix="geisterbot-load-") as folder:
        file = Path(folder, "samples.json")
        file.write_text(json.dumps([_sample(GameIds(number)) for number in range(SCRIPTS)]))
        threshold = gc.get_threshold()[0]  # This process has the bot's.
        yield [sys.executable, "-m", "benchmarks.load.bare_handler", str(file), str(threshold)]


def board_images() -> list[Image.Image]:
    """The palette images of all three boards of every script."""
    boards = (board for number in range(SCRIPTS) for board in _sample(GameIds(number))["boards"])
    return [Image.open(BytesIO(b64decode(board["png"]))).copy() for board in boards]


@cache
def _sample(game: GameIds) -> dict[str, Any]:
    _, table, screens = in_play(game)
    view = view_of(table, table.session.awaited[0])
    ghost = game.script.moves[view.turn.step][:2]
    return {
        "picked": _board(own(view, picked=ghost)),
        "boards": [_board(screen) for screen in screens.values()],
    }


def _board(screen: Screen) -> dict[str, Any]:
    picture = screen.attachment
    assert picture
    png = b64encode(picture.make(picture.subject)).decode()
    return {"text": screen.text, "buttons": _buttons(screen.rows), "alt": picture.alt, "png": png}


def _buttons(rows: Rows) -> list[dict[str, Any]]:
    return [
        {
            "label": button.label,
            "custom_id": button.custom_id,
            "emoji": button.emoji,
            "style": button.style.value,
            "disabled": not button.enabled,
            "row": number,
        }
        for number, row in enumerate(rows)
        for button in row
    ]
