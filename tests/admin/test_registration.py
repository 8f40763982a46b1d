import copy

import discord as discord_py
import pytest
from discord import app_commands

from bot.admin.discord_api import point_at_discord
from bot.interactions.registration import PERMISSIONS, differences, register
from bot.settings import Settings
from fake_discord import Fault
from fake_discord.model import INVITED_PERMISSIONS


class German(app_commands.Translator):
    def __init__(self, word):
        self.word = word

    async def translate(self, string, locale, context):
        return self.word if (str(string), locale.value) == ("Move", "de") else None


@pytest.fixture
async def client(discord):
    """A client with one command, which has the fields that Discord sends back differently."""
    point_at_discord(Settings())
    async with discord_py.AutoShardedClient(intents=discord_py.Intents.none()) as client:
        client.tree = app_commands.CommandTree(client)

        @client.tree.command(description="Move")
        @app_commands.default_permissions(manage_guild=True)
        @app_commands.allowed_contexts(guilds=True, dms=True)
        async def move(interaction, steps: app_commands.Range[int, 0, 9] = 1): ...

        await client.tree.set_translator(German("Ziehen"))
        await client.login(discord.token)
        yield client


def syncs(discord):
    return sum(call.kind == "put_commands" for call in discord.traffic.calls)


async def test_commands_are_sent_only_when_they_differ(discord, client):
    await register(client.tree)
    await register(client.tree)
    assert syncs(discord) == 1
    await client.tree.set_translator(German("Zug"))
    await register(client.tree)
    assert syncs(discord) == 2
    client.tree.remove_command("move")
    await register(client.tree)
    assert discord.world.commands == []


async def test_discords_own_way_of_writing_a_command_is_no_difference(discord, client):
    await register(client.tree)
    [command] = discord.world.commands = copy.deepcopy(discord.world.commands)
    command.update(name_localizations=None, default_member_permissions="32", contexts=[1, 0])
    del command["nsfw"], command["options"][0]["required"]
    await register(client.tree)
    assert syncs(discord) == 1
    del command["options"][0]["min_value"]
    await register(client.tree)
    assert syncs(discord) == 2


async def test_only_the_process_with_shard_0_registers(discord, client):
    client.shard_ids = [1]
    await register(client.tree)
    assert syncs(discord) == 0


async def test_a_passing_fault_is_tried_again(discord, client):
    discord.faults.script("PUT", "*/commands", Fault.error(503))
    await register(client.tree)
    assert discord.world.commands


async def test_a_lasting_fault_is_logged_and_does_not_stop_the_bot(discord, client, caplog):
    caplog.set_level("INFO")
    discord.faults.script("PUT", "*/commands", Fault.error(503), times=None)
    await register(client.tree)
    assert "Cannot register the commands" in caplog.text
    assert "scope=bot+applications.commands&permissions=309237746688" in caplog.text


@pytest.mark.parametrize("name", ["launch", "move"])
async def test_commands_of_other_kinds_are_kept_and_are_no_difference(discord, client, name):
    entry_point = discord.world.enable_activities()
    entry_point["name"] = name
    menu = {"id": "7", "type": 3, "name": "Pin It", "description": ""}
    discord.world.commands += [menu, {"id": "8", "type": 1, "name": "old", "description": "Old"}]
    assert await differences(client.tree, client) == ["move", "old"]
    await register(client.tree)
    ours, *kept = discord.world.commands
    assert (ours["type"], ours["name"]) == (1, "move")
    assert kept == [
        one | {"version": ours["version"], "application_id": ours["application_id"]}
        for one in (entry_point, menu)
    ]
    assert await differences(client.tree, client) == []
    await register(client.tree)
    assert syncs(discord) == 1


async def test_a_refusal_is_logged_with_its_field_and_not_tried_again(discord, client, caplog):
    @client.tree.command(description="Takes a forum, which discord.py extends to media channels")
    async def watch(interaction, forum: discord_py.ForumChannel): ...

    await register(client.tree)
    [line] = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert "code 50035" in line
    assert "In 1.options.0.channel_types.1:" in line
    assert "restart" not in line.lower()
    assert "\n" not in line
    assert syncs(discord) == 1
    discord.traffic.violations.clear()


def test_the_invite_asks_for_what_the_bot_is_tested_with():
    assert PERMISSIONS.value == INVITED_PERMISSIONS
    assert not PERMISSIONS.embed_links
