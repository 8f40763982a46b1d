"""Logging in, shards and resumes."""

import discord
import pytest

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
