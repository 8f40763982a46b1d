"""Whether the bot can keep a board in a channel. Discord sends it commands even where it cannot."""

import discord

from bot.interactions.registration import invite_link
from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens.refusals import Obstacle
from bot.screens.screen import channel_link
from engine.refusal import Refusal
from engine.tables import TableView
from engine.venue import Channel

_PERMISSIONS = {
    "view_channel": phrase("View Channel"),
    "connect": phrase("Connect"),
    "send_messages": phrase("Send Messages"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
    "attach_files": phrase("Attach Files"),
}


async def check_here(request: Request) -> None:
    """Refuses a game whose board would never appear. Only a private thread costs a call."""
    interaction = request.interaction
    if interaction.guild_id is None:
        return
    if interaction.client.get_guild(interaction.guild_id) is None:
        raise Refusal(Obstacle.NOT_IN_SERVER, link=invite_link(interaction.application_id))
    if missing := _missing_permissions(interaction):
        t = await request.translator()
        names = t(", ").join(t(_PERMISSIONS[name]) for name in missing)
        raise Refusal(Obstacle.MISSING_PERMISSIONS, missing=names)
    # The permissions do not tell whether the bot is a member of the thread.
    channel = interaction.channel
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if private and await _is_hidden(request, request.caller.venue.id):
        raise Refusal(Obstacle.NOT_IN_THREAD)


async def check_rematch(request: Request, table_id: int) -> None:
    """A rematch is played where the game was, and a tap in a DM tells nothing about that place."""
    if request.interaction.guild_id:
        await check_here(request)
        return
    view = await request.tables.view(request.caller, table_id)
    venue, delivery = view.venue, request.delivery
    if not isinstance(venue, Channel):
        return
    if await delivery.retry_if_forbidden(view.id) or (
        venue.parent_id and await _is_hidden(request, venue.id)
    ):
        raise _no_access(view)


async def why_board_is_stuck(request: Request, view: TableView) -> Refusal | None:
    """None unless Discord has forbidden the last write of the table's message in its channel."""
    if isinstance(view.venue, Channel) and await request.delivery.retry_if_forbidden(view.id):
        return _no_access(view)
    return None


async def _is_hidden(request: Request, channel_id: int) -> bool:
    request.asked_discord = True
    return await request.delivery.is_hidden(channel_id)


def _no_access(view: TableView) -> Refusal:
    return Refusal(Obstacle.NO_ACCESS, channel=channel_link(view.venue.id))


def _missing_permissions(interaction: discord.Interaction) -> list[str]:
    granted, channel = interaction.app_permissions, interaction.channel
    if granted.administrator:
        return []
    in_thread = isinstance(channel, discord.Thread)
    unneeded = {"send_messages" if in_thread else "send_messages_in_threads"}
    if not isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        unneeded.add("connect")
    return [name for name in _PERMISSIONS if name not in unneeded and not getattr(granted, name)]
