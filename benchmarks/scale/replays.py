"""One member sends 90 taps at once on the replay of a game of 299 moves."""

import asyncio
from pathlib import Path

from benchmarks.load.scale import Figures
from benchmarks.scale.history import LONG_GAME_ID
from benchmarks.scale.scene import scene
from benchmarks.scale.size import Size

_TAPS = 90
"""So many fit into a member's quota."""
_SECONDS_AROUND = 1
"""The bystander plays for so long before the taps, and after their answers."""


async def measure(file: Path, size: Size) -> Figures:
    async with scene(file) as here:
        replay = await here.slash("replay", game=str(LONG_GAME_ID)).answered()
        async with here.bystander.playing():
            await asyncio.sleep(_SECONDS_AROUND)
            taps = [here.stage.tap(here.regular, replay, "Last") for _ in range(_TAPS)]
            answers = await asyncio.gather(*(tap.answered(size.seconds) for tap in taps))
            await asyncio.sleep(_SECONDS_AROUND)
        waits = [tap.answered_at - tap.sent_at for tap in taps if tap.answered_at]
        return await here.bystander.figures("replay") | {
            "replay_steps_shown": sum(bool(one.attachments) for one in answers),
            "replay_slowest_answer_s": max(waits),
        }
