"""Registering the slash commands with Discord, and the link that invites the bot."""

import asyncio
import logging
from typing import TYPE_CHECKING, Any

import discord
from discord.app_commands import CommandTree
from discord.http import HTTPClient, Route

from bot.admin.discord_api import NETWORK_ERRORS, PATIENCE_SECONDS
from bot.admin.problem import cause

if TYPE_CHECKING:
    from bot.app import Bot

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)

_ATTEMPTS = 3

# The fields that we set. Discord adds others, and leaves out those that are empty.
_FIELDS = {
    *("type", "name", "name_localizations", "description", "description_localizations"),
    *("contexts", "integration_types", "default_member_permissions", "nsfw"),
    *("options", "required", "autocomplete", "choices", "value", "channel_types"),
    *("min_value", "max_value", "min_length", "max_length"),
}


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


async def register(bot: "Bot") -> None:
    """Bring Discord's commands in line with the tree, and log the invite link.

    Of several processes only the one with shard 0 registers. A failure does not stop the bot:
    the commands that Discord has, and all buttons, go on working.
    """
    assert bot.application_id is not None
    if 0 in (bot.shard_ids or [0]):
        await _sync_if_changed(bot, bot.application_id)
    log.info("Invite the bot to a server: %s", invite_link(bot.application_id))


async def _sync_if_changed(bot: "Bot", application_id: int) -> None:
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                if await differences(bot.tree, bot.http, application_id):
                    log.info("Registered %d commands", len(await bot.tree.sync()))
            return
        except NETWORK_ERRORS as error:
            if attempt == _ATTEMPTS:
                log.error("Cannot register the commands (%s): restart later", cause(error))


async def differences(tree: CommandTree[Any], http: HTTPClient, application_id: int) -> list[str]:
    """The names of the commands that Discord lacks, has otherwise, or should not have."""
    # discord.py's own fetch does not ask for the localisations.
    route = Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    theirs = _by_name(await http.request(route, params={"with_localizations": "true"}))
    ours = _by_name(await _payloads(tree))
    return sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))


async def _payloads(tree: CommandTree[Any]) -> list[dict[str, Any]]:
    commands = tree.get_commands()
    if translator := tree.translator:
        return [await command.get_translated_payload(tree, translator) for command in commands]
    return [command.to_dict(tree) for command in commands]


def _by_name(commands: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {command["name"]: _comparable(command) for command in commands}


def _comparable(payload: dict[str, Any]) -> dict[str, Any]:
    """A command, option or choice, the same whether we wrote it or Discord sent it back."""
    fields = {}
    for name, value in payload.items():
        if name not in _FIELDS or value is False or value in (None, [], {}):
            continue
        if name in ("options", "choices"):
            value = [_comparable(part) for part in value]
        elif name == "default_member_permissions":
            value = int(value)
        elif isinstance(value, list):
            value = sorted(value)
        fields[name] = value
    return fields
