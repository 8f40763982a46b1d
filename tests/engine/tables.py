"""Short ways through the engine's door."""

import asyncio
from itertools import count

from sqlalchemy import func, select

from engine.club import Club
from engine.refusal import Refusal
from engine.session import commands
from engine.tables import Caller, Right
from engine.venue import Channel

# As large as Discord's, which a 32-bit column would not hold.
ANN, BOB, CEM, SERVER, CHANNEL = range(2**60, 2**60 + 5)
HERE = Channel(CHANNEL, SERVER)
REQUESTS = count(2**61)
NOW = 1.8e9
READY = commands.Act(action="ready", step=0)
TO_BE_RATED = ("b2b3", "e5e4", "b3b4", "e4e3")


def ask(user_id, venue=HERE, rights=Right.NONE):
    return Caller(user_id, next(REQUESTS), venue, rights)


async def started(tables, venue, players, *options):
    await tables.join(ask(players[0], venue), None, *options)
    return await tables.join(ask(players[1], venue), None, commands.Start())


async def under_way(tables, venue=HERE, players=(ANN, BOB), moves=()):
    view = await started(tables, venue, players, commands.SetFirst(number=0))
    for user_id in players:
        await tables.submit(ask(user_id, venue), view.id, READY)
    for step, move in enumerate(moves):
        act = commands.Act(action=move, step=step)
        await tables.submit(ask(players[step % 2], venue), view.id, act)
    return view.id


async def win(tables, winner, loser):
    table_id = await under_way(tables, players=(winner, loser), moves=TO_BE_RATED)
    return await tables.submit(ask(loser), table_id, commands.Resign())


async def lobby_in(tables, channel_id, game=None):
    return await tables.join(ask(ANN, Channel(channel_id, SERVER)), game)


def club_of(tables):
    return Club.around(tables.transactions, tables.pool)


async def race(*attempts):
    """The refusals among attempts that are made at once."""
    results = await asyncio.gather(*attempts, return_exceptions=True)
    for result in results:
        if isinstance(result, Exception) and not isinstance(result, Refusal):
            raise result
    return [result.reason for result in results if isinstance(result, Refusal)]


async def rows(database, table):
    async with database.read() as db:
        return await db.scalar(select(func.count()).select_from(table))
