"""Limits, attachments, mentions and nonces."""

import discord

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
