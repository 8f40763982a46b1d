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

from benchmarks.soak import boards, leaks, outages, processes, quick, tournament_checks
from benchmarks.soak.downtime import Downtime
from benchmarks.soak.fairness import Deadline, Fairness
from benchmarks.soak.hall import GAMES, Hall
from benchmarks.soak.kills import Killer, after_calls, at_a_thread
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.outages import Outage
from benchmarks.soak.processes import Process
from benchmarks.soak.record import Record
from benchmarks.soak.tournament_record import TournamentRecord
from engine.database.connection import Database
from engine.games.game import Pace
from engine.store import sessions
from engine.store.table import Table
from fake_discord import FakeDiscord

FAULTY_CALLS = 0.1
KILLS_AT_A_THREAD = 0.6
"""Of those among tournaments alone. Opening a thread is in the middle of starting a round."""
WARM_UP = 300
"""In calls. Without it, a short run would see nothing but lobbies."""
SECONDS_TO_SEE_EVERYTHING = 120
"""How long play may go on after the last kill, for whatever has not been seen yet."""
SECONDS_TO_CONVERGE = 90
"""Enough for a message that has failed four times in a row, and the sweep after that."""


class Size(NamedTuple):
    kills: int
    outages: int
    shards: int
    games: int
    """At a time, beside the tournaments and the rare kinds."""


@dataclass(frozen=True)
class SoakReport:
    figures: dict[str, int]
    findings: dict[str, list[str]]
    """For each of the counters that must be 0, what it has counted."""


class Behind(NamedTuple):
    """What the bot has still to do for one table or tournament."""

    stale: list[str]
    stuck: list[str]


async def soak(database_url: str, size: Size, seed: int) -> SoakReport:
    quick.shorten_deadlines()
    random, database = Random(seed), Database(database_url)
    planned = outages.plan(size.outages, seed)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(database.dispose)
        discord = FakeDiscord(shard_count=size.shards, keep_files=False)
        await stack.enter_async_context(discord)
        hall, downtime = Hall(discord, size.games, random), Downtime(discord)
        stack.callback(asyncio.create_task(downtime.watch()).cancel)
        bots = [
            await stack.enter_async_context(processes.started(discord, database_url, shard))
            for shard in range(size.shards)
        ]
        await asyncio.gather(*(bot.connected() for bot in bots))
        discord.faults.at_random(FAULTY_CALLS, seed=seed)
        await _play_and_disrupt(discord, hall, bots, size.kills, planned, random)
        discord.faults.clear()
        behind = await _converge(discord, database, hall)
        for process in bots:
            await process.bot.kill()
        fairness = Fairness(downtime, size.shards)
        ledger = Ledger(fairness)
        async with database.read() as db:
            for tournament in hall.tournaments:
                await tournament_checks.add_games_without_threads(db, tournament)
            for record in hall.records:
                await ledger.check(db, record)
            for tournament in hall.tournaments:
                ledger.lost += await tournament_checks.lost(db, tournament)
                ledger.doubled += await tournament_checks.doubled(db, tournament)
                missed = await tournament_checks.missed_check_in(db, tournament)
                fairness.check_check_in(tournament, missed)
    log = "".join(process.bot.log for process in bots)
    passwords = [one for one in (discord.token, make_url(database_url).password) if one]
    in_log = leaks.in_log(log, passwords, discord.interactions)
    figures = {
        "games_finished": sum(record.result is not None for record in hall.records),
        "calls": len(discord.traffic.calls),
        "faults": discord.faults.injected.total(),
        "errors_logged": log.count(" ERROR "),
        "kills": size.kills,
        "outages": len(planned),
        "long_outages": sum(outage.is_long for outage in planned),
        "acknowledged": hall.acknowledged,
        "computer_moves": ledger.computer_moves.total(),
        "claims": ledger.claims,
        "private_pictures": ledger.private_pictures,
        "rated_games": ledger.rated_games,
        "tournaments": hall.finished_tournaments,
        "rounds": sum(len({number for number, _ in one.pairings}) for one in hall.tournaments),
        "threads": sum(len(one.channel.threads) for one in hall.tournaments),
        "page_moves": ledger.page_moves,
        "dropped_sockets": sum(record.dropped_sockets for record in hall.records),
        "flags_fallen": fairness.judged[Deadline.CLOCK],
        "deadlines": fairness.judged.total(),
        "across_outages": fairness.across_outages,
    }
    findings = {
        "lost": ledger.lost,
        "doubled": ledger.doubled,
        "stale_boards": [problem for table in behind for problem in table.stale],
        "leaks": [*hall.eavesdropper.leaks, *ledger.leaks, *in_log],
        "stuck": [problem for table in behind for problem in table.stuck],
        "unfair": fairness.unfair,
        "unproven": _unproven(hall, ledger, figures),
    }
    return SoakReport(figures, findings)


def _unproven(hall: Hall, ledger: Ledger, figures: dict[str, int]) -> list[str]:
    """A check that had nothing to look at has not passed."""
    counts = {
        "no player was told their own ghosts": hall.eavesdropper.own_secrets,
        "no private picture was checked": ledger.private_pictures,
        "no win was claimed": ledger.claims,
        "no game was rated": ledger.rated_games,
        "no tournament was played to its end": hall.finished_tournaments,
        **{f"the computer never moved in {game}": ledger.computer_moves[game] for game in GAMES},
        "nobody moved on a page": ledger.page_moves,
        "no socket was dropped": figures["dropped_sockets"],
        **{f"no {kind} ran out": ledger.fairness.judged[kind] for kind in Deadline},
        "no deadline was pending in an outage": figures["across_outages"] or not figures["outages"],
    }
    return [problem for problem, count in counts.items() if not count]


async def _play_and_disrupt(
    discord: FakeDiscord,
    hall: Hall,
    bots: Sequence[Process],
    kills: int,
    planned: Sequence[Outage],
    random: Random,
) -> None:
    """The games fill the rate limit, which slows tournaments, so these begin alone."""
    killer = Killer(discord, bots, Random(random.random()))
    third = sum(outage.after + outage.seconds for outage in planned[1:]) / 3
    async with asyncio.TaskGroup() as group:
        tournaments = group.create_task(hall.hold_tournaments())
        failing = group.create_task(outages.cause(planned, discord, bots, Random(random.random())))
        await at_a_thread(discord, within=60)
        await killer.kill(kills // 3, third, KILLS_AT_A_THREAD)
        games = group.create_task(hall.play())
        await after_calls(discord, WARM_UP, within=10)
        await killer.kill(kills - kills // 3, 2 * third)
        await failing
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_SEE_EVERYTHING):
                while not hall.has_seen_everything():  # noqa: ASYNC110
                    await asyncio.sleep(1)
        games.cancel()
        tournaments.cancel()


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
    """Left alone, the computer finishes its turn, a lobby lapses, and a live turn runs out."""
    session = table.session
    on_turn = [session.players[seat] for seat in session.turn.seats]
    timed = session.pace is Pace.LIVE and len(session.members) > 1
    if any(player.computer for player in on_turn):
        yield f"game {table.id}: the computer does not move"
    elif not session.started and session.ended_at is None:
        yield f"game {table.id}: the lobby does not lapse"
    elif on_turn and timed and not session.overdue:
        yield f"game {table.id}: the deadline does not fire"
