"""A Discord on 127.0.0.1, against which the real bot runs as a subprocess.

    async with LoopbackDiscord() as discord:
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

from benchmarks.loopback.faults import Fault, Hold
from benchmarks.loopback.interaction import Callback, Interaction
from benchmarks.loopback.model import Attachment, Button, Channel, Guild, Message, Permission, User
from benchmarks.loopback.process import BotProcess
from benchmarks.loopback.server import LoopbackDiscord
from benchmarks.loopback.traffic import Call
from benchmarks.loopback.world import World, Write

__all__ = [
    "Attachment",
    "BotProcess",
    "Button",
    "Call",
    "Callback",
    "Channel",
    "Fault",
    "Guild",
    "Hold",
    "Interaction",
    "LoopbackDiscord",
    "Message",
    "Permission",
    "User",
    "World",
    "Write",
]
