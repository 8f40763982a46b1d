"""The event loop on which a command runs."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def run_loop(
    main: Coroutine[Any, Any, T],
    new_loop: Callable[[], asyncio.AbstractEventLoop] = asyncio.SelectorEventLoop,
) -> T:
    """Like `asyncio.run`, whose default loop on Windows is one that psycopg cannot use."""
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(main)
