"""What Discord can do and SimCord has no public call for."""

from simcord.backend import serializers


def locales(world):
    """A dict from a user's or server's id to the language of their Discord, to be filled in."""
    chosen = {}

    def rewrite(event, payload):
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload["locale"] = chosen.get(int(user["id"]), "en-US")
            if "guild_id" in payload:
                payload["guild_locale"] = chosen.get(int(payload["guild_id"]), "en-US")

    world.env.backend.subscribers.insert(0, rewrite)
    return chosen


def download(world, message):
    (file,) = message.attachments
    return world.env.backend.cdn.get(file.url)


async def open_thread(world, channel):
    world.env.backend.create_thread(channel.id, "a thread", world.ann.id)
    await world.env.settle()
    return channel.threads[-1]


async def remove_bot(world, *, unnoticed=False):
    """The server lives on. `unnoticed` is for a bot that is down, and is restarted next."""
    backend = world.env.backend
    world.server_without_bot = backend.guilds.pop(world.guild.id)
    if not unnoticed:
        backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
        await world.env.settle()


async def invite_bot(world, *, unnoticed=False):
    backend = world.env.backend
    guild = backend.guilds[world.guild.id] = world.server_without_bot
    if not unnoticed:
        payload = dict(serializers.guild_create_payload(backend, guild))
        del payload["unavailable"]  # Which is how Discord tells an invitation from a reconnection.
        backend.emit("GUILD_CREATE", payload)
        await world.env.settle()
