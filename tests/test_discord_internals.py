"""Each test fails if discord.py changes an undocumented part that the bot relies on."""

import asyncio
import logging
from contextlib import asynccontextmanager

import discord
import pytest
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot import discord_internals
from fake_discord import FakeDiscord, Fault
from fake_discord.errors import RateLimited
from tests.admin.waiting import eventually
from tests.loopback.stand_in.client import Client, buttons, picture

REDIRECTED = (
    (Route, "BASE"),
    (DiscordWebSocket, "DEFAULT_GATEWAY"),
    (discord.VoiceClient, "warn_nacl"),
    (discord.VoiceClient, "warn_dave"),
)


class German(app_commands.Translator):
    async def translate(self, string, locale, context):
        return "mitspielen" if locale is discord.Locale.german else None


@pytest.fixture
async def server(monkeypatch):
    for owner, name in REDIRECTED:  # Fails if one is gone, and restores them afterwards.
        monkeypatch.setattr(owner, name, getattr(owner, name))
    async with FakeDiscord(shard_count=2) as server:
        discord_internals.redirect(server.api_url, server.gateway.url)
        yield server


@pytest.fixture
def channel(server):
    return server.world.add_channel(server.world.add_guild())


@pytest.fixture
async def client(server):
    async with Client() as client:
        await client.login(server.token)
        yield client


@asynccontextmanager
async def connected(client):
    connection = asyncio.create_task(client.connect())
    try:
        await asyncio.wait_for(client.wait_until_ready(), 5)
        yield
    finally:
        await client.close()
        await connection


def tree_of(client):
    tree = app_commands.CommandTree(client)

    @tree.command(description="Take a seat")
    async def join(interaction, seat: int):
        pass

    return tree


async def test_redirect_leads_calls_and_the_gateway_elsewhere_without_a_warning(server, caplog):
    async with Client() as client:
        client.shard_count = 2  # As the bot's is set, so that it does not ask for the address.
        await client.login(server.token)
        async with connected(client):
            assert client.user.id == server.world.bot.id
            assert server.gateway.connected_shards() == {0, 1}
    assert "voice" not in caplog.text.lower()


async def test_edit_original_needs_only_the_token(server, client, channel):
    async with connected(client):
        asked = server.slash(server.world.add_user("alice"), channel, "board")
        await (await client.receive()).response.send_message("Old", ephemeral=True)
        reply = await asked.answered()

        await discord_internals.edit_original(
            client, asked.token, content="New", view=buttons("up"), attachments=[picture()]
        )
        edited = server.world.current(reply)
        assert (edited.content, len(edited.attachments)) == ("New", 1)
        assert edited.button("up")

        await discord_internals.edit_original(client, asked.token, view=None)
        edited = server.world.current(reply)
        assert (edited.content, len(edited.attachments)) == ("New", 1)
        assert not edited.buttons
    assert not server.traffic.violations


async def test_heartbeat_returns_only_once_it_is_acknowledged(server, client):
    async with connected(client):
        server.gateway.begin_silence(1)
        unheard = asyncio.create_task(discord_internals.heartbeat(client, 1))
        await discord_internals.heartbeat(client, 0)
        await discord_internals.heartbeat(client, 0)
        assert not unheard.done()
        server.gateway.end_silence()
        await asyncio.wait_for(unheard, 5)
    with pytest.raises(ConnectionError):
        await discord_internals.heartbeat(client, 0)


async def test_an_acknowledgement_that_overtakes_its_thread_causes_no_warning(
    client, caplog, monkeypatch
):
    async def beat_as_the_thread_does():
        socket = client.get_shard(0)._parent.ws
        keep_alive = socket._keep_alive
        keep_alive._last_send -= 15
        await socket.send_heartbeat(keep_alive.get_payload())
        before = keep_alive._last_ack
        await eventually(lambda: keep_alive._last_ack != before)

    monkeypatch.setattr(logging.getLogger("discord.gateway"), "filters", [])
    async with connected(client):
        await beat_as_the_thread_does()
        assert caplog.text.count("s behind") == 1
        discord_internals.drop_latency_warnings()
        await beat_as_the_thread_does()
        assert caplog.text.count("s behind") == 1


async def test_open_thread_needs_no_cached_server(server, client, channel):
    message = server.world.add_message(channel, "anchor")
    await discord_internals.open_thread(client, channel.id, message.id, "table")
    assert [(thread.id, thread.name) for thread in channel.threads] == [(message.id, "table")]
    uncached = client.get_partial_messageable(channel.id).get_partial_message(message.id)
    with pytest.raises(ValueError, match="guild"):
        await uncached.create_thread(name="table")


async def test_a_thread_is_changed_without_the_cache(server, client, channel):
    message, ann = server.world.add_message(channel, "anchor"), server.world.add_user("ann")
    await discord_internals.open_thread(client, channel.id, message.id, "table")
    await discord_internals.add_to_thread(client, message.id, ann.id)
    await discord_internals.edit_thread(client, message.id, name="game", archived=True)
    [thread] = channel.threads
    assert (thread.name, thread.members, thread.archived) == ("game", {ann.id}, True)


@pytest.mark.parametrize(("mended", "window", "opened"), [(0, 300, 1), (1, 300, 3), (1, 20, 3)])
async def test_use_up_long_windows_makes_the_calls_that_are_left_and_no_more(
    server, client, channel, mended, window, opened
):
    server.faults.thread_limit, client.http.max_ratelimit_timeout = (3, window), 30
    if mended:
        discord_internals.use_up_long_windows(client)
    anchors = [server.world.add_message(channel, "anchor") for _ in range(opened + 1)]
    async with asyncio.timeout(5):
        for anchor in anchors[:-1]:
            await discord_internals.open_thread(client, channel.id, anchor.id, "table")
        with pytest.raises(discord.RateLimited) as refusal:
            await discord_internals.open_thread(client, channel.id, anchors[-1].id, "table")
    assert refusal.value.retry_after == pytest.approx(window, abs=5)
    assert len(channel.threads) == server.traffic.limited["open_thread"] == opened


async def test_end_global_wait_frees_the_calls_that_a_cancelled_one_blocks(
    server, client, channel, caplog
):
    limit = Fault("global limit", takes_effect=False, refusal=RateLimited(20, is_global=True))
    server.faults.script("POST", "/channels/*/messages", limit)
    out = client.get_partial_messageable(channel.id)
    waiting = asyncio.create_task(out.send("First"))
    async with asyncio.timeout(5):
        while "global rate limit" not in caplog.text.lower():  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    waiting.cancel()

    second = asyncio.create_task(out.send("Second"))
    done, _ = await asyncio.wait([second], timeout=0.2)
    assert not done, "discord.py now ends the wait by itself"
    discord_internals.end_global_wait(client)
    await asyncio.wait_for(second, 5)
    assert channel.last_message.content == "Second"


async def test_registered_commands_come_with_their_localisations(server, client):
    tree = tree_of(client)
    await tree.set_translator(German())
    await tree.sync()
    [command] = await discord_internals.registered_commands(client)
    assert (command["name"], command["name_localizations"]) == ("join", {"de": "mitspielen"})


async def test_replace_commands_can_send_what_the_tree_cannot(server, client):
    entry_point, tree = server.world.enable_activities(), tree_of(client)
    with pytest.raises(discord.HTTPException, match="50240"):
        await tree.sync()
    ours = await discord_internals.command_payloads(tree)
    await discord_internals.replace_commands(client, [*ours, entry_point])
    assert [command["name"] for command in server.world.commands] == ["join", "launch"]


@pytest.mark.parametrize("translator", [None, German()], ids=["plain", "translated"])
async def test_command_payloads_are_what_a_sync_sends(server, client, translator):
    tree = tree_of(client)
    await tree.set_translator(translator)
    await tree.sync()
    added = {name: server.world.commands[0][name] for name in ("id", "application_id", "version")}
    [payload] = await discord_internals.command_payloads(tree)
    assert [payload | added] == server.world.commands


@pytest.mark.parametrize("dropping", [True, False], ids=["with", "still needed"])
async def test_drop_unlisted_servers_forgets_one_that_was_left_between_sessions(
    server, client, dropping
):
    kept, left, elsewhere = (server.world.add_guild(shard=shard) for shard in (0, 0, 1))
    if dropping:
        discord_internals.drop_unlisted_servers(client)
    async with connected(client):
        left.has_bot = False  # With no event, as if it happened while the shard was offline.
        ready = asyncio.ensure_future(client.wait_for("shard_ready", timeout=5))
        await client.get_shard(0).reconnect()
        await ready
        known = {guild.id for guild in client.guilds}
    assert known == {kept.id, elsewhere.id} | (set() if dropping else {left.id})
