"""The way into delivery: after a command, for a tap, and from the sweep."""

import asyncio
from collections.abc import Sequence

from bot.delivery.boards import CHANNEL, Boards, Spot, Token
from bot.delivery.depot import CLAIM_SECONDS, Depot
from bot.delivery.errand import SOON, Errand
from bot.delivery.plan import Tap, lending
from engine.store import due
from engine.table import Table


class Courier:
    """Has an errand for each game whose messages this process is writing."""

    def __init__(self, depot: Depot) -> None:
        self._depot = depot
        self._host = depot.host
        self._errands: dict[int, Errand] = {}

    def notice(self, table: Table) -> None:
        self._errand(table.id).wake(table)

    async def answer(self, table: Table, spot: Spot, tap: Tap) -> bool:
        """Updates a board as the answer to a tap on it. False if that is not to be done now."""
        return await self._errand(table.id).offer(table, spot, tap)

    def lend(self, game_id: int, spot: Spot, token: Token, shown: str | None = None) -> None:
        """Hands over the token of an interaction whose answer was a private board."""
        self._errand(game_id).amend(
            lambda boards: boards.putting(spot, lending(boards.at(spot), spot, token, shown))
        )

    def bump(self, game_id: int) -> None:
        """Moves the channel's board to the bottom. Someone is waiting, so any back-off ends."""
        soon = self._host.now() + SOON / 2

        def bumped(boards: Boards) -> Boards:
            board = boards.at(CHANNEL)
            board = board.but(retry_at=min(board.retry_at, soon))
            return boards.putting(CHANNEL, board).but(bumps=boards.bumps + 1)

        self._errand(game_id).amend(bumped)

    async def check_overlap(self, table: Table, spot: Spot) -> None:
        """After a write without a claim: has anyone else been at the message since `table`?"""
        async with self._host.database.connect() as db:
            text = await due.boards(db, table.id)
        after = Boards.read(text).at(spot)
        if after.claim or (text != table.boards and after != Boards.read(table.boards).at(spot)):
            self.doubt(table.id, spot)

    def doubt(self, game_id: int, spot: Spot) -> None:
        """Has a message written again. If it turns out to be deleted, it is posted anew."""
        self._errand(game_id).amend(lambda boards: boards.putting(spot, boards.at(spot).behind()))

    async def due(self, *, after_restart: bool) -> Sequence[int]:
        """After a restart, that includes what the last run had claimed."""
        until = self._host.now() + (CLAIM_SECONDS if after_restart else 0)
        async with self._host.database.connect() as db:
            stored = await due.deliveries(db, until)
        return list(dict.fromkeys([*self.stalled, *stored]))

    @property
    def stalled(self) -> list[int]:
        return [game_id for game_id, errand in self._errands.items() if errand.stalled]

    async def finish(self, game_ids: Sequence[int]) -> None:
        """Waits for a short while until these games' messages have been written."""
        until = self._host.now() + SOON
        while self._errands.keys() & game_ids and self._host.now() < until:  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def deliver(self, game_id: int) -> None:
        """Returns once the writes have been started."""
        await asyncio.wait([self._errand(game_id).wake()])

    async def give_way(self) -> None:
        """Lets a backlog wait until the rate limit has room, so that live games go first."""
        await asyncio.sleep(self._depot.pacer.wait())

    def stop_waiting(self) -> None:
        """For shutdown. What the errands are waiting for stays due in the database."""
        for errand in self._errands.values():
            errand.cancel_alarm()

    def _errand(self, game_id: int) -> Errand:
        if game_id not in self._errands:
            self._errands[game_id] = Errand(
                game_id, self._depot, lambda: self._errands.pop(game_id)
            )
        return self._errands[game_id]
