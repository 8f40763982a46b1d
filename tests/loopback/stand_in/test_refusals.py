"""Closed DMs, permissions, and things that are old or gone."""

import pytest

from fake_discord import Permission
from tests.loopback.stand_in.client import picture, refusal, violations


@pytest.mark.parametrize("code", [50007, 50278, 40003, 20026])
async def test_closed_dms(server, client, alice, code):
    async def send():
        dm = await client.create_dm(alice)
        await dm.send("board")

    server.world.close_dms(alice, code)
    assert await refusal(send()) == code
    server.world.open_dms(alice)
    await send()
    assert alice.dm.last_message.private_to is alice


async def test_permissions_are_reported_and_enforced(server, client, out, channel, alice):
    channel.denied = Permission.ATTACH_FILES
    server.slash(alice, channel, "join")
    granted = (await client.receive()).app_permissions
    assert (granted.send_messages, granted.attach_files) == (True, False)
    assert await refusal(out.send(file=picture())) == 50013
    channel.denied = Permission.VIEW_CHANNEL
    assert await refusal(out.send("board")) == 50001
    assert not violations(server)


async def test_commands_arrive_from_places_that_refuse_the_bot(
    server, world, client, channel, alice
):
    thread, voice = world.add_thread(channel, private=True), world.add_voice_channel(channel.guild)
    voice.denied = Permission.CONNECT
    for place in (thread, voice, world.add_channel(world.add_guild(has_bot=False))):
        server.slash(alice, place, "join")
        assert (await client.receive()).app_permissions.send_messages
        assert await refusal(client.get_partial_messageable(place.id).send("board")) == 50001
    world.mention_bot(thread)
    await client.get_partial_messageable(thread.id).send("board")


async def test_an_archived_thread_refuses_edits_until_a_post(world, client, channel):
    thread = world.add_thread(channel)
    out = client.get_partial_messageable(thread.id)
    sent = await out.send("board")
    world.set_archived(thread)
    assert await refusal(sent.edit(content="newer")) == 50083
    await out.send("wake up")
    await sent.edit(content="newer")


async def test_a_deleted_thread_and_a_kick_are_announced(world, client, out, channel):
    thread = world.add_thread(channel)
    world.delete_channel(thread)
    assert (await client.wait_for("raw_thread_delete", timeout=5)).thread_id == thread.id
    world.remove_bot(channel.guild)
    await client.wait_for("guild_remove", timeout=5)
    assert await refusal(out.send("board")) == 50001


async def test_old_and_deleted_things(world, client, out, channel):
    message = world.add_message(channel, "board", id=1234)
    edit = out.get_partial_message(1234).edit
    world.age_message(message, retry_after=0.001)
    assert await refusal(edit(content="x")) == 30046
    world.delete_message(message)
    assert await refusal(edit(content="x")) == 10008
    world.delete_channel(channel)
    await client.wait_for("guild_channel_delete", timeout=5)
    assert await refusal(client.fetch_channel(channel.id)) == 10003
    world.delete_guild(channel.guild)
    await client.wait_for("guild_remove", timeout=5)
