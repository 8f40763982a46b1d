"""One soak, from the first start to the findings."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from sqlalchemy import make_url
from sqlalchemy.ext.asyncio import AsyncConnection

from benchmarks.soak import boards, leaks, quick, tournament_checks
from benchmarks.soak.hall import GAMES, Hall
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.record import Record
from benchmarks.soak.tournament_record import TournamentRecord
from engine.database.connection import Database
from engine.games.game import Pace
from engine.store import sessions
from engine.store.table import Table
from fake_discord import BotProcess, FakeDiscord

FAULTY_CALLS = 0.1
LONGEST_LIFE = 400
"""In calls to Discord, so that a slow machine gets as much done between kills as a fast one."""
KILLS_WHILE_STARTING = 0.1
KILLS_AT_A_THREAD = 0.6
"""Of those among tournaments alone. Opening a thread is in the middle of starting a round."""
WARM_UP = 600
"""In calls. Without it, a short run would see nothing but lobbies."""
SECONDS_TO_SEE_EVERYTHING = 60
"""How long play may go on after the last kill, for whatever has not been seen yet."""
SECONDS_TO_CONVERGE = 90
"""Enough for a message that has failed four times in a row, and the sweep after that."""


@dataclass(frozen=True)
class SoakReport:
    figures: dict[str, int]
    findings: dict[str, list[str]]
    """For each of the counters that must be 0, what it has counted."""


class Behind(NamedTuple):
    """What the bot has still to do for one table or tournament."""

    stale: list[str]
    stuck: list[str]


async def soak(database_url: str, kills: int, shards: int, seed: int) -> SoakReport:
    random, database = Random(seed), Database(database_url)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(database.dispose)
        discord = FakeDiscord(shard_count=shards, keep_files=False)
        await stack.enter_async_context(discord)
        hall = Hall(discord, random)
        bots = [await stack.enter_async_context(bot) for bot in _bots(discord, database_url)]
        await asyncio.gather(*(bot.connected() for bot in bots))
        discord.faults.at_random(FAULTY_CALLS, seed=seed)
        await _play_and_kill(discord, hall, bots, kills, random)
        discord.faults.clear()
        behind = await _converge(discord, database, hall)
        for bot in bots:
            await bot.kill()
        ledger = Ledger()
        async with database.read() as db:
            for record in hall.records:
                await ledger.check(db, record)
            for tournament in hall.tournaments:
                ledger.lost += await tournament_checks.lost(db, tournament)
                ledger.doubled += await tournament_checks.doubled(db, tournament)
    log = "".join(bot.log for bot in bots)
    passwords = [one for one in (discord.token, make_url(database_url).password) if one]
    in_log = leaks.in_log(log, passwords, discord.interactions)
    figures = {
        "games_finished": sum(record.result is not None for record in hall.records),
        "calls": len(discord.traffic.calls),
        "faults": discord.faults.injected.total(),
        "errors_logged": log.count(" ERROR "),
        "kills": kills,
        "acknowledged": hall.acknowledged,
        "computer_moves": ledger.computer_moves.total(),
        "claims": ledger.claims,
        "private_pictures": ledger.private_pictures,
        "rated_games": ledger.rated_games,
        "tournaments": hall.finished_tournaments,
        "rounds": sum(len({number for number, _ in one.pairings}) for one in hall.tournaments),
        "threads": sum(len(one.channel.threads) for one in hall.tournaments),
    }
    findings = {
        "lost": ledger.lost,
        "doubled": ledger.doubled,
        "stale_boards": [problem for table in behind for problem in table.stale],
        "leaks": [*hall.eavesdropper.leaks, *ledger.leaks, *in_log],
        "stuck": [problem for table in behind for problem in table.stuck],
        "unproven": _unproven(hall, ledger),
    }
    return SoakReport(figures, findings)


def _unproven(hall: Hall, ledger: Ledger) -> list[str]:
    """A check that had nothing to look at has not passed."""
    counts = {
        "no player was told their own ghosts": hall.eavesdropper.own_secrets,
        "no private picture was checked": ledger.private_pictures,
        "no win was claimed": ledger.claims,
        "no game was rated": ledger.rated_games,
        "no tournament was played to its end": hall.finished_tournaments,
        **{f"the computer never moved in {game}": ledger.computer_moves[game] for game in GAMES},
    }
    return [problem for problem, count in counts.items() if not count]


def _bots(discord: FakeDiscord, database_url: str) -> Iterator[BotProcess]:
    env = {"LOG_LEVEL": "debug", "LOG_FORMAT": "text"}
    for shard in range(discord.world.shard_count):
        yield BotProcess(
            discord,
            database_url=database_url,
            shard_ids=[shard],
            command=quick.COMMAND,
            env=env,
            connect=False,
        )


async def _play_and_kill(
    discord: FakeDiscord, hall: Hall, bots: Sequence[BotProcess], kills: int, random: Random
) -> None:
    """The games fill the rate limit, which slows tournaments, so these begin and end alone."""

    async def torment(kills: int, at_threads: float) -> None:
        left = iter(range(kills))
        await asyncio.gather(
            *(_torment(discord, bot, left, at_threads, Random(random.random())) for bot in bots)
        )

    async with asyncio.TaskGroup() as group:
        tournaments = group.create_task(hall.hold_tournaments())
        await _at_a_thread(discord, within=60)
        await torment(kills // 3, KILLS_AT_A_THREAD)
        games = group.create_task(hall.play())
        await _after_calls(discord, WARM_UP, within=60)
        await torment(kills - kills // 3, at_threads=0)
        with suppress(TimeoutError):
            await discord.until(hall.has_seen_everything, SECONDS_TO_SEE_EVERYTHING)
        games.cancel()
        with suppress(TimeoutError):
            await discord.until(hall.has_seen_endings, SECONDS_TO_SEE_EVERYTHING)
        tournaments.cancel()


async def _torment(
    discord: FakeDiscord, bot: BotProcess, kills: Iterator[int], at_threads: float, random: Random
) -> None:
    """Each process dies in its own time, so now one of them is down and now all are."""
    for _ in kills:
        if random.random() < at_threads:
            await bot.connected()
            await _at_a_thread(discord, within=8)
        elif random.random() < KILLS_WHILE_STARTING:
            await asyncio.sleep(random.uniform(0, 2))
        else:
            await bot.connected()
            await _after_calls(discord, random.randrange(LONGEST_LIFE), within=3)
            await asyncio.sleep(random.uniform(0, 0.05))
        if not bot.running:
            raise RuntimeError(f"The bot ended by itself:\n{bot.log[-4000:]}")
        await bot.kill()
        discord.gateway.identifies = 0  # Or the bot would save the day's logins by waiting.
        await bot.start(connect=False)
    await bot.connected()


async def _after_calls(discord: FakeDiscord, count: int, within: float) -> None:
    enough = len(discord.traffic.calls) + count
    with suppress(TimeoutError):
        await discord.until(lambda: len(discord.traffic.calls) >= enough, within)


async def _at_a_thread(discord: FakeDiscord, within: float) -> None:
    before = discord.traffic.limited["open_thread"]
    with suppress(TimeoutError):
        await discord.until(lambda: discord.traffic.limited["open_thread"] > before, within)


async def _converge(discord: FakeDiscord, database: Database, hall: Hall) -> list[Behind]:
    """Nobody taps any more. What is still undone once the bot has had its time?"""
    deadline = time.monotonic() + SECONDS_TO_CONVERGE
    watched: list[Record | TournamentRecord] = []
    while time.monotonic() < deadline:
        with suppress(TimeoutError):
            await discord.quiet(1.0, within=deadline - time.monotonic())
        found = await _behind(database, watched or [*hall.tournaments, *hall.records])
        if not found and not watched:
            return []
        watched = list(found)
    return list((await _behind(database, [*hall.tournaments, *hall.records])).values())


async def _behind(
    database: Database, records: Sequence[Record | TournamentRecord]
) -> dict[Record | TournamentRecord, Behind]:
    found: dict[Record | TournamentRecord, Behind] = {}
    async with database.read() as db:
        for record in records:
            if isinstance(record, Record):
                found[record] = await _table_behind(db, record)
            elif event := await tournament_checks.load(db, record):
                found[record] = Behind(
                    await tournament_checks.stale(db, record, event),
                    await tournament_checks.stuck(db, record, event),
                )
    return {record: behind for record, behind in found.items() if any(behind)}


async def _table_behind(db: AsyncConnection, record: Record) -> Behind:
    if record.id is None:  # Its lobby has never been shown. Has it been opened?
        table = await sessions.open_in(db, record.channel.id)
    else:
        table = await sessions.load(db, record.id)
    if table is None:
        return Behind([], [])
    return Behind(list(boards.stale(record, table, time.time())), list(_stuck(table)))


def _stuck(table: Table) -> Iterator[str]:
    """Left alone, the computer finishes its turn, and a live turn between people runs out."""
    session = table.session
    on_turn = [session.players[seat] for seat in session.turn.seats]
    # A tournament's clocks outlast the soak.
    timed = session.pace is Pace.LIVE and len(session.members) > 1 and not table.tournament
    if any(player.computer for player in on_turn):
        yield f"game {table.id}: the computer does not move"
    elif on_turn and timed and not session.overdue:
        yield f"game {table.id}: the deadline does not fire"
