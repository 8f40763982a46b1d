"""Keeps discord.py's list of servers true across a lost session."""

from typing import Any

import discord


def drop_unlisted_servers(client: discord.Client) -> None:
    """A sharded client would otherwise keep a server that removed the bot between two sessions.

    Only the new session's READY tells, and discord.py passes its payload to no public hook.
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
