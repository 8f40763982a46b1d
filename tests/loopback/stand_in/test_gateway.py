"""Logging in, shards and resumes."""

import asyncio

import aiohttp
import discord
import pytest

from fake_discord.gateway import Op
from tests.loopback.stand_in.client import Client


async def test_a_wrong_token_is_refused(server):
    async with Client() as client:
        with pytest.raises(discord.LoginFailure):
            await client.login("wrong")
    assert [call.status for call in server.traffic.violations] == [401]


async def test_guilds_reach_their_shard_and_dms_reach_shard_zero(server, client, channel, alice):
    assert client.get_channel(channel.id).guild.shard_id == 1
    server.gateway.drop(1)
    assert not server.slash(alice, channel, "board").delivered
    assert server.slash(alice, server.world.dm(alice), "board").delivered
    await server.until(lambda: server.gateway.resumes)


async def test_a_resume_replays_what_was_missed(server, client, channel, alice):
    server.gateway.drop()
    sent = [server.slash(alice, channel, "join").id for _ in range(3)]
    assert [(await client.receive()).id for _ in sent] == sent == sorted(set(sent))
    await server.until(lambda: server.gateway.resumes == 2)
    assert server.gateway.identifies == 2


async def test_a_lost_session_must_identify_again(server, client):
    server.gateway.drop(0, resumable=False)
    await server.until(lambda: server.gateway.identifies == 3)


@pytest.mark.parametrize("cut", [False, True])
async def test_a_silent_shard_gets_its_events_late(server, client, channel, alice, cut):
    server.gateway.begin_silence(1)
    late = server.slash(alice, channel, "board")
    prompt = server.slash(alice, server.world.dm(alice), "board")
    assert (late.delivered, prompt.delivered) == (False, True)
    assert (await client.receive()).id == prompt.id
    assert client.inbox.empty()
    assert server.gateway.connected_shards() == {0, 1}

    server.gateway.end_silence(1, cut=cut)
    assert (await client.receive()).id == late.id
    assert (server.gateway.identifies, server.gateway.resumes) == (2, cut)


async def test_a_new_socket_of_a_silent_shard_is_silent_too(server):
    server.gateway.begin_silence(1)
    async with aiohttp.ClientSession() as http, http.ws_connect(server.gateway.url) as socket:
        assert (await socket.receive_json())["op"] == Op.HELLO
        await socket.send_json({"op": Op.IDENTIFY, "d": {"token": server.token, "shard": [1, 2]}})
        await socket.send_json({"op": Op.HEARTBEAT, "d": None})
        answer = asyncio.create_task(socket.receive_json())
        await server.until(server.gateway.connected_shards)
        await server.quiet(0.02)
        assert not answer.done()

        server.gateway.end_silence()
        assert (await answer)["t"] == "READY"
        assert (await socket.receive_json())["op"] == Op.HEARTBEAT_ACK
