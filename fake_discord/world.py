"""Everything that exists, and what people and admins can do to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fake_discord import limits, payloads
from fake_discord.changes import Changes
from fake_discord.errors import Code
from fake_discord.model import (
    Attachment,
    Channel,
    ChannelType,
    Guild,
    Json,
    Message,
    Role,
    Team,
    User,
)
from fake_discord.snowflakes import Snowflakes

# Fixed, so that a database written against one server is valid against the next.
BOT_ID = 1_100_000_000_000_000_000
OWNER_ID = 1_100_000_000_000_000_001


@dataclass(frozen=True, slots=True)
class Write:
    """Something the bot did that somebody can see; `message.private_to` says who."""

    action: Literal["post", "edit", "delete"]
    message: Message


class World:
    """Ids are made up unless given, so that a world can match a prefilled database."""

    def __init__(self, shard_count: int = 1) -> None:
        self.shard_count = shard_count
        self.ids = Snowflakes()
        self.changes = Changes()
        self.bot = User(BOT_ID, "geisterbot", bot=True)
        self.owner = User(OWNER_ID, "owner")  # Of the application, or of its team.
        self.team: Team | None = None
        self.users: dict[int, User] = {OWNER_ID: self.owner}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.commands: list[Json] = []
        self.emojis: dict[int, str] = {}  # The application's, with their names.
        self.too_old: dict[int, float] = {}  # By message id: the `retry_after` of its refusal.
        self.on_write: list[Callable[[Write], None]] = []
        self.on_event: list[Callable[[str, int, Json], object]] = []

    def add_user(self, name: str, *, locale: str = "en-US", id: int | None = None) -> User:
        user = User(id or self.ids.next(), name, locale)
        self.users[user.id] = user
        return user

    def move_to_team(self) -> Team:
        """Gives the application to a new team, whose owner is its only member so far."""
        self.team = Team(self.ids.next(), {self.owner: "admin"})
        return self.team

    def add_guild(
        self,
        name: str = "guild",
        *,
        shard: int = 0,
        locale: str = "en-US",
        id: int | None = None,
        has_bot: bool = True,
    ) -> Guild:
        """Without `has_bot`, only the commands are installed. A given id decides the shard."""
        guild = Guild(id or self.ids.next_on_shard(shard, self.shard_count), name, locale, has_bot)
        guild.community = locale != "en-US"
        self.guilds[guild.id] = guild
        self._announce("GUILD_CREATE", guild, payloads.guild(guild, self.bot))
        return guild

    def add_role(self, guild: Guild, name: str, *, mentionable: bool = False) -> Role:
        role = Role(self.ids.next(), name, mentionable)
        guild.roles[role.id] = role
        created = {"guild_id": str(guild.id), "role": payloads.role(role)}
        self._announce("GUILD_ROLE_CREATE", guild, created)
        return role

    def forbid_mentions(self, guild: Guild, role: Role) -> None:
        role.mentionable = False
        changed = {"guild_id": str(guild.id), "role": payloads.role(role)}
        self._announce("GUILD_ROLE_UPDATE", guild, changed)

    def delete_role(self, guild: Guild, role: Role) -> None:
        del guild.roles[role.id]
        deleted = {"guild_id": str(guild.id), "role_id": str(role.id)}
        self._announce("GUILD_ROLE_DELETE", guild, deleted)

    def add_channel(
        self, guild: Guild, name: str = "games", *, id: int | None = None, listed: bool = True
    ) -> Channel:
        """A text channel. One that is not `listed` works, but stays out of the bot's cache."""
        return self._open(Channel(id or self.ids.next(), name, guild, listed=listed))

    def add_voice_channel(self, guild: Guild, *, stage: bool = False) -> Channel:
        kind = ChannelType.STAGE if stage else ChannelType.VOICE
        return self._open(Channel(self.ids.next(), "voice", guild, type=kind))

    def add_thread(
        self, parent: Channel, name: str = "table", *, id: int | None = None, private: bool = False
    ) -> Channel:
        """The bot is not in a private one until it is mentioned there."""
        kind = ChannelType.PRIVATE_THREAD if private else ChannelType.PUBLIC_THREAD
        id = id or self.ids.next()
        return self._open(Channel(id, name, parent.guild, parent, type=kind, has_bot=not private))

    def mention_bot(self, thread: Channel) -> None:
        thread.has_bot = True
        self._announce_channel("CREATE", thread)

    def enable_activities(self) -> Json:
        """Gives the entry-point command that Discord then creates, and that no sync may omit."""
        command = {
            "id": str(self.ids.next()),
            "application_id": str(self.bot.id),
            "version": str(self.ids.next()),
            "type": limits.ENTRY_POINT,
            "name": "launch",
            "description": "Launch an activity",
            "handler": 2,
        }
        self.commands.append(command)
        return command

    def dm(self, user: User, *, id: int | None = None) -> Channel:
        """The user's DM with the bot, made on first use."""
        if user.dm is None:
            id = id or self.ids.next()
            user.dm = self._open(Channel(id, user.name, recipient=user, type=ChannelType.DM))
        return user.dm

    def add_message(
        self,
        channel: Channel,
        content: str = "",
        *,
        id: int | None = None,
        attachments: tuple[Attachment, ...] = (),
    ) -> Message:
        """A message that the bot is to have posted earlier. No hook hears of it."""
        message = Message(id or self.ids.next(), channel, content, attachments=attachments)
        channel.messages[message.id] = message
        return message

    def current(self, message: Message) -> Message | None:
        """The newest version of a message, or None once it is deleted."""
        return message.channel.messages.get(message.id)

    def close_dms(self, user: User, code: int = Code.CANNOT_MESSAGE_USER) -> None:
        """Refuses new DMs: 40003 and 20026 when the channel is opened, others when one is sent."""
        user.dm_refusal = code

    def open_dms(self, user: User) -> None:
        user.dm_refusal = None

    def age_message(self, message: Message, retry_after: float = 0.05) -> None:
        """From now on the message is too old to edit, except through an interaction."""
        self.too_old[message.id] = retry_after

    def delete_message(self, message: Message) -> None:
        """A moderator deletes it. Without the message intents the bot hears nothing."""
        message.channel.messages.pop(message.id, None)
        self.changes.notify()

    def set_archived(self, thread: Channel, archived: bool = True) -> None:
        if thread.archived != archived:
            thread.archived = archived
            self._announce_channel("UPDATE", thread)

    def delete_channel(self, channel: Channel) -> None:
        """Deletes a channel or thread. A channel's threads go with it, with no event for them."""
        if channel.guild is None:
            raise ValueError("A DM cannot be deleted")
        for doomed in [c for c in channel.guild.channels.values() if channel in (c, c.parent)]:
            del channel.guild.channels[doomed.id]
            self._erase(doomed)
        self._announce_channel("DELETE", channel)

    def add_bot(self, guild: Guild) -> None:
        guild.has_bot = True
        self._announce("GUILD_CREATE", guild, payloads.guild(guild, self.bot))

    def remove_bot(self, guild: Guild) -> None:
        """Kicks the bot. The channels remain, but refuse it with 50001."""
        self._announce("GUILD_DELETE", guild, {"id": str(guild.id)})
        guild.has_bot = False

    def delete_guild(self, guild: Guild) -> None:
        for channel in guild.channels.values():
            self._erase(channel)
        del self.guilds[guild.id]
        self.remove_bot(guild)

    def apply(self, write: Write) -> Message:
        """Makes a write of the bot's take effect."""
        message = write.message
        if write.action == "delete":
            del message.channel.messages[message.id]
        else:
            message.channel.messages[message.id] = message
        for hook in self.on_write:
            hook(write)
        self.changes.notify()
        return message

    def _open(self, channel: Channel) -> Channel:
        self.channels[channel.id] = channel
        if channel.guild:
            channel.guild.channels[channel.id] = channel
            if channel.listed:
                self._announce_channel("CREATE", channel)
        return channel

    def _erase(self, channel: Channel) -> None:
        del self.channels[channel.id]
        channel.messages.clear()

    def _announce_channel(self, change: str, channel: Channel) -> None:
        if channel.guild and channel.has_bot:
            kind = "THREAD" if channel.parent else "CHANNEL"
            self._announce(f"{kind}_{change}", channel.guild, payloads.channel(channel))

    def _announce(self, event: str, guild: Guild, data: Json) -> None:
        if guild.has_bot:
            for listener in self.on_event:
                listener(event, guild.id, data)
        self.changes.notify()
