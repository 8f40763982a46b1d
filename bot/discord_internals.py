"""Every use of discord.py's undocumented parts. Each does what its public API cannot.

tests/test_discord_internals.py fails when the library changes one of them.
"""

import asyncio
import logging
from typing import Any

import aiohttp
import discord
import yarl
from discord.app_commands import CommandTree
from discord.gateway import DiscordWebSocket
from discord.http import Ratelimit, Route, handle_message_parameters
from discord.webhook.async_ import async_context

Payload = dict[str, Any]

_LONGEST_WINDOW = 6
"""In seconds. A rate limit that resets later is not waited out within a call."""


def redirect(api_url: str, gateway_url: str) -> None:
    """Sets Discord's addresses and silences the warnings about voice, for the whole process."""
    Route.BASE = api_url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def edit_original(client: discord.Client, token: str, **contents: Any) -> None:
    """Edits what an interaction was answered with, given only its token.

    `Webhook.edit_message` would percent-encode the `@` of `@original`.
    """
    assert client.application_id
    http: Any = client.http
    with handle_message_parameters(**contents) as parameters:
        await async_context.get().edit_original_interaction_response(
            client.application_id,
            token,
            session=http._HTTPClient__session,
            proxy=http.proxy,
            payload=parameters.payload,
            multipart=parameters.multipart,
            files=parameters.files,
        )


async def open_thread(client: discord.Client, channel_id: int, message_id: int, name: str) -> None:
    """Opens a thread. `PartialMessage.create_thread` needs the server in this shard's cache."""
    await client.http.start_thread_with_message(
        channel_id, message_id, name=name, auto_archive_duration=1440
    )


async def edit_thread(client: discord.Client, thread_id: int, **fields: Any) -> None:
    """Edits a thread. `Thread.edit` needs it in the cache, or a call to fetch it."""
    await client.http.edit_channel(thread_id, **fields)


async def add_to_thread(client: discord.Client, thread_id: int, user_id: int) -> None:
    """Adds a member to a thread. `Thread.add_user` needs the thread in the cache."""
    await client.http.add_user_to_thread(thread_id, user_id)


class _Bucket(Ratelimit):
    """Raises `RateLimited` in a long window only when that has no calls left."""

    _empty_until = 0.0

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.expires and self.reset_after > _LONGEST_WINDOW:
            if response.headers["X-RateLimit-Remaining"] == "0":
                self._empty_until = self.expires
            self.reset_after, self.expires = 0, None

    async def acquire(self) -> None:
        if (seconds := self._empty_until - asyncio.get_running_loop().time()) > 0:
            raise discord.RateLimited(seconds)
        await super().acquire()


def use_up_long_windows(client: discord.Client) -> None:
    """Lets the client make all the calls that a long rate limit allows, such as that of threads.

    With `max_ratelimit_timeout`, discord.py refuses every call of a window but the first. Without
    it, the last call would not return until the window is over.
    """
    http: Any = client.http

    def get_ratelimit(key: str) -> Ratelimit:
        if key not in http._buckets:
            http._buckets[key] = _Bucket(http.max_ratelimit_timeout)
            http._try_clear_expired_ratelimits()
        bucket: Ratelimit = http._buckets[key]
        return bucket

    http.get_ratelimit = get_ratelimit


def end_global_wait(client: discord.Client) -> None:
    """Ends the wait for a global 429, which a cancelled call would leave in force for good."""
    client.http._global_over.set()


async def registered_commands(client: discord.Client) -> list[Payload]:
    """Fetches the commands with their localisations, which `CommandTree.fetch_commands` omits."""
    path = "/applications/{application_id}/commands"
    route = Route("GET", path, application_id=client.application_id)
    found: list[Payload] = await client.http.request(route, params={"with_localizations": "true"})
    return found


async def replace_commands(client: discord.Client, commands: list[Payload]) -> None:
    """Replaces all commands. `CommandTree.sync` cannot send one that is not in the tree."""
    assert client.application_id
    http: Any = client.http
    await http.bulk_upsert_global_commands(client.application_id, commands)


async def command_payloads(tree: CommandTree[Any]) -> list[Payload]:
    """Gives the payloads that `CommandTree.sync` would send."""
    commands = tree.get_commands()
    if translator := tree.translator:
        return [await command.get_translated_payload(tree, translator) for command in commands]
    return [command.to_dict(tree) for command in commands]


def drop_unlisted_servers(client: discord.Client) -> None:
    """Has the client drop from its cache a server that removed the bot between two sessions.

    Only the new session's READY shows that, and discord.py passes its payload to no public hook.
    """
    state = client._connection
    parse_ready = state.parsers["READY"]

    def parse(ready: Any) -> None:
        listed = {int(server["id"]) for server in ready["guilds"]}
        for server in list(client.guilds):
            if server.shard_id == ready["shard"][0] and server.id not in listed:
                state._remove_guild(server)
        parse_ready(ready)

    state.parsers["READY"] = parse


async def heartbeat(client: discord.AutoShardedClient, shard_id: int) -> None:
    """Sends a shard's heartbeat ahead of its time, and waits until Discord has acknowledged it.

    discord.py sends one only every 41 s, and takes a further minute to notice a silence.
    """
    if (shard := client.get_shard(shard_id)) is None or shard.is_closed():
        raise ConnectionError
    socket = shard._parent.ws
    if keep_alive := getattr(socket, "_keep_alive", None):  # A simulated shard has none.
        acknowledged = keep_alive._last_ack
        await socket.send_heartbeat(keep_alive.beat())
        while keep_alive._last_ack == acknowledged:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def drop_latency_warnings() -> None:
    """Keeps "Can't keep up" out of the log. The monitor reports a gateway that is really late.

    discord.py notes a heartbeat's time in another thread, after sending it. An acknowledgement
    that comes sooner is measured from the heartbeat before, and so seems up to 41 s late.
    """
    logging.getLogger("discord.gateway").addFilter(_is_not_about_latency)


def _is_not_about_latency(record: logging.LogRecord) -> bool:
    return not str(record.msg).startswith("Can't keep up")
