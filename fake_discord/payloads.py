"""The model in the JSON shapes that Discord sends."""

from fake_discord.model import (
    USUAL_PERMISSIONS,
    Attachment,
    Channel,
    ChannelType,
    Guild,
    Json,
    Message,
    Permission,
    Role,
    Team,
    User,
)
from fake_discord.snowflakes import created_at

EPHEMERAL = 1 << 6
LOADING = 1 << 7
LONG_AGO = "2020-01-01T00:00:00+00:00"


def user(user: User) -> Json:
    return {
        "id": str(user.id),
        "username": user.name,
        "global_name": None,
        "discriminator": "0",
        "avatar": None,
        "bot": user.bot,
    }


def member(guild: Guild, who: User) -> Json:
    permissions = USUAL_PERMISSIONS | guild.granted.get(who.id, Permission.NONE)
    return {
        "user": user(who),
        "nick": guild.nicknames.get(who.id),
        "permissions": str(permissions.value),
        "roles": [],
        "joined_at": LONG_AGO,
        "flags": 0,
    }


def role(role: Role) -> Json:
    return {"id": str(role.id), "name": role.name, "mentionable": role.mentionable}


def features(guild: Guild) -> list[str]:
    return ["COMMUNITY"] if guild.community else []


def emoji(emoji_id: int, name: str) -> Json:
    return {"id": str(emoji_id), "name": name, "require_colons": True, "available": True}


def team(team: Team, owner: User) -> Json:
    members = [
        {
            "user": user(one),
            "team_id": str(team.id),
            "membership_state": 1 if one in team.invited else 2,
            "role": role,
        }
        for one, role in team.roles.items()
    ]
    named = {"id": str(team.id), "name": "team", "icon": None}
    return named | {"owner_user_id": str(owner.id), "members": members}


def application(bot: User, owner: User, owners: Team | None) -> Json:
    """A team's application names as its owner a user who stands for the team, and takes no DM."""
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(User(owners.id, f"team{owners.id}") if owners else owner),
        "team": owners and team(owners, owner),
        "verify_key": "",
        "flags": 0,
    }


def channel(channel: Channel) -> Json:
    if channel.recipient:
        return {
            "id": str(channel.id),
            "type": channel.type,
            "recipients": [user(channel.recipient)],
        }
    common = {"id": str(channel.id), "guild_id": str(channel.guild_id), "name": channel.name}
    if channel.parent is None:
        voice = {} if channel.type is ChannelType.TEXT else {"bitrate": 64000, "user_limit": 0}
        return common | voice | {"type": channel.type, "position": 0, "permission_overwrites": []}
    return common | {
        "type": channel.type,
        "parent_id": str(channel.parent.id),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": channel.archived,
            "auto_archive_duration": 1440,
            "archive_timestamp": LONG_AGO,
        },
    }


def guild(guild: Guild, bot: User) -> Json:
    listed = [c for c in guild.channels.values() if c.listed and c.has_bot and not c.archived]
    everyone = {"id": str(guild.id), "name": "@everyone", "permissions": str(USUAL_PERMISSIONS)}
    return {
        "id": str(guild.id),
        "name": guild.name,
        "owner_id": "1",
        "preferred_locale": guild.locale,
        "member_count": 1,
        "features": features(guild),
        "roles": [everyone, *map(role, guild.roles.values())],
        "members": [member(guild, bot)],
        "channels": [channel(c) for c in listed if c.parent is None],
        "threads": [channel(c) for c in listed if c.parent is not None],
    }


def attachment(attachment: Attachment) -> Json:
    # Nothing serves this address: the bot has no reason to download its own pictures.
    url = f"http://127.0.0.1/attachments/{attachment.id}/{attachment.filename}"
    return {
        "id": str(attachment.id),
        "filename": attachment.filename,
        "description": attachment.alt_text,
        "size": attachment.size,
        "url": url,
        "proxy_url": url,
    }


def message(message: Message, author: User) -> Json:
    return {
        "id": str(message.id),
        "channel_id": str(message.channel.id),
        "type": 0,
        "author": user(author),
        "content": message.content,
        "components": message.components,
        "embeds": message.embeds,
        "attachments": [attachment(a) for a in message.attachments],
        "flags": EPHEMERAL * message.ephemeral | LOADING * message.loading,
        "timestamp": created_at(message.id).isoformat(),
        "edited_timestamp": message.edited_at and message.edited_at.isoformat(),
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }
