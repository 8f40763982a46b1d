"""Lets the tables under one channel write there one at a time.

Discord takes only a few posts in five seconds there, so the rest would time out while they wait.
"""

from collections.abc import Callable

Wake = Callable[[], None]
"""Stands for a table, and is called when its turn has come."""


class Queues:
    def __init__(self) -> None:
        self._waiting: dict[int, list[Wake]] = {}
        self._channel_of: dict[Wake, int] = {}

    def join(self, channel_id: int, wake: Wake) -> bool:
        """Tells whether it is this table's turn. One that has joined already keeps its place."""
        if wake not in self._channel_of:
            self._channel_of[wake] = channel_id
            self._waiting.setdefault(channel_id, []).append(wake)
        return self._waiting[self._channel_of[wake]][0] == wake

    def leave(self, wake: Wake) -> None:
        if (channel_id := self._channel_of.pop(wake, None)) is None:
            return
        waiting = self._waiting[channel_id]
        was_first = waiting[0] == wake
        waiting.remove(wake)
        if not waiting:
            del self._waiting[channel_id]
        elif was_first:
            waiting[0]()
