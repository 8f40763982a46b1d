"""A plain discord.py client, with which to try the fake Discord."""

import asyncio
import io

import discord
import pytest


class Client(discord.AutoShardedClient):
    """Hands its interactions to the test, which answers them."""

    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)
        self.inbox = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        pass

    async def on_interaction(self, interaction):
        self.inbox.put_nowait(interaction)

    async def receive(self):
        return await asyncio.wait_for(self.inbox.get(), 5)


def picture(data=b"\x89PNG\r\n--", alt="A board"):
    return discord.File(io.BytesIO(data), "board.png", description=alt)


def buttons(*custom_ids, label=None):
    view = discord.ui.View()
    for custom_id in custom_ids:
        view.add_item(discord.ui.Button(label=label or custom_id[:10], custom_id=custom_id))
    view.stop()
    return view


async def refusal(call):
    with pytest.raises(discord.HTTPException) as caught:
        await call
    return caught.value.code


def violations(server):
    return [call.code for call in server.traffic.violations]
