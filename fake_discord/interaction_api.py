"""The routes that an interaction's token opens: its callback, `@original` and followups."""

import time

from fake_discord import limits, payloads
from fake_discord.bodies import Body
from fake_discord.deadlines import Deadlines
from fake_discord.errors import ApiError, Code, Violation, require
from fake_discord.interaction import Callback, Interaction, InteractionKind
from fake_discord.model import Channel, Json, Message, User
from fake_discord.world import World
from fake_discord.writing import Writer, find_message

_ABOUT_A_MESSAGE = {Callback.REPLY, Callback.DEFER_REPLY, Callback.DEFER_UPDATE, Callback.UPDATE}
ALLOWED_CALLBACKS = {
    InteractionKind.COMMAND: {Callback.REPLY, Callback.DEFER_REPLY},
    InteractionKind.TAP: {*_ABOUT_A_MESSAGE, Callback.FORM},
    InteractionKind.FORM: _ABOUT_A_MESSAGE,
    InteractionKind.AUTOCOMPLETE: {Callback.CHOICES},
}


class InteractionApi:
    def __init__(
        self, world: World, writer: Writer, deadlines: Deadlines, by_token: dict[str, Interaction]
    ) -> None:
        self._world = world
        self._writer = writer
        self._deadlines = deadlines
        self._by_token = by_token

    def callback(self, body: Body, interaction_id: str, token: str) -> Json:
        interaction = self._awaiting_callback(interaction_id, token)
        number = body.json.get("type")
        require(number in ALLOWED_CALLBACKS[interaction.kind], f"callback {number} does not fit")
        callback = Callback(number)
        data = Body(body.json.get("data") or {}, body.uploads)
        message = self._carry_out(interaction, callback, data)
        interaction.record_callback(callback)
        if message:
            interaction.original_id = message.id
            if callback in (Callback.REPLY, Callback.UPDATE):
                interaction.record_answer(message)
        return self._callback_response(interaction, message)

    def followup(self, body: Body, application_id: str, token: str) -> Json:
        interaction = self._acknowledged(application_id, token)
        channel = self._channel(interaction)
        original = channel.messages.get(interaction.original_id or 0)
        if original and original.loading:
            # The first followup takes the placeholder's place, and so its visibility.
            message = self._writer.edit(original, body)
        else:
            message = self._writer.post(channel, body, _ephemeral_for(interaction, body))
        interaction.followups.append(message)
        interaction.record_answer(message)
        return payloads.message(message, self._world.bot)

    def get_by_token(self, body: Body, application_id: str, token: str, message_id: str) -> Json:
        message = self._message(self._acknowledged(application_id, token), message_id)
        return payloads.message(message, self._world.bot)

    def edit_by_token(self, body: Body, application_id: str, token: str, message_id: str) -> Json:
        interaction = self._acknowledged(application_id, token)
        message = self._message(interaction, message_id)
        if message.channel.archived and not message.ephemeral:
            raise ApiError(400, Code.THREAD_IS_ARCHIVED)
        edited = self._writer.edit(message, body)
        interaction.record_answer(edited)
        return payloads.message(edited, self._world.bot)

    def delete_by_token(self, body: Body, application_id: str, token: str, message_id: str) -> None:
        interaction = self._acknowledged(application_id, token)
        message = self._message(interaction, message_id)
        self._writer.delete(message)
        interaction.record_answer(message)

    def _carry_out(
        self, interaction: Interaction, callback: Callback, data: Body
    ) -> Message | None:
        """Does what a callback asks, and returns the message that becomes `@original`."""
        channel = self._channel(interaction)
        match callback:
            case Callback.REPLY:
                return self._writer.post(channel, data, _ephemeral_for(interaction, data))
            case Callback.DEFER_REPLY:
                return self._writer.post_placeholder(channel, _ephemeral_for(interaction, data))
            case Callback.DEFER_UPDATE:
                return interaction.message
            case Callback.UPDATE:
                tapped = interaction.message.id if interaction.message else None
                # Discord has been reported to drop the files that such an answer does not list.
                data = Body({"attachments": []} | data.json, data.uploads)
                return self._writer.edit(find_message(channel, tapped), data)
            case Callback.CHOICES:
                limits.check_choices(data.json.get("choices", ()))
                interaction.choices = data.json.get("choices", [])
                return None
            case Callback.FORM:
                return None

    def _callback_response(self, interaction: Interaction, message: Message | None) -> Json:
        summary: Json = {"id": str(interaction.id), "type": interaction.kind}
        resource: Json = {"type": interaction.callback}
        if message and interaction.callback is not Callback.DEFER_UPDATE:
            summary["response_message_id"] = str(message.id)
            summary["response_message_loading"] = message.loading
            summary["response_message_ephemeral"] = message.ephemeral
            if not message.loading:
                resource["message"] = payloads.message(message, self._world.bot)
        return {"interaction": summary, "resource": resource}

    def _awaiting_callback(self, interaction_id: str, token: str) -> Interaction:
        interaction = self._by_token.get(token)
        if interaction is None or str(interaction.id) != interaction_id:
            raise Violation(404, Code.UNKNOWN_INTERACTION)
        refusal = ApiError if interaction.disturbed or not interaction.delivered else Violation
        if interaction.callback is not None:
            raise refusal(400, Code.ALREADY_ACKNOWLEDGED)
        if time.monotonic() - interaction.sent_at > self._deadlines.acknowledge:
            raise refusal(404, Code.UNKNOWN_INTERACTION)
        return interaction

    def _acknowledged(self, application_id: str, token: str) -> Interaction:
        interaction = self._by_token.get(token)
        if interaction is None or time.monotonic() - interaction.sent_at > self._deadlines.token:
            raise Violation(401, Code.INVALID_WEBHOOK_TOKEN)
        if application_id != str(self._world.bot.id):
            raise Violation(404, Code.UNKNOWN_WEBHOOK)
        if interaction.callback is None:
            refusal = ApiError if interaction.disturbed else Violation
            raise refusal(404, Code.UNKNOWN_WEBHOOK)
        return interaction

    def _channel(self, interaction: Interaction) -> Channel:
        if interaction.channel.id not in self._world.channels:
            raise ApiError(404, Code.UNKNOWN_CHANNEL)
        return interaction.channel

    def _message(self, interaction: Interaction, message_id: str) -> Message:
        """A token reaches its original response and its own followups, and nothing else."""
        reachable = {str(m.id): m.id for m in interaction.followups}
        if original := interaction.original_id:
            reachable |= {"@original": original, str(original): original}
        return find_message(self._channel(interaction), reachable.get(message_id))


def _ephemeral_for(interaction: Interaction, body: Body) -> User | None:
    return interaction.user if (body.json.get("flags") or 0) & payloads.EPHEMERAL else None
