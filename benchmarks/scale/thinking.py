"""The computer is on turn in 50 members' `hard` games, and another member moves against `easy`."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sqlalchemy import ColumnElement, func, select

from benchmarks.load.population import Delivered, GameIds, against_the_computer, delivered
from benchmarks.load.scale import Figures
from benchmarks.scale.bystander import type_move
from benchmarks.scale.scene import Scene, own_games, scene
from benchmarks.scale.size import Size
from engine.computer.level import Level
from engine.database.schema import games

_HARD_GAMES = 50
_POLL_SECONDS = 0.05
_PATIENCE_SECONDS = 40


async def measure(file: Path, size: Size) -> Figures:
    first, *others = own_games(1 + _HARD_GAMES)
    easy, hard = _against_easy(first), [against_the_computer(game) for game in others]
    before_start = time.time()
    no_move = _among(hard) & (games.c.version == 0)
    # The sweep puts a game's timer off as it sets the computer thinking.
    not_begun = no_move & (games.c.timer_at <= before_start)
    async with scene(file, [easy, *hard]) as here:
        await _until_none(here, not_begun, _PATIENCE_SECONDS)
        async with here.bystander.playing():
            waiting = await _count(here, no_move)
            move = type_move(here.stage, easy)
            await _until_none(here, _among([easy]) & (games.c.version < 2), _PATIENCE_SECONDS)
            reply = time.monotonic() - move.sent_at
            await _until_none(here, no_move, size.seconds - reply)
        return await here.bystander.figures("thinking") | {
            "thinking_hard_waiting": waiting,
            "thinking_easy_reply_s": reply,
            "thinking_hard_left": await _count(here, no_move),
        }


def _against_easy(game: GameIds) -> Delivered:
    """The member is on turn."""
    session = game.script.at(time.time())
    opponent = session.players[1 - session.turn.seats[0]]
    return delivered(game, session.with_player(replace(opponent, computer=Level.EASY)))


def _among(playing: Sequence[Delivered]) -> ColumnElement[bool]:
    return games.c.id.in_([one.game.id for one in playing])


async def _until_none(here: Scene, which: ColumnElement[bool], within: float) -> None:
    until = time.monotonic() + within
    while await _count(here, which) and time.monotonic() < until:  # noqa: ASYNC110
        await asyncio.sleep(_POLL_SECONDS)


async def _count(here: Scene, which: ColumnElement[bool]) -> int:
    async with here.database.read() as db:
        return await db.scalar(select(func.count()).where(which)) or 0
