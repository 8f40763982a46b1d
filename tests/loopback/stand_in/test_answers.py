"""Answers to interactions, and what their tokens can do."""

import discord

from fake_discord import Callback
from tests.loopback.stand_in.client import buttons, picture, refusal, violations


async def test_a_tap_updates_its_message_and_its_token_edits_it(
    server, client, out, channel, alice
):
    await out.send("lobby", view=buttons("Join"))
    lobby = channel.last_message
    tap = server.tap(alice, lobby, "Join")
    interaction = await client.receive()
    response = await interaction.response.edit_message(content="seated", attachments=[picture()])
    await interaction.edit_original_response(content="started")
    assert response.message_id == lobby.id
    assert (await tap.answered()).content == "seated"
    assert (lobby.content, server.world.current(lobby).content) == ("lobby", "started")
    assert tap.sent_at < tap.acknowledged_at <= tap.answered_at
    assert server.traffic.exempt == {"callback": 1, "edit_by_token": 1}
    assert server.traffic.limited["post_message"] == 1


async def test_a_deferred_tap_is_answered_on_the_tapped_message(server, client, channel, alice):
    board = server.world.add_message(channel, "board")
    tap = server.tap(alice, board, custom_id="forged")
    interaction = await client.receive()
    assert interaction.data["custom_id"] == "forged"
    await interaction.response.defer(ephemeral=True)
    assert await tap.acknowledged() is Callback.DEFER_UPDATE
    await interaction.edit_original_response(content="newer")
    answer = await tap.answered()
    assert (answer.id, answer.private_to) == (board.id, None)


async def test_the_first_followup_keeps_the_visibility_of_the_defer(server, client, channel, alice):
    writes = []
    server.world.on_write.append(lambda w: writes.append((w.action, w.message.private_to)))
    command = server.slash(alice, channel, "board")
    interaction = await client.receive()
    await interaction.response.defer()
    assert (await command.acknowledged(), command.answer) == (Callback.DEFER_REPLY, None)
    await interaction.followup.send("secret", ephemeral=True)
    await interaction.followup.send("secret", ephemeral=True)
    await interaction.delete_original_response()
    assert writes == [("post", None), ("edit", None), ("post", alice), ("delete", None)]


async def test_an_ephemeral_message_is_edited_only_by_a_live_token(
    server, client, out, channel, alice
):
    server.slash(alice, channel, "board")
    interaction = await client.receive()
    response = await interaction.response.send_message("mine", ephemeral=True)
    assert await refusal(out.get_partial_message(response.message_id).edit(content="x")) == 10008
    await interaction.edit_original_response(content="newer")
    server.deadlines.token = 0
    assert await refusal(interaction.edit_original_response(content="newest")) == 50027


async def test_an_acknowledgement_comes_once_and_in_time(server, client, channel, alice):
    command = server.slash(alice, channel, "join")
    interaction = await client.receive()
    await interaction.response.defer()
    assert await refusal(discord.InteractionResponse(interaction).defer()) == 40060
    server.redeliver(command)
    assert await refusal((await client.receive()).response.defer()) == 40060
    server.deadlines.acknowledge = 0
    server.slash(alice, channel, "join")
    assert await refusal((await client.receive()).response.defer()) == 10062
    assert violations(server) == [40060, 10062]  # The redelivery was not the bot's fault.
