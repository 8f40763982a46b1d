"""The bot comes back after two days, in which every daily game's deadline has passed.

Two live games are behind them all: one with a board that was missed, and one with a deadline.
"""

import asyncio
import time
from dataclasses import replace
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.load.population import Delivered, GameIds, delivered
from benchmarks.load.scale import Figures
from benchmarks.load.stage import Stage
from benchmarks.scale.scene import own_games, scene
from benchmarks.scale.size import Size
from bot.delivery.messages import CHANNEL, Messages
from engine.database.schema import games
from engine.games.game import Pace
from engine.session.clock import DAY, HOUR, MINUTE, TIME_CONTROLS
from fake_discord import Write

_DOWN_FOR = 2 * DAY


async def measure(file: Path, size: Size) -> Figures:
    missed, timed, *others = own_games(2 + size.deadlines)
    stopped = time.time() - _DOWN_FOR
    waiting = [
        with_missed_board(live(missed, time.time())),
        live(timed, stopped - MINUTE),
        *(daily(one, stopped - 22 * HOUR) for one in others),
    ]
    written: dict[int, float] = {}

    def note(write: Write) -> None:
        written.setdefault(write.message.channel.id, time.monotonic())

    def listen(stage: Stage) -> None:
        stage.world.on_write.append(note)

    async with scene(file, waiting, down_for=_DOWN_FOR, before_start=listen) as here:
        async with here.bystander.playing():
            await asyncio.sleep(size.seconds)
        now, launched = time.monotonic(), here.process.started_at
        async with here.database.read() as db:
            due = await db.scalar(select(func.count()).where(games.c.timer_at <= time.time()))
        return await here.bystander.figures("deadlines") | {
            "deadlines_missed_board_s": written.get(missed.channel_id, now) - launched,
            "deadlines_live_timer_s": written.get(timed.channel_id, now) - launched,
            "deadlines_still_due": due or 0,
        }


def daily(game: GameIds, at: float) -> Delivered:
    """The last move was made at that time."""
    return _at_rest(delivered(game, game.script.at(at)))


def live(game: GameIds, at: float) -> Delivered:
    control = TIME_CONTROLS[Pace.LIVE]
    return _at_rest(
        delivered(game, replace(game.script.at(at), pace=Pace.LIVE, time_control=control))
    )


def _at_rest(one: Delivered) -> Delivered:
    """No alert is pending, so only the game's timer can bring a write."""
    return one._replace(table=replace(one.table, outbox=replace(one.table.outbox, due_at=None)))


def with_missed_board(one: Delivered) -> Delivered:
    messages = Messages.read(one.table.outbox.messages)
    messages = messages.putting(CHANNEL, messages.at(CHANNEL).doubted())
    outbox = replace(one.table.outbox, messages=messages.text(), due_at=time.time())
    return one._replace(table=replace(one.table, outbox=outbox))
