"""What a released bot leaves behind when it is killed in the middle of several games.

`python -m tests.loopback.released.capture VERSION FOLDER` runs the release that is checked out in
FOLDER, and keeps its database and Discord's messages, once for each scene that is not there yet.
Never change an older capture.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fake_discord import Attachment, BotProcess, FakeDiscord, Message, Permission
from tests import en

FOLDER = Path(__file__).parent
CHANNELS = ("setup", "geister", "wood", "voted", "finished", "cup")
PEOPLE = ("ann", "bob", "cem", "dora", "emi", "finn", "gus", "hana")


class Club:
    """One server, whose ids are the same in every run."""

    def __init__(self, discord):
        self.discord, world = discord, discord.world
        guild = world.add_guild(id=1)
        self.channels = {n: world.add_channel(guild, id=i) for i, n in enumerate(CHANNELS, 10)}
        self.people = {n: world.add_user(n, id=i) for i, n in enumerate(PEOPLE, 20)}
        for user in self.people.values():
            world.dm(user, id=user.id + 10)

    async def say(self, name, channel, command, /, **options):
        asked = self.discord.slash(self.people[name], self.channels[channel], command, **options)
        return await asked.answered(30)

    async def tap(self, name, message, label):
        await self.discord.tap(self.people[name], message, label).acknowledged(30)

    def dm(self, name):
        return self.people[name].dm.last_message

    def board(self, channel):
        return next((one for one in self.channels[channel].history() if one.attachments), None)

    def card(self):
        return next((one for one in self.channels["cup"].history() if "🏆" in one.content), None)

    async def start(self, channel, game, names):
        for name in names:
            await self.say(name, channel, "join", game=game)
        await self.say(names[0], channel, "option first", player=self.people[names[0]])
        await self.say(names[0], channel, "start")
        await self.discord.quiet(0.5)

    def restore(self, version, file):
        """Puts a capture's database and messages in place."""
        with closing(sqlite3.connect(file)) as database:
            database.executescript((FOLDER / version / "database.sql").read_text())
        world = self.discord.world
        for kept in json.loads((FOLDER / version / "messages.json").read_text()):
            if kept["channel"] not in world.channels:
                world.add_thread(world.channels[kept["parent"]], id=kept["channel"])
            channel = world.channels[kept["channel"]]
            files = tuple(Attachment(one, "board.png") for one in kept["files"])
            message = Message(kept["id"], channel, kept["text"], tuple(kept["rows"]), (), files)
            channel.messages[message.id] = message


def ghost_on(board, square):
    """Its button's label, which is the square in version 1.0 and a letter since."""
    return next(one.label for one in board.buttons if one.custom_id.endswith(f":pick:{square}"))


async def play_until_killed(club, bot):
    discord = club.discord
    await club.start("finished", "geister", ["ann", "bob"])
    await club.tap("bob", await club.say("bob", "finished", "resign"), en.YES_RESIGN)
    await club.start("setup", "geister", ["cem", "dora"])
    await club.start("wood", "geisterwaeldchen", ["ann", "emi"])
    await club.start("voted", "geisterwaeldchen", ["ann", "bob", "cem"])
    for name in ("ann", "bob"):
        await club.say(name, "voted", "abort")
    await club.tap("cem", await club.say("cem", "voted", "resign"), en.YES_RESIGN)
    await club.start("geister", "geister", ["ann", "bob"])
    await club.say("ann", "geister", "setup", good="b2 c1 d1 e1")
    await club.say("bob", "geister", "setup", good="b6 c6 d6 e6")
    await discord.quiet(0.5)
    await club.tap("ann", club.dm("ann"), ghost_on(club.dm("ann"), "b2"))
    # The kill comes while the move's edit of the channel's board is on its way.
    hold = discord.faults.hold("PATCH", f"/channels/{club.channels['geister'].id}/messages/*")
    await club.tap("ann", club.dm("ann"), en.LEFT)
    await hold.arrived()
    await discord.until(lambda: "a2" in club.dm("bob").content)
    await bot.kill()


async def hold_a_club_night(club, bot):
    """Leaves a game on the clock, a challenge, and a tournament in its first round."""
    discord, people = club.discord, club.people
    await club.say("ann", "geister", "join")
    await club.say("ann", "geister", "option clock", minutes=5, increment=2)
    await club.say("ann", "geister", "option rated", enabled=False)
    await club.say("bob", "geister", "settings", text_board=True, confirm="captures")
    await club.start("geister", "geister", ["ann", "bob"])
    await club.say("ann", "geister", "setup", good="b2 c1 d1 e1")
    await club.say("bob", "geister", "setup", good="b6 c6 d6 e6")
    await club.say("cem", "setup", "challenge", player=people["dora"])
    club.channels["cup"].guild.granted[people["emi"].id] = Permission.MANAGE_EVENTS
    await club.say("emi", "cup", "tournament create", name="Cup", format="round-robin")
    for name in ("finn", "gus", "hana"):
        await club.tap(name, await discord.until(club.card), en.ENTER)
    await club.tap("emi", club.card(), en.START)
    await discord.until(lambda: "discord.com/channels" in club.card().content)
    await discord.quiet(0.5)
    hold = discord.faults.hold("PATCH", f"/channels/{club.channels['geister'].id}/messages/*")
    await club.say("ann", "geister", "move", move="b2a2")
    await hold.arrived()
    await bot.kill()


def keep(club, file, folder):
    folder.mkdir()
    with closing(sqlite3.connect(file)) as database:
        (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n")
    messages = [
        {
            "id": message.id,
            "channel": channel.id,
            "parent": channel.parent and channel.parent.id,
            "text": message.content,
            "rows": message.components,
            "files": [one.id for one in message.attachments],
        }
        for channel in club.discord.world.channels.values()
        for message in channel.history()
    ]
    lines = ",\n".join(json.dumps(one, ensure_ascii=False) for one in messages)
    (folder / "messages.json").write_text(f"[\n{lines}\n]\n")


async def capture(scene, folder, checkout):
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "geisterbot.db")
        async with FakeDiscord() as discord:
            club, url = Club(discord), f"sqlite:///{file}"
            async with BotProcess(discord, database_url=url, env={"PYTHONPATH": checkout}) as bot:
                await scene(club, bot)
            keep(club, file, folder)


if __name__ == "__main__":
    version, checkout = sys.argv[1:]
    for scene, name in ((play_until_killed, version), (hold_a_club_night, f"{version}/club_night")):
        if not (FOLDER / name).exists():
            asyncio.run(capture(scene, FOLDER / name, checkout))
