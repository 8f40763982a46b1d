"""Faults that a test can inject."""

import asyncio

import aiohttp
import discord
import pytest

from fake_discord import FakeDiscord, Fault


@pytest.mark.parametrize("after", [False, True])
async def test_a_failed_call_may_have_taken_effect(server, out, channel, after):
    for fault in (
        Fault.error(503, after=after),
        Fault.reset(after=after),
        Fault.timeout(0.01, after=after),
    ):
        server.faults.script("POST", "/channels/*/messages", fault)
        with pytest.raises((discord.DiscordServerError, aiohttp.ClientError)):
            await out.send("board")
    assert len(channel.messages) == (3 if after else 0)


async def test_a_held_or_reordered_edit_is_overtaken(server, out, channel):
    sent = await out.send("first")
    await sent.edit(content="Now discord.py knows that the bucket has room for two")
    hold = server.faults.hold("PATCH", "/channels/*")
    held = asyncio.create_task(sent.edit(content="held"))
    await hold.arrived()
    await sent.edit(content="later")
    hold.release()
    await held
    assert channel.last_message.content == "held"

    server.faults.script("PATCH", "*", Fault.reorder(at_most=5))
    slow = asyncio.create_task(sent.edit(content="slow"))
    await server.until(lambda: server.traffic.in_flight)
    await sent.edit(content="quick")
    await slow
    await server.quiet(0.01)
    assert channel.last_message.content == "slow"


async def test_the_global_limit_spares_interactions(server, client, out, channel, alice):
    server.faults.global_limit = 1
    await out.send("first")
    second = asyncio.create_task(out.send("second"))
    await server.until(lambda: server.faults.injected["global limit"])
    server.slash(alice, channel, "help")
    await (await client.receive()).response.send_message("help")
    await second
    assert [message.content for message in channel.history()] == ["first", "help", "second"]


async def test_random_faults_follow_their_seed(server, out):
    runs = []
    for _ in range(2):
        server.traffic.reset()
        server.faults.at_random(0.3, seed=1, among=[Fault.rate_limit(0.001), Fault.latency(0.001)])
        for _ in range(15):
            await out.send("board")
        runs.append([call.fault for call in server.traffic.calls])
    assert runs[0] == runs[1]
    assert set(runs[0]) == {None, "429", "latency"}


async def test_an_error_in_a_hook_is_not_swallowed():
    async def post_with_a_failing_hook():
        async with FakeDiscord() as server, aiohttp.ClientSession() as http:
            server.world.on_write.append(lambda write: 1 / 0)
            channel = server.world.add_channel(server.world.add_guild())
            url = f"{server.api_url}/channels/{channel.id}/messages"
            headers = {"Authorization": f"Bot {server.token}"}
            await http.post(url, json={"content": "x"}, headers=headers)

    with pytest.raises(ZeroDivisionError):
        await post_with_a_failing_hook()


async def test_an_outage_refuses_interactions_too(server, out, channel, alice):
    server.faults.begin_outage()
    with pytest.raises(discord.DiscordServerError):
        await out.send("lost")
    # Not through discord.py, which would retry an interaction's answer for 25 s.
    asked = server.slash(alice, channel, "help")
    url = f"{server.api_url}/interactions/{asked.id}/{asked.token}/callback"
    async with aiohttp.request("POST", url, json={"type": 5}) as response:
        assert (response.status, asked.callback) == (503, None)
    server.faults.end_outage()
    await out.send("back")
    assert [message.content for message in channel.history(alice)] == ["back"]


async def test_a_hanging_call_fails_when_the_outage_ends(server, out, channel):
    server.faults.begin_outage(hang=True)
    hanging = asyncio.create_task(out.send("lost"))
    await server.until(lambda: server.traffic.in_flight)
    assert not hanging.done()
    server.faults.end_outage()
    with pytest.raises(discord.DiscordServerError):
        await hanging
    assert not channel.messages
