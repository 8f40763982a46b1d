"""The simulated server: its channel, its members, and the bot."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from sqlalchemy import URL

from bot.app import create_bot
from bot.demo import internals
from bot.demo.internals import Place
from bot.settings import Settings
from engine.database.url import normalise_url
from engine.games.chance import Chance

LOOPBACK = "127.0.0.1"
NAMES = ("Ann", "Bob", "Cem", "Dana", "Emi", "Finn")
CLOSED_DMS = "Cem"
ADMIN = "Finn"
ENTRANTS = ("Ann", "Bob", "Dana")


class DemoServer:
    def __init__(self, env: simcord.Env) -> None:
        self.env = env
        self.guild = guild = env.create_guild("Haunted Castle")
        self.channel = guild.create_text_channel("games")
        self.cup = guild.create_text_channel("cup")
        admin = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
        self.members = {
            name: guild.add_member(env.create_user(name), roles=[admin] if name == ADMIN else [])
            for name in NAMES
        }
        self.visitors: list[simcord.UserHandle] = []
        """Those who have taken the shortcut to the web board."""
        closed = self.members[CLOSED_DMS].user.dm_channel
        env.inject_error(
            "POST", f"/channels/{closed.id}/messages", status=403, code=50007, times=None
        )

    async def offer_tournament(self) -> None:
        """Sets up a round robin of three in a channel of its own, ready for a tap on Start."""
        create = {"name": "Demo Cup", "format": "round-robin"}
        await self.members[ADMIN].slash(self.cup, "tournament create", **create)
        for name in ENTRANTS:
            card = next(one for one in self.cup.history() if not one.flags.ephemeral)
            await self.members[name].click(card, label="Enter")

    def places(self) -> list[Place]:
        """Lists who can be viewed where. A thread is offered for those who play in it."""
        places = []
        for name, member in self.members.items():
            note = " (DMs closed)" if name == CLOSED_DMS else ""
            places.append(Place(f"{name} in #{self.channel.name}{note}", member, self.channel))
            if name != CLOSED_DMS:
                places.append(Place(f"{name}'s DM", member.user, member.user.dm_channel))
        places.append(Place(f"{ADMIN} in #{self.cup.name}", self.members[ADMIN], self.cup))
        places += (
            Place(f"{name} in the thread {thread.name}", member, thread)
            for thread in (*self.channel.threads, *self.cup.threads)
            for name, member in self.members.items()
            # A player who has turned alerts off is named, but not added.
            if name in str(thread.name) or member.id in internals.thread_members(self.env, thread)
        )
        return [*places, *(Place(f"{one.name}'s DM", one, one.dm_channel) for one in self.visitors)]

    def with_names(self, text: str) -> str:
        """Spells out the mentions of members and channels."""
        for name, member in self.members.items():
            text = text.replace(f"<@{member.id}>", f"@{name}")
        for channel in (self.channel, self.cup, *self.channel.threads, *self.cup.threads):
            text = text.replace(f"<#{channel.id}>", f"#{channel.name}")
        return text


@asynccontextmanager
async def simulated(
    chance: Chance | None = None, *, web: bool = False
) -> AsyncIterator[DemoServer]:
    with TemporaryDirectory(prefix="geisterbot-demo-") as folder:
        bot = create_bot(_settings(Path(folder), web), chance)
        try:
            async with internals.running(bot, "geisterbot") as env:
                # SimCord waits for the sockets of a server that the bot starts, so restart it here.
                if bot.web:
                    await bot.web.stop()
                    await bot.web.start()
                server = DemoServer(env)
                await env.settle()
                yield server
        finally:
            await bot.close()


def _settings(folder: Path, web: bool) -> Settings:
    """Gives the default settings. `model_construct` reads neither the environment nor `.env`."""
    url = URL.create("sqlite", database=str(folder / "demo.db")).render_as_string()
    settings = Settings.model_construct(database_url=normalise_url(url))
    if not web:
        return settings
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    return settings.model_copy(update={"web_url": f"http://{LOOPBACK}:{port}", "web_port": port})
