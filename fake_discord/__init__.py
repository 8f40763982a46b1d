"""A Discord on 127.0.0.1, against which the real bot runs as a subprocess.

    async with FakeDiscord() as discord:
        channel = discord.world.add_channel(discord.world.add_guild())
        alice = discord.world.add_user("alice")
        async with BotProcess(discord, database_url="sqlite:////tmp/games.db"):
            reply = await discord.slash(alice, channel, "join").answered()
            lobby = await discord.until(lambda: channel.last_message)
            await discord.tap(alice, lobby, "Leave").answered()
        assert not discord.traffic.violations

It follows Discord's documentation and has never been compared with Discord itself. Where the
documentation is silent it takes the reading that is harder on the bot.
"""

from fake_discord.faults import Fault, Hold
from fake_discord.interaction import Callback, Interaction
from fake_discord.model import Attachment, Button, Channel, Guild, Message, Permission, Role, User
from fake_discord.process import BotProcess
from fake_discord.server import FakeDiscord
from fake_discord.traffic import Call
from fake_discord.world import World, Write

__all__ = [
    "Attachment",
    "BotProcess",
    "Button",
    "Call",
    "Callback",
    "Channel",
    "FakeDiscord",
    "Fault",
    "Guild",
    "Hold",
    "Interaction",
    "Message",
    "Permission",
    "Role",
    "User",
    "World",
    "Write",
]
