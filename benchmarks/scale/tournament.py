"""A live Swiss of 128 checks in, starts its first round, and then pairs and starts its second."""

import asyncio
import time
from bisect import bisect_left
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from benchmarks.load import gauges
from benchmarks.load.scale import Figures
from benchmarks.scale.scene import Scene, scene
from benchmarks.scale.size import Size
from benchmarks.soak.tournament_record import TournamentRecord
from bot.timing import Timing
from engine.games.game import Pace
from engine.tournament.state import System
from fake_discord import Channel, Permission, User, Write, quick_bot

T = TypeVar("T")

POST_LIMIT = 5, 5.0
"""The posts that Discord is known to take in one channel, and in how many seconds."""
_PER_SECOND = 10
"""So fast the entrants check in, and resign."""
_PATIENCE_SECONDS = 150


async def measure(file: Path, size: Size) -> Figures:
    async with scene(file, command=quick_bot.command(Timing())) as here:  # Nobody pauses to look.
        here.stage.faults.post_limit = POST_LIMIT
        hall = _Hall(here, size.entrants)
        await hall.enter()
        here.stage.traffic.reset()
        async with here.bystander.playing():
            await hall.tap(here.regular, "Start")
            await here.stage.until(lambda: hall.card_says("Check in"), _PATIENCE_SECONDS)
            await _at_a_steady_rate(hall.record.users, lambda user: hall.tap(user, "Check in"))
            first = await hall.watch_round(1)
            await _at_a_steady_rate(here.channel.threads, hall.resign)
            second = await hall.watch_round(2)
        calls = here.stage.traffic.calls
        return await here.bystander.figures("tournament") | {
            "tournament_entrants": size.entrants,
            "tournament_threads": len(here.channel.threads),
            "tournament_refused_calls": sum(call.status == 429 for call in calls),
            "tournament_failed_writes": here.process.log.count("Could not write"),
            "tournament_peak_calls_per_s": _peak([call.at for call in calls if call.limited]),
            **{f"tournament_first_round_{name}": value for name, value in first.items()},
            **{f"tournament_second_round_{name}": value for name, value in second.items()},
        }


class _Hall:
    def __init__(self, here: Scene, entrants: int) -> None:
        self._here, self._random = here, Random(0)
        users = [here.stage.world.add_user(f"player{number:03}") for number in range(entrants)]
        self.record = TournamentRecord(here.channel, here.regular, users, System.SWISS, Pace.LIVE)
        self._shown_at: dict[tuple[int, User | None], float] = {}
        """When each game first had a board in each player's DM; under None, in its thread."""
        here.stage.world.on_write.append(self._see)

    async def enter(self) -> None:
        here = self._here
        assert here.channel.guild
        here.channel.guild.granted[here.regular.id] = Permission.MANAGE_EVENTS
        options: dict[str, str | int] = {"name": "Open", "pace": Pace.LIVE, "break": 0}
        await here.slash("tournament create", **options).answered()
        await here.stage.until(lambda: self.record.card)
        await _at_a_steady_rate(self.record.users, lambda user: self.tap(user, "Enter"))

    def card_says(self, text: str) -> bool:
        return bool(self.record.card and text in self.record.card.content)

    async def tap(self, user: User, label: str) -> None:
        assert self.record.card
        await self._here.stage.tap(user, self.record.card, label).answered()

    async def resign(self, thread: Channel) -> None:
        (game,) = (one for one in self.record.games.values() if one.channel is thread)
        stage, user = self._here.stage, self._random.choice(game.users)
        question = await stage.slash(user, thread, "resign").answered()
        await stage.tap(user, question, "Yes, resign").answered()

    async def watch_round(self, number: int) -> Figures:
        """From now until each of its games has all three boards, and the card links to them."""
        here, began = self._here, time.monotonic()
        cpu, per_round = gauges.cpu_seconds(here.process), 3 * (len(self.record.users) // 2)
        await here.stage.until(
            lambda: len(self._shown_at) >= number * per_round and self.card_says("/channels/"),
            _PATIENCE_SECONDS,
        )
        shown = list(self._shown_at.items())[-per_round:]
        in_dms = [at - began for (_, viewer), at in shown if viewer]
        in_threads = [at - began for (_, viewer), at in shown if not viewer]
        return {
            "first_dm_s": min(in_dms),
            "last_dm_s": max(in_dms),
            "last_thread_s": max(in_threads),
            "cpu_s": gauges.cpu_seconds(here.process) - cpu,
        }

    def _see(self, write: Write) -> None:
        channel, record = write.message.channel, self.record
        if record.channel in (channel, channel.parent) or channel.recipient in record.users:
            record.see(write)
            for game_id, game in record.games.items():
                for viewer in game.boards:
                    self._shown_at.setdefault((game_id, viewer), time.monotonic())


async def _at_a_steady_rate(
    everyone: Sequence[T], act: Callable[[T], Coroutine[Any, Any, None]]
) -> None:
    async with asyncio.TaskGroup() as group:
        for one in everyone:
            await asyncio.sleep(1 / _PER_SECOND)
            group.create_task(act(one))


def _peak(times: Sequence[float]) -> int:
    """The most that fall within one second."""
    return max(bisect_left(times, at + 1) - index for index, at in enumerate(times))
