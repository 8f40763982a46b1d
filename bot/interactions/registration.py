"""Registering the slash commands with Discord, and the link that invites the bot."""

import asyncio
import logging
from typing import Any

import discord
from discord.app_commands import CommandTree, TranslationContextTypes, Translator, locale_str
from discord.app_commands import TranslationContextLocation as Location

from bot import discord_internals
from bot.delivery.transport import FAILURES, redacted
from bot.locales import translator

logger = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
)

_ATTEMPTS = 3
_TOO_MANY_REQUESTS = 429
_SECONDS_PER_ATTEMPT = 20
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)

# The fields that we set. Discord adds others, and leaves out those that are empty.
_FIELDS = {
    *("type", "name", "name_localizations", "description", "description_localizations"),
    *("contexts", "integration_types", "default_member_permissions", "nsfw"),
    *("options", "required", "autocomplete", "choices", "value", "channel_types"),
    *("min_value", "max_value", "min_length", "max_length"),
}


class Descriptions(Translator):
    """Translates what Discord shows about the commands, but not their names."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: TranslationContextTypes
    ) -> str | None:
        if context.location in _NAMES:
            return None
        text = translator(None, locale.value).lookup(string.message)
        return None if text == string.message else text


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


async def register(tree: CommandTree[Any]) -> None:
    """Brings Discord's commands in line with the tree, and logs the invite link.

    Of several processes only the one with shard 0 registers. A failure does not stop the bot:
    the commands that Discord has, and all buttons, go on working.
    """
    client = tree.client
    assert client.application_id is not None
    if 0 in (client.shard_ids or [0]):
        await _sync_if_changed(tree)
    logger.info("Invite the bot to a server: %s", invite_link(client.application_id))


async def _sync_if_changed(tree: CommandTree[Any]) -> None:
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            async with asyncio.timeout(_SECONDS_PER_ATTEMPT):
                await _sync(tree)
            return
        except FAILURES as error:
            if reason := _lasting_refusal(error):
                logger.error(
                    "Discord refuses the commands (%s): update geisterbot, or report this line",
                    reason,
                )
                return
            if attempt == _ATTEMPTS:
                logger.error("Cannot register the commands (%s): restart later", redacted(error))


async def _sync(tree: CommandTree[Any]) -> None:
    theirs = await discord_internals.registered_commands(tree.client)
    ours = await discord_internals.command_payloads(tree)
    if _differing(ours, theirs):
        # The list replaces all, and Discord refuses one without an Activity's entry point (50240).
        kept = [command for command in theirs if not _is_ours_to_manage(command)]
        await discord_internals.replace_commands(tree.client, ours + kept)
        logger.info("Registered %d commands", len(ours))


def _lasting_refusal(error: Exception) -> str | None:
    """Gives Discord's own words, which name the faulty field, or None if a retry may succeed."""
    if not isinstance(error, discord.HTTPException):
        return None
    if error.status >= 500 or error.status == _TOO_MANY_REQUESTS:
        return None
    return "; ".join([redacted(error), *error.text.splitlines()])


async def differences(tree: CommandTree[Any], client: discord.Client) -> list[str]:
    """Names the slash commands that Discord lacks, has in another form, or should not have."""
    theirs = await discord_internals.registered_commands(client)
    return _differing(await discord_internals.command_payloads(tree), theirs)


def _differing(ours: list[dict[str, Any]], theirs: list[dict[str, Any]]) -> list[str]:
    wanted, found = _by_name(ours), _by_name(theirs)
    return sorted(name for name in wanted | found if wanted.get(name) != found.get(name))


def _is_ours_to_manage(command: dict[str, Any]) -> bool:
    """The bot has only slash commands, so any other kind was put there by someone else."""
    return discord.AppCommandType.chat_input.value == int(command.get("type", 1))


def _by_name(commands: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {one["name"]: _comparable(one) for one in commands if _is_ours_to_manage(one)}


def _comparable(payload: dict[str, Any]) -> dict[str, Any]:
    """Normalises a command, option or choice, so that ours equals what Discord sends back."""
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
