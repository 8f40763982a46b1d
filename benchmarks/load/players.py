"""People who move by two taps, at a steady rate."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice

from benchmarks.load.population import Delivered, GameIds
from benchmarks.load.scale import MOVES_PER_SECOND
from benchmarks.load.stage import Stage
from bot.screens.button_id import ButtonId
from bot.timing import Timing
from fake_discord import Interaction, Message

THINK_SECONDS = 0.3
"""From the answer to the first tap to the second tap."""
PATIENCE_SECONDS = 10
MOVE_SECONDS = THINK_SECONDS + 0.1
"""If each answer takes 50 ms."""


class Crowd(ABC):
    """Moves in its games in turn. Subclasses say what a move is."""

    def __init__(self, stage: Stage, playing: Sequence[Delivered]) -> None:
        self.stage = stage
        self.taps: list[Interaction] = []
        self.moves = 0
        """Those whose second tap was answered with a board."""
        self.refusals = 0
        self._under_way: set[GameIds] = set()
        self._games = cycle(one.game for one in playing)

    async def play(self, moves: int, per_second: float, at_once: int | None = None) -> None:
        """Begins each move on time, unless `at_once` are under way. Returns when all are over."""
        began, room = time.monotonic(), asyncio.Semaphore(at_once or moves)
        async with asyncio.TaskGroup() as group:
            for index, game in enumerate(islice(self._games, moves)):
                await asyncio.sleep(began + index / per_second - time.monotonic())
                await room.acquire()
                move = group.create_task(self._try_to_move(game))
                move.add_done_callback(lambda _: room.release())

    async def warm_up(self, moves: int) -> None:
        """Fills the caches of sprites and statements, and counts none of it."""
        calls, seconds = Timing.all_calls
        await self.play_all(moves, calls / seconds)  # As fast as the channels can follow.
        self.count_afresh()

    async def play_all(self, moves: int, per_second: float = MOVES_PER_SECOND) -> None:
        """Slower on a busy machine, so that no move fails."""
        expected = self.moves + moves
        await self.play(moves, per_second, round(per_second * MOVE_SECONDS))
        await self.stage.quiet(0.15)
        if self.moves != expected:
            refused = Counter(call.code for call in self.stage.traffic.calls if call.code)
            raise RuntimeError(f"{expected - self.moves} moves failed; Discord's codes: {refused}")

    def count_afresh(self) -> None:
        self.taps.clear()
        self.moves = self.refusals = self.stage.written_bytes = 0
        self.stage.traffic.reset()

    @abstractmethod
    async def first_tap(self, game: GameIds) -> Message:
        """Gives the board that the tap was answered with."""

    @abstractmethod
    async def second_tap(self, game: GameIds, board: Message) -> None:
        """Returns once the tap is answered."""

    async def tap(self, board: Message, custom_id: str) -> Message:
        assert board.private_to
        tap = self.stage.tap(board.private_to, board, custom_id=custom_id)
        self.taps.append(tap)
        answer = await tap.answered(PATIENCE_SECONDS)
        if answer.ephemeral:
            self.refusals += 1
            raise GaveUp
        return answer

    async def _try_to_move(self, game: GameIds) -> None:
        if game in self._under_way:
            return
        self._under_way.add(game)
        with suppress(TimeoutError, GaveUp):
            board = await self.first_tap(game)
            await asyncio.sleep(THINK_SECONDS)
            await self.second_tap(game, board)
            self.moves += 1
        self._under_way.remove(game)


class GaveUp(Exception):
    """The player's board does not offer the move, or the bot has refused it."""


class Players(Crowd):
    """They follow their game's script, and tap only enabled buttons that they can see."""

    async def first_tap(self, game: GameIds) -> Message:
        boards = [self.stage.board(game, number) for number in game.people]
        step = max(order.step for board in boards for order in _orders(board))
        ghost = ButtonId(game.id, "pick", game.script.moves[step][:2], step, on_board=True)
        return await self.tap(_offering(ghost, *boards), str(ghost))

    async def second_tap(self, game: GameIds, board: Message) -> None:
        step = max((order.step for order in _orders(board)), default=0)
        direction = ButtonId(game.id, "act", game.script.moves[step], step, on_board=True)
        await self.tap(_offering(direction, board), str(direction))


def _orders(board: Message) -> list[ButtonId]:
    return [order for button in board.buttons if (order := ButtonId.read(button.custom_id or ""))]


def _offering(order: ButtonId, *boards: Message) -> Message:
    for board in boards:
        if str(order) in (button.custom_id for button in board.buttons if not button.disabled):
            return board
    raise GaveUp
