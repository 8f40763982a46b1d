"""The routes for channels and their messages, which the bot calls with its own token."""

import time

from fake_discord import limits, payloads
from fake_discord.bodies import Body
from fake_discord.deadlines import Deadlines
from fake_discord.errors import ApiError, Code, RateLimited, Violation
from fake_discord.model import Channel, ChannelType, Json, Message, Permission
from fake_discord.world import World
from fake_discord.writing import Writer, find_message


class ChannelApi:
    def __init__(self, world: World, writer: Writer, deadlines: Deadlines) -> None:
        self._world = world
        self._writer = writer
        self._deadlines = deadlines
        self._nonces: dict[str, tuple[float, int, Channel]] = {}

    def open_dm(self, body: Body) -> Json:
        user = self._world.users.get(int(body.json["recipient_id"]))
        if user is None:
            raise ApiError(404, Code.UNKNOWN_USER)
        if user.dm_refusal == Code.OPENING_DMS_TOO_FAST:
            raise ApiError(400, Code.OPENING_DMS_TOO_FAST)
        if user.dm_refusal == Code.FLAGGED_AS_SPAM:
            raise ApiError(403, Code.FLAGGED_AS_SPAM)
        return payloads.channel(self._world.dm(user))

    def get_channel(self, body: Body, channel_id: str) -> Json:
        return payloads.channel(self._channel(channel_id))

    def post_message(self, body: Body, channel_id: str) -> Json:
        channel = self._channel(channel_id)
        _check_may_send(channel)
        _check_may_upload(channel, body)
        message = self._already_posted(body) or self._post(channel, body)
        return payloads.message(message, self._world.bot) | {"nonce": body.json.get("nonce")}

    def list_messages(self, body: Body, channel_id: str) -> list[Json]:
        """The newest first, and as many as Discord gives by default."""
        channel = self._channel(channel_id)
        if Permission.READ_MESSAGE_HISTORY not in channel.bot_permissions:
            return []
        return [payloads.message(one, self._world.bot) for one in channel.history()[::-1][:50]]

    def get_message(self, body: Body, channel_id: str, message_id: str) -> Json:
        message = self._message(channel_id, message_id)
        _need(message.channel, Permission.READ_MESSAGE_HISTORY)
        return payloads.message(message, self._world.bot)

    def edit_message(self, body: Body, channel_id: str, message_id: str) -> Json:
        message = self._message(channel_id, message_id)
        if message.channel.archived:
            raise ApiError(400, Code.THREAD_IS_ARCHIVED)
        if message.id in self._world.too_old:
            raise RateLimited(self._world.too_old[message.id], code=Code.TOO_OLD_TO_EDIT)
        _check_may_upload(message.channel, body)
        return payloads.message(self._writer.edit(message, body), self._world.bot)

    def delete_message(self, body: Body, channel_id: str, message_id: str) -> None:
        self._writer.delete(self._message(channel_id, message_id))

    def open_thread(self, body: Body, channel_id: str, message_id: str) -> Json:
        """It takes the id of the message, which therefore has at most one."""
        message = self._message(channel_id, message_id)
        if message.channel.type is not ChannelType.TEXT:
            raise Violation(400, Code.WRONG_CHANNEL_TYPE)
        _need(message.channel, Permission.CREATE_PUBLIC_THREADS)
        _need(message.channel, Permission.READ_MESSAGE_HISTORY)
        limits.check_thread(body.json)
        if message.id in self._world.channels:
            raise ApiError(400, Code.THREAD_ALREADY_CREATED)
        thread = self._world.add_thread(message.channel, body.json["name"], id=message.id)
        thread.opened_by_bot = True
        return payloads.channel(thread)

    def edit_thread(self, body: Body, channel_id: str) -> Json:
        """Without Manage Threads, the bot may rename and archive only those that it opened."""
        thread = self._channel(channel_id)
        if not thread.opened_by_bot:
            raise ApiError(403, Code.MISSING_PERMISSIONS)
        if thread.archived and body.json.get("archived") is not False:
            raise ApiError(400, Code.THREAD_IS_ARCHIVED)
        limits.check_thread({"name": thread.name} | body.json)
        thread.name = body.json.get("name", thread.name)
        self._world.set_archived(thread, body.json.get("archived", False))
        return payloads.channel(thread)

    def add_thread_member(self, body: Body, channel_id: str, user_id: str) -> None:
        thread = self._channel(channel_id)
        if thread.parent is None:
            raise Violation(400, Code.WRONG_CHANNEL_TYPE)
        _need(thread, Permission.SEND_MESSAGES_IN_THREADS)
        if thread.archived:
            raise ApiError(400, Code.THREAD_IS_ARCHIVED)
        if int(user_id) not in self._world.users:
            raise ApiError(404, Code.UNKNOWN_USER)
        thread.members.add(int(user_id))

    def _post(self, channel: Channel, body: Body) -> Message:
        nonce = body.json.get("nonce")
        limits.check_nonce(nonce)
        message = self._writer.post(channel, body)
        self._world.set_archived(channel, False)
        if nonce is not None:
            self._nonces[str(nonce)] = (time.monotonic(), message.id, channel)
        return message

    def _already_posted(self, body: Body) -> Message | None:
        """The message with this nonce: in any channel, and even if it has since been deleted."""
        earlier = self._nonces.get(str(body.json.get("nonce")))
        if earlier is None or not body.json.get("enforce_nonce"):
            return None
        posted_at, message_id, channel = earlier
        if time.monotonic() - posted_at > self._deadlines.nonce:
            return None
        return channel.messages.get(message_id) or Message(message_id, channel)

    def _channel(self, channel_id: str) -> Channel:
        channel = self._world.channels.get(int(channel_id))
        if channel is None:
            raise ApiError(404, Code.UNKNOWN_CHANNEL)
        if not channel.admits_bot:
            raise ApiError(403, Code.MISSING_ACCESS)
        return channel

    def _message(self, channel_id: str, message_id: str) -> Message:
        message = find_message(self._channel(channel_id), int(message_id))
        if message.ephemeral:
            raise ApiError(404, Code.UNKNOWN_MESSAGE)
        return message


def _check_may_send(channel: Channel) -> None:
    refusal = channel.recipient.dm_refusal if channel.recipient else None
    if refusal and refusal not in (Code.OPENING_DMS_TOO_FAST, Code.FLAGGED_AS_SPAM):
        raise ApiError(403, refusal, "Cannot send messages to this user")
    in_thread = channel.parent is not None
    _need(channel, Permission.SEND_MESSAGES_IN_THREADS if in_thread else Permission.SEND_MESSAGES)


def _check_may_upload(channel: Channel, body: Body) -> None:
    if body.uploads:
        _need(channel, Permission.ATTACH_FILES)
    if body.json.get("embeds"):
        _need(channel, Permission.EMBED_LINKS)


def _need(channel: Channel, permission: Permission) -> None:
    if permission not in channel.bot_permissions:
        raise ApiError(403, Code.MISSING_PERMISSIONS)
