"""One soak, from the first start to the findings."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from sqlalchemy import make_url

from benchmarks.soak import alerts, leaks, outages, processes, quick, tournament_checks
from benchmarks.soak.catching_up import converge
from benchmarks.soak.downtime import Downtime
from benchmarks.soak.fairness import Deadline, Fairness
from benchmarks.soak.hall import GAMES, Hall
from benchmarks.soak.kills import Killer, after_calls, at_a_thread
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.outages import Outage
from benchmarks.soak.processes import Process
from engine.database.connection import Database
from engine.notices import NoticeKind
from fake_discord import FakeDiscord

FAULTY_CALLS = 0.1
KILLS_AT_A_THREAD = 0.6
"""Of those among tournaments alone. Opening a thread is in the middle of starting a round."""
WARM_UP = 300
"""In calls. Without it, a short run would see nothing but lobbies."""
SECONDS_TO_SEE_EVERYTHING = 360
"""How long play may go on after the last kill, for whatever has not been seen yet."""
NOTICES = {
    NoticeKind.LOBBY_LAPSED,
    NoticeKind.CHALLENGE_LAPSED,
    NoticeKind.CHECK_IN_MISSED,
    NoticeKind.FORFEIT_WON,
    NoticeKind.NO_SHOW,
    NoticeKind.TOURNAMENT_COMPLETED,
}
"""Those that every run must see."""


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
    log: str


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
        await _play_and_disrupt(discord, hall, bots, downtime, size.kills, planned, random)
        discord.faults.clear()
        behind = await converge(discord, database, hall)
        for process in bots:
            await process.bot.kill()
        fairness = Fairness(downtime, size.shards)
        ledger = Ledger(fairness)
        async with database.read() as db:
            for record in hall.records:
                await ledger.check(db, record)
            for tournament in hall.tournaments:
                ledger.lost += await tournament_checks.lost(db, tournament)
                ledger.doubled += await tournament_checks.doubled(db, tournament)
                missed = await tournament_checks.missed_check_in(db, tournament)
                fairness.check_check_in(tournament, missed)
    log = "".join(process.bot.log for process in bots)
    passwords = [one for one in (discord.token, make_url(database_url).password) if one]
    in_log = leaks.in_text("the log", log, passwords, discord.interactions)
    told = hall.admin_alerts
    in_alerts = leaks.in_text("the alerts", "\n".join(told), passwords, discord.interactions)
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
        "notices": hall.inbox.kinds.total(),
        "admin_alerts": len(told),
    }
    findings = {
        "lost": ledger.lost,
        "doubled": [*ledger.doubled, *alerts.floods(told)],
        "stale_boards": [problem for table in behind for problem in table.stale],
        "leaks": [*hall.eavesdropper.leaks, *ledger.leaks, *in_log, *in_alerts],
        "stuck": [problem for table in behind for problem in table.stuck],
        "unfair": fairness.unfair,
        "untold": [problem for table in behind for problem in table.untold],
        "unproven": _unproven(hall, ledger, figures),
    }
    return SoakReport(figures, findings, log)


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
        **{f"no notice of {kind} came": hall.inbox.kinds[kind] for kind in NOTICES},
        "no deadline was pending in an outage": figures["across_outages"] or not figures["outages"],
        "the admin was told of no crash": figures["admin_alerts"] or not figures["kills"],
    }
    return [problem for problem, count in counts.items() if not count]


async def _play_and_disrupt(
    discord: FakeDiscord,
    hall: Hall,
    bots: Sequence[Process],
    downtime: Downtime,
    kills: int,
    planned: Sequence[Outage],
    random: Random,
) -> None:
    """The games fill the rate limit, which slows tournaments, so these begin alone."""
    killer = Killer(discord, bots, Random(random.random()))
    third = sum(outage.after + outage.seconds for outage in planned[1:]) / 3
    async with asyncio.TaskGroup() as group:
        tournaments = group.create_task(hall.hold_tournaments())
        failing = group.create_task(
            outages.cause(planned, discord, bots, downtime, Random(random.random()))
        )
        await at_a_thread(discord, within=60)
        await killer.kill(kills // 3, third, KILLS_AT_A_THREAD)
        games = group.create_task(hall.play())
        await after_calls(discord, WARM_UP, within=10)
        await killer.kill(kills - kills // 3, 2 * third)
        await failing
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_SEE_EVERYTHING):
                while not (hall.has_seen_everything() and hall.inbox.kinds.keys() >= NOTICES):  # noqa: ASYNC110
                    await asyncio.sleep(1)
        games.cancel()
        tournaments.cancel()
