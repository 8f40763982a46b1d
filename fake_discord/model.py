"""The things that exist on Discord: users, guilds, channels and messages."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum, IntFlag
from typing import Any, Literal

Json = dict[str, Any]


class Permission(IntFlag):
    NONE = 0
    ADMINISTRATOR = 1 << 3
    MANAGE_GUILD = 1 << 5
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MENTION_EVERYONE = 1 << 17
    CONNECT = 1 << 20
    MANAGE_EVENTS = 1 << 33
    CREATE_PUBLIC_THREADS = 1 << 35
    SEND_MESSAGES_IN_THREADS = 1 << 38
    CREATE_EVENTS = 1 << 44


INVITED_PERMISSIONS = Permission(309237746688)  # What the invite link asks for.
USUAL_PERMISSIONS = INVITED_PERMISSIONS | Permission.CONNECT  # What every member starts with.


class ChannelType(IntEnum):
    TEXT = 0
    DM = 1
    VOICE = 2
    PUBLIC_THREAD = 11
    PRIVATE_THREAD = 12
    STAGE = 13


@dataclass(slots=True, eq=False)
class User:
    id: int
    name: str
    locale: str = "en-US"
    bot: bool = False
    dm: Channel | None = field(default=None, repr=False)
    dm_refusal: int | None = None  # The error code with which their DMs are closed.


@dataclass(slots=True, eq=False)
class Team:
    """The people who own an application together."""

    id: int
    roles: dict[User, Literal["admin", "developer", "read_only"]]
    invited: set[User] = field(default_factory=set)  # Those of them who have not accepted yet.


@dataclass(slots=True, eq=False)
class Role:
    id: int
    name: str
    mentionable: bool


@dataclass(slots=True, eq=False)
class Guild:
    """A server. Every user is a member; the two tables, by user id, hold the exceptions."""

    id: int
    name: str
    locale: str = "en-US"  # Only a Community server can choose another.
    has_bot: bool = True
    roles: dict[int, Role] = field(default_factory=dict)
    nicknames: dict[int, str] = field(default_factory=dict)
    granted: dict[int, Permission] = field(default_factory=dict)
    channels: dict[int, Channel] = field(default_factory=dict, repr=False)
    community: bool = False


@dataclass(slots=True, eq=False)
class Channel:
    """A text or voice channel, a thread (it has a parent) or a DM (it has a recipient)."""

    id: int
    name: str
    guild: Guild | None = None
    parent: Channel | None = None
    recipient: User | None = None
    archived: bool = False
    listed: bool = True  # Whether the bot hears of it when it connects.
    denied: Permission = Permission.NONE  # Taken from the bot here, and in the threads below.
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    type: ChannelType = ChannelType.TEXT
    has_bot: bool = True  # False for a private thread that the bot is not in.
    opened_by_bot: bool = False  # It may then rename and archive the thread.
    members: set[int] = field(default_factory=set)  # The users who were added to the thread.

    @property
    def guild_id(self) -> int | None:
        return self.guild.id if self.guild else None

    @property
    def bot_permissions(self) -> Permission:
        inherited = self.parent.bot_permissions if self.parent else USUAL_PERMISSIONS
        return inherited & ~self.denied

    @property
    def admits_bot(self) -> bool:
        """Of these conditions, an interaction's `app_permissions` show only the permissions."""
        needed = Permission.VIEW_CHANNEL
        if self.type in (ChannelType.VOICE, ChannelType.STAGE):
            needed |= Permission.CONNECT
        in_guild = self.guild is None or self.guild.has_bot
        return in_guild and self.has_bot and needed in self.bot_permissions

    @property
    def threads(self) -> list[Channel]:
        return [c for c in self.guild.channels.values() if c.parent is self] if self.guild else []

    @property
    def last_message(self) -> Message | None:
        """The newest message that is not ephemeral."""
        return next((m for m in reversed(self.messages.values()) if not m.ephemeral), None)

    def history(self, viewer: User | None = None) -> list[Message]:
        """Oldest first: the lasting messages, and the ephemeral ones of `viewer`."""
        return [
            message
            for message in self.messages.values()
            if not message.ephemeral or (viewer and message.visible_to(viewer))
        ]


@dataclass(frozen=True, slots=True)
class Attachment:
    id: int
    filename: str
    alt_text: str | None = None
    size: int = 0
    digest: str = ""  # SHA-256, in hex.
    data: bytes | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Button:
    label: str | None
    custom_id: str | None
    disabled: bool
    emoji: str | None


@dataclass(frozen=True, slots=True)
class Message:
    """One version of a message by the bot. An edit makes a new one, so a kept one goes stale."""

    id: int
    channel: Channel = field(repr=False)
    content: str = ""
    components: tuple[Json, ...] = ()
    embeds: tuple[Json, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    allowed_mentions: Json | None = None  # As given with the latest write.
    ephemeral_for: User | None = None
    loading: bool = False  # The "thinking" placeholder of a deferred answer.
    edited_at: datetime | None = None

    @property
    def ephemeral(self) -> bool:
        return self.ephemeral_for is not None

    @property
    def private_to(self) -> User | None:
        """The only person who sees this, or None if the whole channel does."""
        return self.ephemeral_for or self.channel.recipient

    def visible_to(self, user: User) -> bool:
        return self.private_to in (None, user)

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(
                part.get("label"),
                part.get("custom_id"),
                part.get("disabled", False),
                (part.get("emoji") or {}).get("name"),
            )
            for row in self.components
            for part in row["components"]
            if part["type"] == 2
        ]

    @property
    def menu(self) -> list[str]:
        """The values of its menu's entries."""
        parts = (part for row in self.components for part in row["components"])
        return [entry["value"] for part in parts for entry in part.get("options", ())]

    def button(self, label: str) -> Button:
        """The first button with exactly this label."""
        for button in self.buttons:
            if button.label == label:
                return button
        raise LookupError(f"No button {label!r} among {[b.label for b in self.buttons]}")

    @property
    def pinged(self) -> set[int]:
        """The users whom the content mentions and `allowed_mentions` lets through."""
        return self._notified("users", r"<@!?(\d+)>")

    @property
    def pinged_roles(self) -> set[int]:
        """A role that allows no mentions is notified only by a bot that may mention everyone."""
        roles = self.channel.guild.roles if self.channel.guild else {}
        named = self._notified("roles", r"<@&(\d+)>")
        if Permission.MENTION_EVERYONE in self.channel.bot_permissions:
            return named
        return {one for one in named if one not in roles or roles[one].mentionable}

    @property
    def garbled_links(self) -> list[str]:
        """The texts of masked links in which an emoji or a backslash would show raw markdown."""
        texts = re.findall(r"(?<!\\)\[([^\n\[]*)\]\(<?https?:", self.content)
        return [one for one in texts if "\\" in one or "So" in map(unicodedata.category, one)]

    @property
    def pings_everyone(self) -> bool:
        rules = self.allowed_mentions
        allowed = rules is None or "everyone" in rules.get("parse", ())
        return allowed and ("@everyone" in self.content or "@here" in self.content)

    def _notified(self, kind: str, mention: str) -> set[int]:
        mentioned = set(map(int, re.findall(mention, self.content)))
        if self.allowed_mentions is None or kind in self.allowed_mentions.get("parse", ()):
            return mentioned
        return mentioned & set(map(int, self.allowed_mentions.get(kind, ())))
