"""Tables whose messages nobody is waiting for. A table's further changes cost nothing there."""

from collections.abc import Awaitable, Callable

from engine.background import Background


class Backlog:
    """Takes them one at a time, the longest waiting first. A crash leaves them to the sweep."""

    def __init__(self, take: Callable[[int], Awaitable[None]], background: Background) -> None:
        self._take, self._background = take, background
        self._table_ids: dict[int, None] = {}
        """A set that keeps its order."""
        self._is_running = False

    def add(self, table_id: int) -> None:
        self._table_ids[table_id] = None
        if not self._is_running:
            self._is_running = True
            self._background.start(self._run())

    def discard(self, table_id: int) -> None:
        self._table_ids.pop(table_id, None)

    async def _run(self) -> None:
        try:
            while self._table_ids:
                self.discard(table_id := next(iter(self._table_ids)))
                await self._take(table_id)
        finally:
            self._is_running = False
