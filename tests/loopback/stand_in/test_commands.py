"""Slash commands and autocomplete."""

import discord
import pytest
from discord import app_commands

from fake_discord import Permission
from tests.loopback.stand_in.client import refusal


async def test_commands_arrive_with_subcommands_members_and_locale(server, client, channel, alice):
    tree = app_commands.CommandTree(client)
    group = app_commands.Group(name="option", description="Options")
    tree.add_command(group)

    @group.command(description="Who begins")
    async def first(interaction, player: discord.Member, sure: bool):
        may_manage = interaction.permissions.manage_messages
        text = f"{player.display_name} {sure} {interaction.locale} {may_manage}"
        await interaction.response.send_message(text, ephemeral=True)

    await tree.sync()
    assert [command.name for command in await tree.fetch_commands()] == ["option"]
    channel.guild.nicknames[alice.id] = "Ali"
    channel.guild.granted[alice.id] = Permission.MANAGE_MESSAGES
    reply = await server.slash(alice, channel, "option first", player=alice, sure=True).answered()
    assert reply.content == "Ali True de True"
    assert (channel.history(), channel.history(alice)) == ([], [reply])


@pytest.mark.parametrize(
    "flaw",
    [
        {"name": "Join"},
        {"description": "x" * 101},
        {"name_localizations": {"de": "mit spielen"}},
        {
            "options": [
                {"type": 3, "name": "a", "description": "A"},
                {"type": 3, "name": "b", "description": "B", "required": True},
            ]
        },
    ],
)
async def test_a_flawed_command_is_refused(client, flaw):
    commands = [{"name": "join", "description": "Join"} | flaw]
    sync = client.http.bulk_upsert_global_commands(client.application_id, commands)
    assert await refusal(sync) == 50035


async def test_autocomplete_takes_at_most_25_choices(server, client, channel, alice):
    asked = server.autocomplete(alice, channel, "move", "move", move="b2")
    interaction = await client.receive()
    choices = [app_commands.Choice(name=str(n), value=str(n)) for n in range(26)]
    assert await refusal(interaction.response.autocomplete(choices)) == 50035
    await interaction.response.autocomplete(choices[:1])
    assert await asked.suggested() == [{"name": "0", "value": "0"}]
