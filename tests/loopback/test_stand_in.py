"""The loopback Discord itself, as a real discord.py client meets it."""

import asyncio
import io
import sys

import aiohttp
import discord
import psutil
import pytest
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

from benchmarks.loopback import BotProcess, Callback, Fault, LoopbackDiscord, Permission


class Client(discord.AutoShardedClient):
    """Hands its interactions to the test, which answers them."""

    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)
        self.inbox = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        pass

    async def on_interaction(self, interaction):
        self.inbox.put_nowait(interaction)

    async def receive(self):
        return await asyncio.wait_for(self.inbox.get(), 5)


@pytest.fixture
async def server(monkeypatch):
    async with LoopbackDiscord(shard_count=2) as server:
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


def picture(data=b"\x89PNG\r\n--", alt="A board"):
    return discord.File(io.BytesIO(data), "board.png", description=alt)


def buttons(*custom_ids, label=None):
    view = discord.ui.View()
    for custom_id in custom_ids:
        view.add_item(discord.ui.Button(label=label or custom_id[:10], custom_id=custom_id))
    view.stop()
    return view


async def refusal(call):
    with pytest.raises(discord.HTTPException) as caught:
        await call
    return caught.value.code


def violations(server):
    return [call.code for call in server.traffic.violations]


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


@pytest.mark.parametrize("code", [50007, 50278, 40003])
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
        async with LoopbackDiscord() as server, aiohttp.ClientSession() as http:
            server.world.on_write.append(lambda write: 1 / 0)
            channel = server.world.add_channel(server.world.add_guild())
            url = f"{server.api_url}/channels/{channel.id}/messages"
            headers = {"Authorization": f"Bot {server.token}"}
            await http.post(url, json={"content": "x"}, headers=headers)

    with pytest.raises(ZeroDivisionError):
        await post_with_a_failing_hook()


BARE_SHARD = """
import asyncio, os, aiohttp

async def main():
    async with aiohttp.ClientSession() as http:
        socket = await http.ws_connect(os.environ["DISCORD_GATEWAY_URL"])
        shard = [int(os.environ["SHARD_IDS"]), int(os.environ["SHARD_COUNT"])]
        print("shard", *shard)
        identify = {"token": os.environ["DISCORD_TOKEN"], "shard": shard}
        await socket.send_json({"op": 2, "d": identify})
        async for _ in socket:
            pass

asyncio.run(main())
"""


async def test_a_process_can_be_restarted_and_never_outlives_its_block(server):
    command = [sys.executable, "-c", BARE_SHARD]
    async with BotProcess(server, command=command, shard_ids=[1]) as bot:
        await bot.restart()
        assert server.gateway.identifies == 2
    assert not psutil.pid_exists(bot.pid)
    assert bot.log.count("shard 1 2") == 2


async def test_a_process_that_fails_to_start_shows_its_log(server):
    with pytest.raises(RuntimeError, match="No token"):
        async with BotProcess(server, command=[sys.executable, "-c", "exit('No token')"]):
            pass
