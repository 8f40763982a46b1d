"""How a request's body becomes a message, whichever route it came by."""

import hashlib
from dataclasses import replace
from datetime import UTC, datetime

from fake_discord import limits
from fake_discord.bodies import Body, Upload
from fake_discord.errors import ApiError, Code
from fake_discord.model import Attachment, Channel, Message, User
from fake_discord.world import World, Write


class Writer:
    def __init__(self, world: World, *, keep_files: bool) -> None:
        self._world = world
        self._keep_files = keep_files

    def post(self, channel: Channel, body: Body, ephemeral_for: User | None = None) -> Message:
        blank = Message(self._world.ids.next(), channel, ephemeral_for=ephemeral_for)
        return self._world.apply(Write("post", self._filled(blank, body)))

    def post_placeholder(self, channel: Channel, ephemeral_for: User | None) -> Message:
        thinking = Message(self._world.ids.next(), channel, ephemeral_for=ephemeral_for)
        return self._world.apply(Write("post", replace(thinking, loading=True)))

    def edit(self, message: Message, body: Body) -> Message:
        """Changes the fields that the body names. Who may see the message never changes."""
        edited = replace(message, loading=False, edited_at=datetime.now(UTC))
        return self._world.apply(Write("edit", self._filled(edited, body)))

    def delete(self, message: Message) -> None:
        self._world.apply(Write("delete", message))

    def _filled(self, message: Message, body: Body) -> Message:
        fields = body.json
        filled = replace(
            message,
            content=fields.get("content", message.content) or "",
            components=tuple(fields.get("components", message.components) or ()),
            embeds=tuple(fields.get("embeds", message.embeds) or ()),
            attachments=self._attachments(message, body),
            allowed_mentions=fields.get("allowed_mentions"),
        )
        limits.check_message(filled)
        self._check_emojis(filled)
        return filled

    def _check_emojis(self, message: Message) -> None:
        for number, row in enumerate(message.components):
            for place, part in enumerate(row["components"]):
                emoji_id = (part.get("emoji") or {}).get("id")
                if emoji_id and int(emoji_id) not in self._world.emojis:
                    # No violation: an admin may have deleted it.
                    error = ApiError(400, Code.INVALID_FORM_BODY, "Invalid emoji")
                    error.field = "components", number, "components", place, "emoji", "id"
                    raise error

    def _attachments(self, message: Message, body: Body) -> tuple[Attachment, ...]:
        """The files that stay (all, unless `attachments` lists some), then the uploads."""
        listed = {str(entry["id"]): entry for entry in body.json.get("attachments") or ()}
        kept = message.attachments
        if "attachments" in body.json:
            kept = tuple(old for old in kept if str(old.id) in listed)
        if listed.keys() - body.uploads.keys() - {str(old.id) for old in kept}:
            # No violation: another edit may have replaced the file a moment ago.
            raise ApiError(400, Code.INVALID_FORM_BODY, "Attachment data not found")
        return kept + tuple(
            self._store(upload, listed.get(number, {}).get("description"))
            for number, upload in body.uploads.items()
        )

    def _store(self, upload: Upload, alt_text: str | None) -> Attachment:
        return Attachment(
            id=self._world.ids.next(),
            filename=upload.filename,
            alt_text=alt_text,
            size=len(upload.data),
            digest=hashlib.sha256(upload.data).hexdigest(),
            data=upload.data if self._keep_files else None,
        )


def find_message(channel: Channel, message_id: int | None) -> Message:
    if message_id is None or message_id not in channel.messages:
        raise ApiError(404, Code.UNKNOWN_MESSAGE)
    return channel.messages[message_id]
