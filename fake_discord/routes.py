"""Which handler answers which path."""

from collections.abc import Callable
from dataclasses import dataclass

from fake_discord.application_api import ApplicationApi
from fake_discord.bodies import Body
from fake_discord.channel_api import ChannelApi
from fake_discord.errors import Code, Violation
from fake_discord.interaction_api import InteractionApi

API_BASE = "/api/v10"


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    handler: Callable[..., object]  # Takes the body, and the path's fields by name.

    @property
    def kind(self) -> str:
        return self.handler.__name__

    @property
    def limited(self) -> bool:
        """Routes with an interaction's token need no other, and are free of the global limit."""
        return "{token}" not in self.path


def routes(app: ApplicationApi, channels: ChannelApi, interactions: InteractionApi) -> list[Route]:
    commands = "/applications/{application_id}/commands"
    emojis = "/applications/{application_id}/emojis"
    channel = r"/channels/{channel_id:\d+}"
    message = channel + r"/messages/{message_id:\d+}"
    webhook = "/webhooks/{application_id}/{token}"
    return [
        Route("GET", "/users/@me", app.get_me),
        Route("GET", "/oauth2/applications/@me", app.get_application),
        Route("GET", "/applications/@me", app.get_application),
        Route("GET", "/gateway/bot", app.get_gateway),
        Route("GET", commands, app.get_commands),
        Route("PUT", commands, app.put_commands),
        Route("GET", emojis, app.list_emojis),
        Route("POST", emojis, app.create_emoji),
        Route("POST", "/users/@me/channels", channels.open_dm),
        Route("GET", channel, channels.get_channel),
        Route("PATCH", channel, channels.edit_thread),
        Route("PUT", channel + r"/thread-members/{user_id:\d+}", channels.add_thread_member),
        Route("POST", channel + "/messages", channels.post_message),
        Route("GET", channel + "/messages", channels.list_messages),
        Route("GET", message, channels.get_message),
        Route("PATCH", message, channels.edit_message),
        Route("DELETE", message, channels.delete_message),
        Route("POST", message + "/threads", channels.open_thread),
        Route("POST", "/interactions/{interaction_id}/{token}/callback", interactions.callback),
        Route("POST", webhook, interactions.followup),
        Route("GET", webhook + "/messages/{message_id}", interactions.get_by_token),
        Route("PATCH", webhook + "/messages/{message_id}", interactions.edit_by_token),
        Route("DELETE", webhook + "/messages/{message_id}", interactions.delete_by_token),
        Route("*", "/{path:.*}", unknown),
    ]


def unknown(body: Body, path: str) -> None:
    raise Violation(404, Code.GENERAL, "404: Not Found")
