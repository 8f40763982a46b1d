"""How long the bot waits for things, and how fast it lets them happen."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any, ClassVar, NamedTuple

Now = Callable[[], float]
"""Gives the time of day, as a Unix timestamp."""
SHORTEST_SLEEP = 0.001
"""In seconds. An event loop may round a shorter sleep down to nothing."""


class Limit(NamedTuple):
    """A rate limit. Each of its `slots` is taken while in use, and for `seconds` afterwards."""

    slots: int
    seconds: float


@dataclass(frozen=True)
class Timing:
    """The bot's timeouts and intervals, in seconds. Tests pass shorter ones to save waiting."""

    sweep: float = 15
    call: float = 10
    """The timeout of a call to Discord."""
    first_retry: float = 0.5
    computer_pause: float = 1.5
    """The computer takes between this and twice as long over a move in Geister."""
    double_tap: float = 0.7
    """A tap this soon after the last one's answer is taken for an accident. 0 turns that off."""
    job: float = 600
    """The time limit of one of the sweep's jobs, and of a tournament's steps."""
    beat: float = 15
    """How often the bot checks its own health. The admin hears of no shorter trouble."""
    unheard: float = 180
    """How long the gateway has to be lost before that is a trouble."""

    longest_rate_limit: ClassVar = 30
    """discord.py raises `RateLimited` rather than wait longer. It allows no lower figure."""
    all_calls: ClassVar = Limit(40, 1)
    """The calls that count against the bot's rate limit, of which Discord allows 50 a second."""
    crowded_channel: ClassVar = Limit(1, 0)
    """Writes go one at a time. Discord is slow in one channel, so more would time out waiting."""
    card_entrants: ClassVar = Limit(128, 1)
    """A tournament's card takes a slot for each entrant, so a large one gathers its changes."""
    browser_moves: ClassVar = Limit(90, 1)
    """One core manages about this many. Near the limit, Discord's boards give way to moves."""
    taps: ClassVar = Limit(32, 0)
    """With more picks and commands waiting for the engine than this, the bot is overloaded."""
    headroom: ClassVar = 0.2
    """The share of a limit that has to be free before a backlog goes on."""
    longest_giving_way: ClassVar = 1
    """After this long, a backlog takes its next step all the same."""

    @property
    def late_write(self) -> float:
        """How long a call may still take effect after its caller has given up or died."""
        return 2 * self.call

    @property
    def lease(self) -> float:
        return 3 * self.call

    @property
    def calm(self) -> float:
        """How long a trouble has to stay away to be over."""
        return 4 * self.beat

    @property
    def undelivered(self) -> float:
        """How long boards have to fail before that is a trouble."""
        return 12 * self.beat

    @property
    def settling(self) -> float:
        """How long the bot has to run after a crash before it counts as stable."""
        return 20 * self.beat

    def clock(self) -> float:
        """Gives the time by which rates are measured. Unlike the time of day, it never jumps."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        """Waits until `clock` has advanced by `seconds`."""
        await asyncio.sleep(seconds)


async def sleep_until(
    event: asyncio.Future[Any], seconds: float = inf, timing: Timing | None = None
) -> None:
    """Waits until the future is done, but at most `seconds`, and never cancels it.

    It waits by sleeping, because a simulated Discord can move its clock only past a sleep. With
    `timing`, the time is a delay that a test may skip. Without, it is a timeout for other work.
    """
    if not event.done():
        sleep = asyncio.create_task(timing.sleep(seconds) if timing else asyncio.sleep(seconds))
        event.add_done_callback(lambda _: sleep.cancel())
        try:
            await asyncio.wait([sleep])
        finally:
            sleep.cancel()


class Pacer:
    """Allows one member or connection `per_second` requests, and `burst` of them at once."""

    def __init__(self, per_second: float, burst: int, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._interval = 1 / per_second
        self._slack = (burst - 1) * self._interval
        self._booked_until = 0.0

    def wait(self) -> float:
        """Gives the seconds until one more is allowed."""
        return max(0, self._booked_until - self._slack - self._clock())

    def book(self, count: int = 1) -> None:
        self._booked_until = max(self._booked_until, self._clock()) + count * self._interval

    def is_idle(self) -> bool:
        return self._booked_until <= self._clock()
