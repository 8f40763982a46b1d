"""What the bot and the caller may do in a channel. Discord sends commands from anywhere."""

from collections.abc import Iterable

import discord

from bot.interactions.registration import invite_link
from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens.refusals import Obstacle
from bot.screens.screen import channel_link
from engine.refusal import Refusal
from engine.tables import Tables, TableView
from engine.venue import Channel

_LABELS = {
    "view_channel": phrase("View Channel"),
    "connect": phrase("Connect"),
    "send_messages": phrase("Send Messages"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
    "attach_files": phrase("Attach Files"),
    "read_message_history": phrase("Read Message History"),
    "create_public_threads": phrase("Create Public Threads"),
}
_FOR_THREADS = (
    "send_messages",
    "read_message_history",
    "create_public_threads",
    "send_messages_in_threads",
)
_FOR_PUZZLES = "view_channel", "send_messages", "attach_files"


async def check_here(request: Request) -> None:
    """Refuses a game whose board would never appear. Only a private thread costs a call."""
    interaction = request.interaction
    if interaction.guild_id is None:
        return
    if interaction.client.get_guild(interaction.guild_id) is None:
        raise Refusal(Obstacle.NOT_IN_SERVER, link=invite_link(interaction.application_id))
    if missing := _missing(request, interaction.app_permissions, _for_a_board(interaction)):
        raise Refusal(Obstacle.MISSING_PERMISSIONS, missing=missing)
    # The permissions do not tell whether the bot is a member of the thread.
    channel = interaction.channel
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if private and await request.is_hidden(request.caller.venue.id):
        raise Refusal(Obstacle.NOT_IN_THREAD)


def can_have_threads(request: Request) -> bool:
    """Whether the caller is in a text channel, or in one of its threads."""
    channel = request.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return isinstance(parent, discord.TextChannel)


async def check_threads(request: Request) -> None:
    await check_here(request)
    if obstacle := _why_no_threads(request):
        raise obstacle


def why_no_thread_from_here(request: Request) -> Refusal | None:
    """Gives the reason why a message here can have no thread, if any. Threads do not nest."""
    if isinstance(request.interaction.channel, discord.Thread):
        return Refusal(Obstacle.NO_THREADS_HERE)
    return _why_no_threads(request)


async def check_may_post(request: Request) -> None:
    """Refuses to post for a member who may not write here themselves."""
    await check_here(request)
    own = request.interaction.permissions
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    if not (own.send_messages_in_threads if in_thread else own.send_messages):
        raise Refusal(Obstacle.MAY_NOT_POST)


def check_puzzle_channel(request: Request, channel_id: int) -> None:
    """Refuses a channel where the daily post would fail, since nobody would hear of that later."""
    guild = request.interaction.guild
    if guild is None or (channel := guild.get_channel(channel_id)) is None:
        return
    if missing := _missing(request, channel.permissions_for(guild.me), _FOR_PUZZLES):
        raise Refusal(Obstacle.NO_PUZZLES_THERE, missing=missing)


def check_role(request: Request, role: discord.Role | None) -> None:
    """Refuses a role whose mention would notify nobody. None stands for one that is deleted."""
    if role is None:
        raise Refusal(Obstacle.ROLE_GONE)
    own = request.interaction.app_permissions
    if not (role.mentionable or own.mention_everyone or own.administrator):
        raise Refusal(Obstacle.ROLE_NOT_NOTIFIED)


async def check_rematch(request: Request, tables: Tables, table_id: int) -> None:
    """Checks the place where the game was, of which a tap in a DM tells nothing."""
    if request.interaction.guild_id:
        await check_here(request)
        return
    view = await tables.view(request.caller, table_id)
    venue = view.venue
    in_others_thread = isinstance(venue, Channel) and venue.parent_id and not venue.own
    if await request.is_stuck(view) or (in_others_thread and await request.is_hidden(venue.id)):
        raise no_access(view)


async def check_challenge(request: Request, tables: Tables, table_id: int) -> None:
    """Checks the place where the challenge was issued, of which a tap in a DM tells nothing."""
    if request.interaction.guild_id:
        await check_here(request)
        return
    venue = (await tables.view(request.caller, table_id)).venue
    if isinstance(venue, Channel) and await request.is_hidden(venue.nearest_id):
        raise Refusal(Obstacle.NO_ACCESS, channel=channel_link(venue.nearest_id))


def no_access(view: TableView) -> Refusal:
    return Refusal(Obstacle.NO_ACCESS, channel=channel_link(view.venue.id))


def can_see(interaction: discord.Interaction, venue: Channel) -> bool:
    """Whether the caller can read a venue. What is unknown or a private thread counts as hidden."""
    channel_id = venue.parent_id if venue.own and venue.parent_id else venue.id
    if channel_id == interaction.channel_id:
        return True
    channel = interaction.guild.get_channel_or_thread(channel_id) if interaction.guild else None
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return channel is not None and not private and can_read(interaction.user, channel)


def can_read(member: discord.User | discord.Member, channel: object) -> bool:
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if isinstance(channel, discord.abc.GuildChannel) and isinstance(member, discord.Member):
        return channel.permissions_for(member).view_channel
    return False


def _why_no_threads(request: Request) -> Refusal | None:
    if not can_have_threads(request):
        return Refusal(Obstacle.NO_THREADS_HERE)
    if missing := _missing(request, request.interaction.app_permissions, _FOR_THREADS):
        return Refusal(Obstacle.NO_THREAD_PERMISSIONS, missing=missing)
    return None


def _for_a_board(interaction: discord.Interaction) -> list[str]:
    channel = interaction.channel
    voice = ["connect"] if isinstance(channel, discord.VoiceChannel | discord.StageChannel) else []
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    return ["view_channel", *voice, send, "attach_files"]


def _missing(request: Request, granted: discord.Permissions, needed: Iterable[str]) -> str:
    """Lists the permissions that are needed and not granted, in the caller's language."""
    names = [name for name in needed if not (granted.administrator or getattr(granted, name))]
    return request.t(", ").join(request.t(_LABELS[name]) for name in names)
