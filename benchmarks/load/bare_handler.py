"""The least that discord.py needs for a move's four calls: no rules, no database, no drawing.

It runs as a process of its own, imports nothing of the bot's, and sends ready-made boards.
Its event loop and its garbage collector are set up as the bot's are.
"""

import asyncio
import gc
import json
import os
import sys
from base64 import b64decode
from io import BytesIO
from itertools import cycle
from pathlib import Path
from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

PICK = "pick"


class BareHandler(discord.Client):
    def __init__(self, samples: list[dict[str, Any]]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        for sample in samples:
            for board in (sample["picked"], *sample["boards"]):
                board["png"] = b64decode(board["png"])
        self._picks = cycle([sample["picked"] for sample in samples])
        self._moves = cycle([sample["boards"] for sample in samples])

    async def on_interaction(self, tap: discord.Interaction) -> None:
        custom_id = str(dict(tap.data or ())["custom_id"])
        if custom_id == PICK:
            await tap.response.edit_message(**_contents(next(self._picks)))
            return
        channel_id, public_id, private_id, token = custom_id.split()
        channel = self.get_partial_messageable(int(channel_id))
        webhook = discord.Webhook.partial(tap.application_id, token, client=self)
        public, own, other = map(_contents, next(self._moves))
        await asyncio.gather(
            tap.response.edit_message(**own),
            webhook.edit_message(int(private_id), **other),
            channel.get_partial_message(int(public_id)).edit(**public),
        )


def _contents(board: dict[str, Any]) -> dict[str, Any]:
    file = discord.File(BytesIO(board["png"]), "board.png", description=board["alt"])
    return {"content": board["text"], "view": _view(board["buttons"]), "attachments": [file]}


def _view(buttons: list[dict[str, Any]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        arguments: dict[str, Any] = button | {"style": discord.ButtonStyle(button["style"])}
        view.add_item(discord.ui.Button(**arguments))
    view.stop()
    return view


async def _serve(samples: Path) -> None:
    async with BareHandler(json.loads(await asyncio.to_thread(samples.read_bytes))) as handler:
        await handler.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    discord.utils.setup_logging()
    gc.freeze()
    gc.set_threshold(int(sys.argv[2]))
    run_loop(_serve(Path(sys.argv[1])))
