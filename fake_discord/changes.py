"""Waiting for a condition without polling."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Changes:
    def __init__(self) -> None:
        self._next = asyncio.Event()

    def notify(self) -> None:
        self._next.set()
        self._next.clear()

    async def until(self, predicate: Callable[[], T | None], within: float) -> T:
        """The predicate's first true value, or TimeoutError after `within` seconds."""
        async with asyncio.timeout(within):
            while not (value := predicate()):
                await self._next.wait()
        return value
