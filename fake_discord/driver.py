"""What users do. Nothing here waits, so any number of actions can race."""

import secrets

from fake_discord import limits, payloads
from fake_discord.gateway import Gateway
from fake_discord.interaction import Interaction, InteractionKind
from fake_discord.model import Channel, Json, Message, Role, User
from fake_discord.world import World

OptionValue = str | int | bool | float | User | Channel | Role
OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, Channel: 7, Role: 8, float: 10}


class Driver:
    def __init__(self, world: World, gateway: Gateway) -> None:
        self.world = world
        self.gateway = gateway
        self.interactions: dict[str, Interaction] = {}  # By token.

    def slash(
        self, user: User, channel: Channel, command: str, /, **options: OptionValue
    ) -> Interaction:
        """Runs a command, as in `slash(alice, channel, "option disclose", enabled=True)`."""
        self.world.set_archived(channel, False)
        data = self._command_data(channel, command, options)
        return self._begin(InteractionKind.COMMAND, user, channel, data)

    def offered_in(self, channel: Channel) -> set[str]:
        """The names of the commands that Discord's apps list there."""
        context = 1 if channel.recipient else 0
        commands = self.world.commands
        return {one["name"] for one in commands if context in (one.get("contexts") or [context])}

    def autocomplete(
        self, user: User, channel: Channel, command: str, focused: str, /, **options: OptionValue
    ) -> Interaction:
        """Asks for suggestions for the option `focused`, which is empty unless it is given."""
        data = self._command_data(channel, command, {focused: ""} | options, focused)
        return self._begin(InteractionKind.AUTOCOMPLETE, user, channel, data)

    def tap(
        self, user: User, message: Message, label: str = "", *, custom_id: str | None = None
    ) -> Interaction:
        """Taps the enabled button with this label, or sends any `custom_id` at all.

        The bot is shown `message` as given, even if it has been edited or deleted since.
        """
        if not message.visible_to(user):
            raise ValueError(f"{user.name} cannot see this message")
        if custom_id is None:
            button = message.button(label)
            if button.disabled or button.custom_id is None:
                raise ValueError(f"The button {label!r} is disabled or a link")
            custom_id = button.custom_id
        data = {"component_type": limits.BUTTON, "custom_id": custom_id}
        return self._begin(InteractionKind.TAP, user, message.channel, data, message)

    def choose(self, user: User, message: Message, value: str) -> Interaction:
        """Chooses an entry of the message's menu."""
        data = {"component_type": limits.STRING_SELECT, "custom_id": "menu", "values": [value]}
        return self._begin(InteractionKind.TAP, user, message.channel, data, message)

    def submit(self, user: User, message: Message, custom_id: str, text: str) -> Interaction:
        """Sends a form of one field, which a tap on the message has opened."""
        field = {"type": limits.TEXT_INPUT, "id": 2, "custom_id": "text", "value": text}
        labelled = {"type": limits.LABEL, "id": 1, "component": field}
        data = {"custom_id": custom_id, "components": [labelled]}
        return self._begin(InteractionKind.FORM, user, message.channel, data, message)

    def redeliver(self, interaction: Interaction) -> None:
        """Sends the same interaction once more, as overlapping sessions would."""
        interaction.disturbed = True
        self._deliver(interaction)

    def _begin(
        self,
        kind: InteractionKind,
        user: User,
        channel: Channel,
        data: Json,
        message: Message | None = None,
    ) -> Interaction:
        token = secrets.token_urlsafe(150)  # About as long as Discord's, which the bot must store.
        interaction = Interaction(self.world.ids.next(), kind, user, channel, data, message, token)
        self.interactions[token] = interaction
        self._deliver(interaction)
        return interaction

    def _deliver(self, interaction: Interaction) -> None:
        guild_id, event = interaction.channel.guild_id, self._event(interaction)
        interaction.delivered |= self.gateway.dispatch("INTERACTION_CREATE", guild_id, event)

    def _event(self, interaction: Interaction) -> Json:
        channel = interaction.channel
        event = {
            "id": str(interaction.id),
            "application_id": str(self.world.bot.id),
            "type": interaction.kind,
            "token": interaction.token,
            "version": 1,
            "data": interaction.data,
            "channel_id": str(channel.id),
            "channel": payloads.channel(channel),
            "locale": interaction.user.locale,
            "app_permissions": str(channel.bot_permissions.value),
            "attachment_size_limit": limits.MAX_FILE_BYTES,
        }
        if interaction.message:
            event["message"] = payloads.message(interaction.message, self.world.bot)
        return event | _origin(interaction.user, channel)

    def _command_data(
        self, channel: Channel, command: str, values: dict[str, OptionValue], focused: str = ""
    ) -> Json:
        name, *path = command.removeprefix("/").split()
        options = [_option(key, value, key == focused) for key, value in values.items()]
        for kind, part in zip((limits.SUBCOMMAND, limits.GROUP), reversed(path), strict=False):
            options = [{"type": kind, "name": part, "options": options}]
        command_id = next((c["id"] for c in self.world.commands if c["name"] == name), "1")
        data: Json = {"id": command_id, "type": 1, "name": name, "options": options}
        if users := [value for value in values.values() if isinstance(value, User)]:
            data["resolved"] = _resolved(channel, users)
        if roles := {str(v.id): payloads.role(v) for v in values.values() if isinstance(v, Role)}:
            data["resolved"] = data.get("resolved", {}) | {"roles": roles}
        if chosen := [value for value in values.values() if isinstance(value, Channel)]:
            channels = {str(v.id): payloads.channel(v) | {"permissions": "0"} for v in chosen}
            data["resolved"] = data.get("resolved", {}) | {"channels": channels}
        return data


def _origin(user: User, channel: Channel) -> Json:
    guild = channel.guild
    if guild is None:
        owners = {"0": "0"}
        return {"context": 1, "user": payloads.user(user), "authorizing_integration_owners": owners}
    return {
        "context": 0,
        "member": payloads.member(guild, user),
        "authorizing_integration_owners": {"0": str(guild.id)},
        "guild_id": str(guild.id),
        "guild": {
            "id": str(guild.id),
            "locale": guild.locale,
            "features": payloads.features(guild),
        },
        "guild_locale": guild.locale,
    }


def _option(name: str, value: OptionValue, focused: bool) -> Json:
    sent = str(value.id) if isinstance(value, User | Channel | Role) else value
    kind = next(OPTION_TYPES[base] for base in type(value).__mro__ if base in OPTION_TYPES)
    option = {"name": name, "type": kind, "value": sent}
    return option | {"focused": True} if focused else option


def _resolved(channel: Channel, users: list[User]) -> Json:
    resolved = {"users": {str(user.id): payloads.user(user) for user in users}}
    if channel.guild:
        resolved["members"] = {str(user.id): payloads.member(channel.guild, user) for user in users}
    return resolved
