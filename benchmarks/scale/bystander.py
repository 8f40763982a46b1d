"""People in other servers who type moves, so that each command needs a commit and new boards."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import count

from sqlalchemy import select

from benchmarks.load import gauges
from benchmarks.load.population import Delivered
from benchmarks.load.scale import Figures
from benchmarks.load.stage import Stage
from engine.database.connection import Database
from engine.database.schema import log
from fake_discord import Interaction

GAMES = 40
"""Their scripts have moves for over five minutes."""
COMMANDS_PER_SECOND = 5
SECONDS_TO_ACKNOWLEDGE = 3
"""Discord's limit."""


def type_move(stage: Stage, playing: Delivered, made: int = 0) -> Interaction:
    """The next move of the game's script, once `made` of them have been typed."""
    game, session = playing.game, playing.table.session
    seat = (session.turn.seats[0] + made) % 2
    user = stage.world.users[game.people[session.players[seat].number].id]
    move = game.script.moves[session.turn.step + made]
    return stage.slash(user, stage.world.channels[game.channel_id], "move", move=move)


class Bystander:
    def __init__(
        self,
        stage: Stage,
        database: Database,
        playing: Sequence[Delivered],
        per_second: float = COMMANDS_PER_SECOND,
    ) -> None:
        self._stage, self._database, self._playing = stage, database, playing
        self._per_second, self._turns = per_second, count()
        self._commands: list[Interaction] = []

    async def warm_up(self) -> None:
        """Fills a new process's caches of sprites and statements, and counts none of it."""
        for _ in range(COMMANDS_PER_SECOND):
            await self._move().answered(30)

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        """Each command is sent on time, whether or not the earlier ones have been answered."""
        sending = asyncio.create_task(self._send())
        try:
            yield
        finally:
            if not sending.cancel():
                sending.result()
        answers = (command.answered(SECONDS_TO_ACKNOWLEDGE) for command in self._commands)
        await asyncio.gather(*answers, return_exceptions=True)

    async def figures(self, case: str) -> Figures:
        """A command is missed if it was acknowledged too late, or its move was not saved."""
        now, ids = time.monotonic(), [command.id for command in self._commands]
        async with self._database.read() as db:
            saved = set(await db.scalars(select(log.c.request_id).where(log.c.request_id.in_(ids))))
        missed = sum(
            one.id not in saved
            or (one.acknowledged_at or now) - one.sent_at > SECONDS_TO_ACKNOWLEDGE
            for one in self._commands
        )
        # One that has no answer counts with all the time that it has waited.
        waits = [((one.answered_at or now) - one.sent_at) * 1000 for one in self._commands]
        return {
            f"{case}_bystander_commands": len(waits),
            f"{case}_bystander_missed": missed,
            f"{case}_bystander_p50_ms": gauges.percentile(waits, 0.5),
            f"{case}_bystander_p99_ms": gauges.percentile(waits, 0.99),
        }

    async def _send(self) -> None:
        began = time.monotonic()
        for sent in count(1):
            self._commands.append(self._move())
            await asyncio.sleep(began + sent / self._per_second - time.monotonic())

    def _move(self) -> Interaction:
        made, index = divmod(next(self._turns), len(self._playing))
        return type_move(self._stage, self._playing[index], made)
