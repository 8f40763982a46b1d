"""Members, threads and a tournament, as someone in the channel finds them."""

import re
from typing import NamedTuple

import discord

from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import admin, resign
from tests.simulated.world import Player

NAMES = ("emi", "finn", "gus", "hana", "ida")


def members(world, count):
    return [world.ann, world.bob, world.cem, *map(world.player, NAMES[: count - 3])]


def latest(world, sentence, channel=None):
    return next(one for one in reversed(world.public(channel)) if says(one, sentence))


def told(world, sentence, channel=None):
    """How many of the channel's messages have this sentence, but for Discord's own."""
    return sum(says(one, sentence) and not one.is_system() for one in world.public(channel))


def thread(world, thread_id):
    return next(one for one in world.channel.threads if one.id == int(thread_id))


async def new_table(world, player, **options):
    """Gives the thread to which the answer links."""
    answer = await player.tap(await player.slash("join", **options), en.NEW_TABLE)
    return thread(world, re.search(r"<#(\d+)>", answer.content)[1])


def channel_denying(world, whom, *permissions):
    denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
    return world.guild.create_text_channel("limited", overwrites={whom: denied})


async def delete_channel(world, channel):
    world.env.backend.delete_channel(channel.id)
    await world.env.settle()


async def forget(player):
    await player.tap(await player.slash_in_dm("forget"), en.YES_FORGET_ME)


async def ban(moderator, player):
    question = await moderator.slash("moderate ban", player=player.member)
    return await moderator.tap(question, en.YES_BAN)


async def void(world, moderator, index=0):
    """Counts from the latest of the games that are offered."""
    offered = await moderator.member.autocomplete(world.channel, "moderate void", "game", "")
    question = await moderator.slash("moderate void", game=offered[index]["value"])
    return await moderator.tap(question, en.YES_VOID_IT)


async def ratings(player, channel=None, **options):
    """The leaderboard: each name with its rating, and the games won, drawn and lost."""
    text = (await player.slash("leaderboard", channel, **options)).content
    return {
        who: (int(n), games) for who, n, games in re.findall(r"(\w+) \*\*(\d+)\*\* · (\S+)", text)
    }


class NightGame(NamedTuple):
    first: Player
    second: Player
    thread: object

    @property
    def players(self):
        return self.first, self.second


class Cup:
    """A tournament in the world's channel, whose organiser does not play."""

    def __init__(self, world, entrants):
        self.world, self.organiser = world, admin(world)
        self.players = members(world, entrants)

    @property
    def card(self):
        (card,) = (one for one in self.world.public() if one.content.startswith("## 🏆"))
        return card

    @property
    def games(self):
        """Those of the present round that have a link and no result."""
        named = {player.name: player for player in self.players}
        linked = re.findall(r"(\w+) – (\w+) · \S+/(\d+)\)$", self.card.content, re.MULTILINE)
        return [NightGame(named[a], named[b], thread(self.world, at)) for a, b, at in linked]

    @property
    def bye(self):
        return next((p for p in self.players if f"{p.name} has a bye" in self.card.content), None)

    async def open(self, name="Cup", **options):
        await self.organiser.slash("tournament create", name=name, **options)
        for player in self.players:
            await player.tap(self.card, en.ENTER)

    async def start(self, **options):
        await self.open(**options)
        await self.organiser.tap(self.card, en.START)
        for player in self.players if options.get("pace") == "live" else ():
            await player.tap(self.card, en.CHECK_IN)

    async def finish_round(self):
        """Whoever entered first wins."""
        for game in self.games:
            await resign(max(game.players, key=self.players.index), game.thread)

    async def withdraw(self, player):
        await player.tap(await player.tap(self.card, en.WITHDRAW), "Yes, withdraw")

    async def points(self):
        """By name, from the first place down. Whoever has withdrawn is struck through."""
        text = (await self.organiser.slash("tournament standings")).content
        rows = re.findall(r"^(?:`..`|[🥇🥈🥉]) (.+) \*\*([\d.]+)\*\*", text, re.MULTILINE)
        return {name: float(points) for name, points in rows}
