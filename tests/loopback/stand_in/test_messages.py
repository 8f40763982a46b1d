"""Limits, attachments, mentions, nonces and threads."""

import discord

from fake_discord import Call, Permission
from tests.loopback.stand_in.client import buttons, picture, refusal, violations


async def test_oversized_messages_are_refused_and_recorded(server, out, channel):
    for fields in (
        {"content": "x" * 2001},
        {"view": buttons("same", "same")},
        {"view": buttons("x" * 101)},
        {"view": buttons("a", label="x" * 81)},
        {"file": picture(alt="x" * 1025)},
        {"content": "x", "nonce": "n" * 26},
        {"content": " "},
        {"file": picture(bytes(10 * 1024 * 1024 + 1))},
    ):
        await refusal(out.send(**fields))
    assert violations(server) == [50035] * 6 + [50006, 40005]
    assert not channel.messages


async def test_an_edit_keeps_the_attachments_that_it_lists(out, channel):
    sent = await out.send("one", file=picture())
    await sent.edit(content="two")
    (kept,) = channel.last_message.attachments
    assert (kept.filename, kept.alt_text, kept.data) == ("board.png", "A board", b"\x89PNG\r\n--")
    await sent.edit(attachments=[*sent.attachments, picture(b"second")])
    assert len(channel.last_message.attachments) == 2
    await sent.edit(attachments=[picture(b"third")])
    assert [attachment.data for attachment in channel.last_message.attachments] == [b"third"]


async def test_allowed_mentions_decide_who_is_pinged(out, channel, alice):
    text = f"@everyone <@{alice.id}> <@5>"
    await out.send(text, allowed_mentions=discord.AllowedMentions(everyone=False, users=[alice]))
    await out.send(text)
    assert [(m.pinged, m.pings_everyone) for m in channel.history()] == [
        ({alice.id}, False),
        ({alice.id, 5}, True),
    ]


async def test_a_nonce_posts_once_while_it_lasts(server, out, channel):
    first, again = [await out.send("board", nonce="n") for _ in range(2)]
    assert first.id == again.id
    server.deadlines.nonce = 0
    await out.send("board", nonce="n")
    assert len(channel.messages) == 2


async def test_allowed_mentions_decide_which_roles_are_pinged(out, channel):
    for roles in ([discord.Object(7)], False, True):
        await out.send("<@&7> <@&8>", allowed_mentions=discord.AllowedMentions(roles=roles))
    assert [message.pinged_roles for message in channel.history()] == [{7}, set(), {7, 8}]


async def test_a_message_has_at_most_one_thread_which_takes_its_id(server, client, channel):
    sent = await client.get_channel(channel.id).send("anchor")
    channel.denied = Permission.CREATE_PUBLIC_THREADS
    assert await refusal(sent.create_thread(name="table")) == 50013
    channel.denied = Permission.NONE
    assert await refusal(sent.create_thread(name="x" * 101)) == 50035
    thread = await sent.create_thread(name="table")
    assert await refusal(sent.create_thread(name="again")) == 160004
    assert [(one.id, one.name) for one in channel.threads] == [(sent.id, "table")]
    assert await refusal((await thread.send("board")).create_thread(name="nested")) == 50024
    assert violations(server) == [50035, 50024]


async def test_the_limit_on_a_channels_posts_is_announced_and_enforced(server, out, channel):
    server.faults.post_limit = 2, 0.5
    for number in range(3):
        await out.send(str(number))
    first, _, third = (call for call in server.traffic.calls if call.kind == "post_message")
    assert third.at >= first.bucket.resets_at - 0.001

    server.faults.post_limit = 1, 60
    calls = [Call("post_message", "POST", f"/channels/{one}/messages", True) for one in (1, 1, 2)]
    assert [bool(server.faults.choose(call)) for call in calls] == [False, True, False]
