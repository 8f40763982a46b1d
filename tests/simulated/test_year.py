"""A year on a small server, in which only the history of its games may grow.

The test plays on three days of the year. With `YEAR_VISITS=52` it plays every week, and with `-s`
it prints the sizes.
"""

import gc
import os
from collections import Counter
from functools import reduce
from itertools import pairwise
from operator import and_
from types import FunctionType, ModuleType

from bot.settings import Settings
from engine.database.backup import log_of
from engine.database.schema import metadata
from engine.session.clock import DAY
from tests import en
from tests.simulated.club.steps import admin, outplay, resign, start, take_two_turns
from tests.simulated.learning.solving import solve_todays
from tests.simulated.night.club import forget
from tests.simulated.test_month import offering

VISITS = int(os.environ.get("YEAR_VISITS", "3"))
HISTORY = {"games", "players", "log", "rated_games", "computer_games", "attempts"}
HISTORY |= {"tournaments", "entrants", "organisers", "tournament_games"}
OWNERS, CONTAINERS = {"bot", "engine", "discord"}, {"builtins", "collections", "functools"}
# The bot keeps at most 1,000 idle quotas and 1,000 tables' versions, and discord.py 128 DMs. It
# drops a thread when Discord archives that for being idle, which SimCord never does.
LIMITED = {"Quotas", "Quota", "Pacer", "AutoShardedConnectionState", "DMChannel", "User"}
LIMITED |= {"Guild", "Thread", "ThreadMember", "Versions"}


def rows(world):
    """Counts all but history, and the bot's running times, which have a test of their own."""
    counted = {name: name for name in metadata.tables.keys() - HISTORY - {"uptime"}}
    counted["lobbies"] = "games WHERE NOT started"
    return Counter({k: world.query(f"SELECT count(*) FROM {v}")[0] for k, v in counted.items()})


def memory(bot):
    """Counts the references that the bot's objects and discord.py's hold, by holding class."""
    held, seen, waiting = Counter(), {id(bot)}, [(bot, "Bot")]
    while waiting:
        holder, name = waiting.pop()
        for one in gc.get_referents(holder):
            held[name] += 1
            package = type(one).__module__.partition(".")[0]
            is_code = isinstance(one, type | ModuleType | FunctionType)
            if package in OWNERS | CONTAINERS and not is_code and id(one) not in seen:
                seen.add(id(one))
                waiting.append((one, type(one).__name__ if package in OWNERS else name))
    return held


async def a_day_of_play(world, dora, number):
    ann, bob, cem = world.ann, world.bob, world.cem
    await outplay(ann, bob)
    await solve_todays(world, cem)
    for command in ("join", "computer", "start"):
        await cem.slash(command)
    await resign(cem)

    # Someone passes by, leaves a daily game half played, and is forgotten.
    visitor = world.player(f"visitor{number}")
    await start([ann, visitor])
    await take_two_turns(ann, visitor)
    await forget(visitor)

    await dora.slash("tournament create", name="Cup")
    for player in (ann, bob, cem):
        await player.tap(offering(en.ENTER, player.sees()), en.ENTER)
    await dora.tap(offering(en.START, dora.sees()), en.START)

    # A stranger is challenged and never answers, and the tournament's games are never set up.
    await cem.slash("challenge", player=world.player(f"stranger{number}").member)


async def test_a_year_leaves_the_database_the_backups_and_memory_bounded(world):
    dora, counts = admin(world), []
    copies = Settings(database_url=str(world.bot.database.url)).copies
    for number in range(VISITS):
        await a_day_of_play(world, dora, number)
        for days in (365 / VISITS - 7, *[1] * 7):
            await world.wait(days * DAY)
        counts.append(rows(world) + memory(world.bot))
        file, log = copies.file.stat().st_size, log_of(copies.file).stat().st_size
        backups = sum(copy.stat().st_size for copy in copies.folder.iterdir())
        print(f"{file=} {log=} {backups=} references={memory(world.bot).total()}")
        assert len(copies.daily()) == 7
        assert backups <= 7 * (file + log)
        assert log < 8 * 2**20

    assert world.query("SELECT id FROM games WHERE ended_at IS NULL") == []
    assert len(world.query("SELECT id FROM games WHERE rated")) == 2 * VISITS
    growth = [later - earlier for earlier, later in pairwise(counts)]
    assert reduce(and_, growth).keys() - LIMITED == set()
