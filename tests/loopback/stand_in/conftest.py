import asyncio

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket

from fake_discord import FakeDiscord
from tests.loopback.stand_in.client import Client


@pytest.fixture
async def server(monkeypatch):
    async with FakeDiscord(shard_count=2) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", server.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.gateway.url))
        yield server


@pytest.fixture
def world(server):
    return server.world


@pytest.fixture
def channel(world):
    return world.add_channel(world.add_guild(shard=1))


@pytest.fixture
def alice(world):
    return world.add_user("alice", locale="de")


@pytest.fixture
async def client(server, channel):
    async with Client() as client:
        await client.login(server.token)
        connection = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 5)
        yield client
    await connection


@pytest.fixture
def out(client, channel):
    """The channel as the client writes to it."""
    return client.get_partial_messageable(channel.id)
