"""Readings of a process, and the checks without which a run's figures mean nothing."""

import math
import time
from collections.abc import Sequence
from contextlib import suppress

import psutil

from benchmarks.load.population import Delivered, GameIds
from benchmarks.load.stage import Stage
from bot.delivery.messages import Messages
from bot.delivery.sources.table_screens import Screens
from bot.screens import board
from engine.database.connection import Database
from engine.store import sessions
from engine.store.table import Table
from engine.tables.view import TableView, views_of
from fake_discord import BotProcess

MOST_SECONDS_TO_DRAIN = 45

Texts = dict[tuple[GameIds, int | None], set[str]]
"""Those that are current, for each player's DM, and with None for the game's channel."""


def cpu_seconds(process: BotProcess) -> float:
    """User and system time of all threads."""
    return sum(one.cpu_times().user + one.cpu_times().system for one in _family(process))


def rss_mb(process: BotProcess) -> float:
    return sum(one.memory_info().rss for one in _family(process)) / 1e6


def _family(process: BotProcess) -> list[psutil.Process]:
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


async def stale_once_drained(stage: Stage, database: Database, playing: Sequence[Delivered]) -> int:
    """Silence alone does not tell, as a board may be waiting for the next sweep."""
    until = time.monotonic() + MOST_SECONDS_TO_DRAIN
    while True:
        with suppress(TimeoutError):
            await stage.quiet(0.5, within=until - time.monotonic())
        stale = stale_boards(stage, await wanted_texts(database, playing))
        if not stale or time.monotonic() >= until:
            return stale


async def stored(database: Database, game: GameIds) -> Table:
    """Loading many at once would stall the fake Discord, which then sees a burst of calls."""
    async with database.read() as db:
        table = await sessions.load(db, game.id)
    assert table
    return table


async def wanted_texts(database: Database, playing: Sequence[Delivered]) -> Texts:
    """Those of the stored games. A text holds the move's number."""
    texts = {}
    for game, *_ in playing:
        table = await stored(database, game)
        views, messages = views_of(table), Messages.read(table.outbox.messages)
        desired = Screens(views).desired(messages, time.time())
        for destination, (screen, *_) in desired.messages.items():
            if screen:
                texts[game, destination.number] = {screen.text}
        for number, view in views.private.items():
            texts[game, number] |= _after_a_pick(view)
    return texts


def _after_a_pick(view: TableView) -> set[str]:
    """A player who gives up after the first of two taps leaves one of these."""
    return {board.own(view, ghost).text for ghost in {action[:2] for action in view.actions}}


def stale_boards(stage: Stage, wanted: Texts) -> int:
    return sum(stage.board(*place).content not in texts for place, texts in wanted.items())


async def require_delivered(
    stage: Stage, process: BotProcess, database: Database, playing: Sequence[Delivered]
) -> None:
    if stale := await stale_once_drained(stage, database, playing):
        raise RuntimeError(f"{stale} boards were not delivered:\n{process.log}")
    require_clean(stage, process)


def require_clean(stage: Stage, process: BotProcess) -> None:
    if stage.traffic.violations or "Traceback" in process.log:
        raise RuntimeError(f"The run had errors: {stage.traffic.violations[:3]}\n{process.log}")
