"""Short ways to a finished game, and a look into the database."""

from copy import copy
from itertools import cycle

import discord
from sqlalchemy import MetaData, select

from engine.database.connection import maintenance_engine
from tests import en
from tests.simulated.world import buttons

GOOD = ("b1 b2 c1 c2", "b5 b6 c5 c6")
ESCAPE = ("b2b3", "e5e4", "b3b4", "e4e3", "b4b5", "e3e2", "b5a5", "e2f2", "a5a6")


async def seat(players, game="geister", channel=None):
    """The first of them begins."""
    for player in players:
        await player.slash("join", channel, game=game)
    await players[0].slash("option first", channel, player=players[0].member)


async def start(players, game="geister", channel=None):
    await seat(players, game, channel)
    await players[0].slash("start", channel)


async def resign(player, channel=None):
    await player.tap(await player.slash("resign", channel), en.YES_RESIGN)


async def beat(winner, loser, channel=None):
    """The shortest game of Geister that has a result."""
    await start([winner, loser], channel=channel)
    await resign(loser, channel)


async def take_two_turns(first, second, channel=None):
    """From the set-up on. After that, a result is rated."""
    for player, good in zip((first, second), GOOD, strict=True):
        await player.slash("setup", channel, good=good)
    for player, one in zip(cycle((first, second)), ESCAPE[:4]):
        await player.slash("move", channel, move=one)


async def outplay(winner, loser, channel=None):
    """The shortest game of Geister that is rated."""
    await start([winner, loser], channel=channel)
    await take_two_turns(winner, loser, channel)
    await resign(loser, channel)


async def move(world, moves):
    for index, one in enumerate(moves):
        await (world.ann, world.bob)[index % 2].slash("move", move=one)


async def walk_out_of_the_wood(world, players, first_turns=(), children=("red", "blue")):
    """Two children reach the goal together. Gives the board after each tap.

    A turn is the face of the die and the choices that follow it.
    """
    leader, follower = children
    walkers = [leader] * 4 + [follower] * 4 + [leader] * 10
    turns = [*first_turns, *((3, f"move {child}") for child in walkers)]
    boards = [world.board()]
    for player, (face, *choices) in zip(cycle(players), turns):
        world.die.faces.append(face)
        for action in ("roll", *choices):
            # A choice that has only one outcome is not offered.
            for button in buttons(boards[-1]):
                if button.custom_id.endswith(f":act:{action}"):
                    await player.tap(boards[-1], custom_id=button.custom_id)
                    boards.append(world.board())
    return boards


def admin(world):
    rights = discord.Permissions(manage_guild=True, manage_events=True)
    role = world.guild.create_role("admins", permissions=rights)
    player = world.player("dora")
    world.env.backend.add_member_role(world.guild.id, player.id, role.id)
    return player


def elsewhere(world, *players):
    """A channel of another server, and the same people as its members."""
    guild = world.env.create_guild("Elsewhere")
    visitors = [copy(player) for player in players]
    for visitor in visitors:
        visitor.member = guild.add_member(visitor.user)
    return guild.create_text_channel("games"), *visitors


async def stored(database_url):
    """Every row of every table that the database has, as text, by table."""
    found = MetaData()
    async with maintenance_engine(database_url).connect() as db:
        await db.run_sync(found.reflect)
        return {
            name: [repr(tuple(row)) for row in await db.execute(select(table))]
            for name, table in found.tables.items()
            if name != "uptime"  # It changes as time passes, and holds only times.
        }


async def tables_naming(database_url, *ids):
    tables = await stored(database_url)
    return {name for name, rows in tables.items() if any(str(one) in str(rows) for one in ids)}
