"""Sends the commands that no person sends: the clock's ticks and the computer's actions."""

from collections.abc import Sequence
from contextlib import suppress

from engine.background import Background
from engine.commands import Act
from engine.computer.pool import Pool
from engine.games.game import Refusal, Seat
from engine.host import Host
from engine.session import clock
from engine.store import due
from engine.table import Table

CLAIM_SECONDS = 30
"""How long other processes leave a timer to the one that has claimed it."""


class Timers:
    def __init__(self, host: Host, pool: Pool, background: Background) -> None:
        self._host = host
        self._pool = pool
        self._background = background
        self._thinking: set[tuple[int, int, int]] = set()

    def notice(self, table: Table) -> None:
        """Sets the computer thinking if it is on turn."""
        seat, turn = clock.computer_on_turn(table.session), table.session.turn
        position = table.id, turn.number, turn.step
        if seat is not None and position not in self._thinking:
            self._thinking.add(position)
            task = self._background.start(self._play(table, seat))
            task.add_done_callback(lambda _: self._thinking.discard(position))

    async def due(self) -> Sequence[int]:
        """The games whose timer has run out, the longest overdue first."""
        async with self._host.database.connect() as db:
            return await due.timers(db, self._host.now())

    async def fire(self, game_id: int) -> None:
        now = self._host.now()
        async with self._host.database.begin() as db:
            claimed = await due.claim_timer(db, game_id, now, now + CLAIM_SECONDS)
        if claimed and (table := await self._host.table(game_id)):
            with suppress(Refusal):
                self.notice(await self._host.catch_up(table))

    async def _play(self, table: Table, seat: Seat) -> None:
        session = table.session
        player = session.players[seat]
        assert player.computer
        view, history = session.view(seat), session.rules.history(session.state)
        seed = self._host.chance.randrange(2**32)
        action = await self._pool.choose(session.game, view, history, seat, player.computer, seed)
        with suppress(Refusal):  # The game has ended, or another process was quicker.
            act = Act(action=action, step=session.turn.step)
            await self._host.submit(table.id, player.number, act)
