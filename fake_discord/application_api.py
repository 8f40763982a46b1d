"""The routes that the bot calls as it starts: who it is, its commands, emojis and gateway."""

from fake_discord import limits, payloads
from fake_discord.bodies import Body
from fake_discord.errors import ApiError, Code, Violation
from fake_discord.gateway import Gateway
from fake_discord.model import Json
from fake_discord.world import World

IDENTIFIES_PER_DAY = 1000


class ApplicationApi:
    def __init__(self, world: World, gateway: Gateway) -> None:
        self._world = world
        self._gateway = gateway

    def get_me(self, body: Body) -> Json:
        return payloads.user(self._world.bot)

    def get_application(self, body: Body) -> Json:
        return payloads.application(self._world.bot, self._world.owner, self._world.team)

    def get_gateway(self, body: Body) -> Json:
        return {
            "url": self._gateway.url,
            "shards": self._world.shard_count,
            "session_start_limit": {
                "total": IDENTIFIES_PER_DAY,
                "remaining": max(0, IDENTIFIES_PER_DAY - self._gateway.identifies),
                "reset_after": 24 * 60 * 60 * 1000,
                "max_concurrency": 1,
            },
        }

    def get_commands(self, body: Body, application_id: str) -> list[Json]:
        self._check_own(application_id)
        return self._world.commands

    def put_commands(self, body: Body, application_id: str) -> list[Json]:
        """Replaces the whole list. A command that keeps its name keeps its id."""
        self._check_own(application_id)
        limits.check_commands(body.json)
        known = {limits.command_key(command): command["id"] for command in self._world.commands}
        removed = known.keys() - set(map(limits.command_key, body.json))
        if any(kind == limits.ENTRY_POINT for kind, _ in removed):
            raise Violation(400, Code.CANNOT_REMOVE_ENTRY_POINT)
        version = {"application_id": application_id, "version": str(self._world.ids.next())}
        self._world.commands = [
            one
            | version
            | {"id": known.get(limits.command_key(one)) or str(self._world.ids.next())}
            for one in body.json
        ]
        return self._world.commands

    def list_emojis(self, body: Body, application_id: str) -> Json:
        self._check_own(application_id)
        return {"items": [payloads.emoji(*one) for one in self._world.emojis.items()]}

    def create_emoji(self, body: Body, application_id: str) -> Json:
        self._check_own(application_id)
        limits.check_emoji(body.json)
        name, emojis = body.json["name"], self._world.emojis
        if name in emojis.values():
            # No violation: another process may have uploaded it a moment ago.
            raise ApiError(400, Code.INVALID_FORM_BODY, "Invalid Form Body: the name is taken")
        emojis[emoji_id := self._world.ids.next()] = name
        return payloads.emoji(emoji_id, name)

    def _check_own(self, application_id: str) -> None:
        if application_id != str(self._world.bot.id):
            raise ApiError(403, Code.MISSING_ACCESS)
